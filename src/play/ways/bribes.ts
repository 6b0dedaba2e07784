import { sum } from '../../core/maths.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { count, spend } from '../growth/bag.ts';
import type { Actor } from '../state.ts';
import { bandOf, isVillain, natureOf, partOf, storyAllows } from './foes.ts';
import { sendOff, settleWith } from './overcoming.ts';
import { bark } from './words.ts';

/** Nothing, for one who cannot be bought. */
const greedOf = (game: Game, foe: Actor): number | undefined =>
  partOf(game, foe)?.greed ?? game.pack.ways.natures[natureOf(game, foe)].greed;

export const canBeBought = (game: Game, foe: Actor): boolean =>
  greedOf(game, foe) !== undefined && storyAllows(game, 'bribe', foe);

/** What it takes to send a foe away, with their band. The hurt and the disarmed ask less, and the angry more. */
export function priceOf(game: Game, foe: Actor): number {
  const { creatures, ways } = game.pack;
  const { purses, villain, foe: lesser } = ways.bribes;
  const ofBand = (): number =>
    purses * sum(bandOf(game, foe).map(({ creature }) => creatures[creature].coins));
  const worth = foe.role === 'enemy' ? ofBand() : isVillain(game, foe) ? villain : lesser;
  const footing = ((foe.wits?.might ?? 1) * (1 + foe.health / foe.fullHealth)) / 2;
  return Math.max(1, Math.round(worth * (greedOf(game, foe) ?? 1) * footing));
}

export function canBeFed(game: Game, foe: Actor): boolean {
  const { food, eaters } = game.pack.ways.bribes;
  const isHungry = eaters.includes(foe.creature) && !isVillain(game, foe);
  return isHungry && count(game, food) > 0 && storyAllows(game, 'bribe', foe);
}

export function feed(game: Game, foe: Actor, events: GameEvent[]): void {
  spend(game, game.pack.ways.bribes.food);
  events.push({ type: 'emote', actor: foe.id, emote: 'love' }, bark(game, heroOf(game), 'fed'));
  if (foe.role === 'enemy') sendOff(game, [foe], 'bribe', events);
  else settleWith(game, foe, 'bribe', events);
}
