import { lerp } from '../../core/maths.ts';

const NIGHT = [0.42, 0.5, 0.84];
const DAY = [1, 1, 1];

/** The shares of red, green and blue that the sky lets through, at the hours between which they blend. */
const SKIES: [hour: number, shares: number[]][] = [
  [0, NIGHT],
  [4.5, NIGHT],
  [5.4, [0.74, 0.66, 0.9]],
  [6.1, [0.98, 0.85, 0.92]],
  [7, [1, 0.97, 0.95]],
  [8, DAY],
  [16.5, DAY],
  [18.3, [1, 0.9, 0.78]],
  [19.3, [0.96, 0.73, 0.76]],
  [20.2, [0.7, 0.58, 0.84]],
  [21.3, NIGHT],
  [24, NIGHT],
];

export function daylightAt(hour: number): number[] {
  const next = SKIES.findIndex(([until]) => hour < until);
  const [[from, before], [until, after]] = [SKIES[next - 1], SKIES[next]];
  return before.map((share, part) => lerp(share, after[part], (hour - from) / (until - from)));
}

/** From 0 to 1: how strongly the sun slants in, soon after it rises and before it sets. */
export const lowSunAt = (hour: number): number =>
  Math.max(0, 1 - Math.abs(hour - 6.8) / 1.6, 1 - Math.abs(hour - 18.4) / 1.7);
