import { Random } from '../../core/random.ts';

const QUALITIES =
  'amber bitter brave crooked drowsy early hollow idle lucky mossy quiet rusty silver sly wild'.split(' ');
const THINGS =
  'acorn badger barrow candle ferry heron kettle lantern magpie nettle otter plough thimble willow'.split(
    ' ',
  );

/** A stream that differs every time, for the choices that the player leaves to luck. */
export const luck = new Random(String(Math.random()));

/** Easy to read out to a friend. */
export const randomSeed = (): string =>
  `${luck.pick(QUALITIES)}-${luck.pick(THINGS)}-${luck.whole(100, 999)}`;
