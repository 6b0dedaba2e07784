import { leastBy, sum } from '../../core/maths.ts';

/** Chances are shared out in whole parts of this size, so that a row adds up to 1 exactly. */
const PARTS = 10_000;

/** A row of probabilities with one set, and the others scaled to make room. */
export function withChance(
  row: Record<string, number>,
  pursuit: string,
  chance: number,
): Record<string, number> {
  const others = Object.keys(row).filter((each) => each !== pursuit);
  if (others.length === 0) return { [pursuit]: 1 };
  const room = PARTS - Math.round(chance * PARTS);
  const total = sum(others.map((each) => row[each]));
  const parts = new Map(
    others.map((each) => [
      each,
      Math.floor(room * (total > 0 ? row[each] / total : 1 / others.length) + 1e-6),
    ]),
  );
  const largest = leastBy(others, (each) => -row[each]) as string;
  parts.set(largest, (parts.get(largest) ?? 0) + room - sum([...parts.values()]));
  parts.set(pursuit, PARTS - room);
  return Object.fromEntries([...parts].map(([each, count]) => [each, count / PARTS]));
}
