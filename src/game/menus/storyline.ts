import type { Recollection } from '../../play/social/recollection.ts';
import { dayAt } from '../../story/clock.ts';

/** A person's line, which runs from the column of their first event to that of their last. Null is "somebody". */
interface Lane {
  person: string | null;
  first: number;
  last: number;
}

/** One event. Its column is its index, and `from` and `to` are indexes of lanes. */
export interface Mark {
  recollection: Recollection;
  from: number;
  to: number;
}

export interface Storyline {
  lanes: Lane[];
  marks: Mark[];
  /** Runs of columns that share a day. */
  days: { label: string; first: number; count: number }[];
  hasEarlier: boolean;
}

const peopleIn = ({ by, to }: Recollection): (string | null)[] => (to === null ? [by] : [by, to]);

/**
 * After the hero come the people of events known at first hand, and then the rest. Among either, the next is
 * whoever has most to do with the last few placed, so that the joins stay short.
 */
function orderOfLanes(events: Recollection[], hero: string): (string | null)[] {
  const partners = new Map<string | null, (string | null)[]>();
  for (const people of events.map(peopleIn)) {
    for (const person of people) partners.set(person, [...(partners.get(person) ?? []), ...people]);
  }
  const waiting = new Set(partners.keys());
  const order: (string | null)[] = waiting.delete(hero) ? [hero] : [];
  const pullOn = (person: string | null): number =>
    (partners.get(person) ?? [])
      .filter((partner) => order.includes(partner))
      .reduce((pull, partner) => pull + 1 / (order.length - order.indexOf(partner)), 0);
  const close = new Set(events.filter(({ source }) => source !== 'told').flatMap(peopleIn));
  while (waiting.size > 0) {
    const closest = [...waiting].filter((person) => close.has(person));
    const candidates = closest.length > 0 ? closest : [...waiting];
    const pulls = candidates.map(pullOn);
    const next = candidates[pulls.indexOf(Math.max(...pulls))];
    order.push(next);
    waiting.delete(next);
  }
  return order;
}

function daysOf(events: Recollection[]): Storyline['days'] {
  const days: Storyline['days'] = [];
  for (const [column, { tick }] of events.entries()) {
    const label = tick < 0 ? 'Past' : String(dayAt(tick));
    const latest = days.at(-1);
    if (latest?.label === label) latest.count++;
    else days.push({ label, first: column, count: 1 });
  }
  return days;
}

/** Lays out every event, or `only` those in which one person has a part. A `leaf` has so many, counted back from the latest. */
export function storylineOf(
  all: Recollection[],
  hero: string,
  only: string | null = null,
  leaf = { back: 0, size: all.length },
): Storyline {
  const theirs = all.filter((event) => only === null || peopleIn(event).includes(only));
  const end = theirs.length - leaf.back * leaf.size;
  const events = theirs.slice(Math.max(0, end - leaf.size), end);
  const order = orderOfLanes(events, only ?? hero);
  return {
    lanes: order.map((person) => ({
      person,
      first: events.findIndex((event) => peopleIn(event).includes(person)),
      last: events.findLastIndex((event) => peopleIn(event).includes(person)),
    })),
    marks: events.map((recollection) => ({
      recollection,
      from: order.indexOf(recollection.by),
      to: order.indexOf(recollection.to ?? recollection.by),
    })),
    days: daysOf(events),
    hasEarlier: end > leaf.size,
  };
}
