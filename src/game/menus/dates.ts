import { dayAt } from '../../story/clock.ts';
import { capitalised } from '../../story/names.ts';

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );

const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

function spelled(count: number): string {
  if (count < 20) return UNITS[count];
  if (count > 999) return String(count);
  if (count > 99) {
    const hundreds = `${count < 200 ? 'a' : UNITS[Math.floor(count / 100)]} hundred`;
    return count % 100 === 0 ? hundreds : `${hundreds} and ${spelled(count % 100)}`;
  }
  const tens = TENS[Math.floor(count / 10) - 2];
  return count % 10 === 0 ? tens : `${tens}-${UNITS[count % 10]}`;
}

/** `Day 2`, or `Eleven days before you came`. */
export function dateOf(tick: number): string {
  if (tick >= 0) return `Day ${dayAt(tick)}`;
  const days = 1 - dayAt(tick);
  if (days === 0) return 'Just before you came';
  return days === 1 ? 'The day before you came' : `${capitalised(spelled(days))} days before you came`;
}

/** Events under their dates, the latest first. */
export function byDay<T extends { tick: number }>(events: readonly T[]): { date: string; entries: T[] }[] {
  const days: { date: string; entries: T[] }[] = [];
  for (const told of events.toReversed()) {
    const date = dateOf(told.tick);
    if (days.at(-1)?.date !== date) days.push({ date, entries: [] });
    days.at(-1)?.entries.push(told);
  }
  return days;
}
