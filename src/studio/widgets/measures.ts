import type { Preference } from '../../player/model.ts';

interface Measure {
  name: string;
  /** The measure as a number for people. */
  shown: (measured: number) => number;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** What each preference comes to in a world. */
export const MEASURES: Record<Preference, Measure> = {
  travel: { name: 'Tiles walked', shown: Math.round },
  exploration: { name: '% of regions off the path', shown: (share) => Math.round(share * 100) },
  combat: { name: 'Enemies to 10,000 tiles', shown: tenths },
  treasure: { name: 'Chests to 10,000 tiles', shown: tenths },
};
