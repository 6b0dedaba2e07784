import { lerp } from '../../core/maths.ts';

const NIGHT = [0.56, 0.6, 0.86];
const DAY = [1, 1, 1];

/** The shares of red, green and blue that the sky lets through, at the hours between which they blend. */
const SKIES: [hour: number, shares: number[]][] = [
  [0, NIGHT],
  [4.5, NIGHT],
  [6, [0.92, 0.8, 0.86]],
  [7, [1, 0.97, 0.93]],
  [8, DAY],
  [16.5, DAY],
  [18.5, [1, 0.86, 0.72]],
  [20, [0.82, 0.7, 0.8]],
  [21.5, NIGHT],
  [24, NIGHT],
];

export function daylightAt(hour: number): number[] {
  const next = SKIES.findIndex(([until]) => hour < until);
  const [[from, before], [until, after]] = [SKIES[next - 1], SKIES[next]];
  return before.map((share, part) => lerp(share, after[part], (hour - from) / (until - from)));
}
