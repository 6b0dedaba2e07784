import { clamp, leastBy } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';

/** Times are in half beats, and `degree` counts the notes of the scale from the key note at 0. */
export interface MelodyNote {
  at: number;
  length: number;
  degree: number;
}

/** A bar's rhythm, and how far each note moves from the one before. */
type Motif = { at: number; length: number; move: number }[];

const RANGE = { lowest: -2, highest: 9 };
const MOVES = [-1, -1, -1, 1, 1, 1, -2, 2, 0, 3];
export const NOTES_IN_SCALE = 7;

/** How many notes of the scale a degree lies above the nearest `root` below it. */
export const above = (degree: number, root: number): number =>
  (((degree - root) % NOTES_IN_SCALE) + NOTES_IN_SCALE) % NOTES_IN_SCALE;

const nearestOf = (intervals: number[], root: number, degree: number): number =>
  leastBy(
    [0, -1, 1, -2, 2, -3, 3]
      .map((shift) => degree + shift)
      .filter((each) => intervals.includes(above(each, root))),
    (each) => Math.abs(each - degree),
  ) as number;

export function inventMotif(barLength: number, busy: number, random: Random): Motif {
  const motif: Motif = [];
  for (let at = 0; at < barLength; at += motif[motif.length - 1].length) {
    // An off-beat note is short, so that the next lands on the beat.
    const wanted =
      at % 2 === 1 || random.chance(busy * 0.7) ? 1 : random.pick(busy < 0.3 ? [2, 4, 4] : [2, 2, 3]);
    motif.push({ at, length: Math.min(wanted, barLength - at), move: random.pick(MOVES) });
  }
  return motif;
}

/**
 * Four bars: a motif, a second one, the first again on the new chord, and a close. Long notes and the first of each
 * bar belong to the chord. `roots` are the chords, and the last note is the last chord's root.
 */
export function phraseOf(
  [call, answer]: Motif[],
  roots: number[],
  barLength: number,
  from: number,
): MelodyNote[] {
  const close: Motif = [
    { at: 0, length: 2, move: -1 },
    { at: 2, length: barLength - 2, move: -1 },
  ];
  let degree = from;
  return [call, answer, call, close].flatMap((motif, bar) =>
    motif.map((note) => {
      const { at, length, move } = note;
      const isInRange = degree + move >= RANGE.lowest && degree + move <= RANGE.highest;
      degree = clamp(degree + (isInRange ? move : -move), RANGE.lowest, RANGE.highest);
      if (note === close[1]) degree = nearestOf([0], roots[bar], degree);
      else if (at === 0 || length > 2) degree = nearestOf([0, 2, 4], roots[bar], degree);
      return { at: bar * barLength + at, length, degree };
    }),
  );
}
