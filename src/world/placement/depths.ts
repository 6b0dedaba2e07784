import { placeOf, type Step } from '../../story/story.ts';

/** One gate that the story opens. */
interface Lock {
  place: string;
  key: string;
  /** 1 for its place's outermost gate. */
  depth: number;
}

export interface Depths {
  /** In the order in which the story opens them. */
  locks: Lock[];
  /** How many of its place's gates each step plays behind. */
  ofStep: number[];
}

export function depthsOf(steps: readonly Step[]): Depths {
  const locks: Lock[] = [];
  /** For each step, the deepest gate of each place that is sure to be open once it is done. */
  const openAfter = new Map<number, Map<string, number>>();
  const ofStep = steps.map((step) => {
    const open = new Map<string, number>();
    const noteOpen = (place: string, depth: number): void => {
      open.set(place, Math.max(depth, open.get(place) ?? 0));
    };
    for (const earlier of step.after)
      for (const [place, depth] of openAfter.get(earlier) ?? []) noteOpen(place, depth);
    openAfter.set(step.id, open);

    const place = placeOf(step);
    if (step.verb !== 'unlock') return open.get(place) ?? 0;
    const key = step.args[1];
    const here = locks.filter((lock) => lock.place === place);
    const lock = here.find((each) => each.key === key) ?? { place, key, depth: here.length + 1 };
    if (!here.includes(lock)) locks.push(lock);
    noteOpen(place, lock.depth);
    return lock.depth - 1;
  });
  return { locks, ofStep };
}
