import { hashPoint, hashText } from '../core/hash.ts';
import { sum } from '../core/maths.ts';
import type { Sky } from '../pack/weather.ts';
import { TICKS_PER_HOUR } from '../story/clock.ts';
import { OUTDOORS, regionAt, type Spot } from '../world/world.ts';
import type { Game } from './game.ts';

/** What the sky is doing. Each amount runs from 0 to 1. */
export interface Weather extends Sky {
  /** From `assets/world/weather.yaml`, or `indoors`. */
  kind: string;
}

const INDOORS: Weather = {
  kind: 'indoors',
  rain: 0,
  snow: 0,
  sand: 0,
  mist: 0,
  cloud: 0,
  wind: 0,
  lightning: 0,
  light: 0xffffff,
};

/** How foul the present spell is, from 0 to 1. The whole land shares it, so that neighbouring regions agree. */
function foulness({ pack, world, state }: Game): number {
  const spell = Math.floor(state.tick / (pack.weather.hours * TICKS_PER_HOUR));
  // A game opens in fair weather.
  return spell === 0 ? 0 : hashPoint(spell, 0, hashText(world.seed));
}

/** It follows from the seed, the time and the environment alone. */
export function weatherAt(game: Game, spot: Spot): Weather {
  if (spot.area !== OUTDOORS) return INDOORS;
  const { kinds, climates, usual } = game.pack.weather;
  const region = regionAt(game.world, spot);
  const odds =
    climates[game.world.graph.regions[region < 0 ? game.state.region : region].environment] ?? usual;
  let left = foulness(game) * sum(Object.values(odds));
  const kind = Object.keys(kinds).find((name) => {
    left -= odds[name] ?? 0;
    return left < 0;
  }) as string;
  return { kind, ...kinds[kind] };
}
