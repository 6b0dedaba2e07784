import { leastBy } from '../../core/maths.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { ticksIn } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { isGear, isPotion, wareOf } from './growth.ts';
import { measureOf } from './prowess.ts';
import { refit } from './refit.ts';

export const SNARE = 'snare';

/** How many of a good or a piece of gear the hero has. */
export const count = ({ state: { growth } }: Game, ware: string): number =>
  Object.hasOwn(growth.owned, ware) ? growth.owned[ware] : 0;

/** Uses one up, and says whether there was one. */
export function spend(game: Game, ware: string): boolean {
  const { owned } = game.state.growth;
  if (count(game, ware) === 0) return false;
  if (--owned[ware] === 0) delete owned[ware];
  return true;
}

export function stow(game: Game, ware: string): void {
  game.state.growth.owned[ware] = count(game, ware) + 1;
}

/** Nobody needs two of one piece of gear. */
export function hasRoomFor(game: Game, id: string): boolean {
  const ware = wareOf(game.pack, id);
  return count(game, id) < (isGear(ware) ? 1 : ware.most);
}

export const isWorn = ({ state }: Game, ware: string): boolean =>
  Object.values(state.growth.worn).includes(ware);

export function wear(game: Game, id: string, events: GameEvent[]): void {
  const ware = wareOf(game.pack, id);
  if (count(game, id) === 0 || !isGear(ware) || isWorn(game, id)) return;
  game.state.growth.worn[ware.slot] = id;
  refit(game);
  events.push({ type: 'wore', ware: id });
}

/** A potion that only heals is never wasted on the unhurt. */
export function canDrink(game: Game, id: string): boolean {
  const ware = wareOf(game.pack, id);
  const { health, fullHealth } = heroOf(game);
  return (
    count(game, id) > 0 && isPotion(ware) && heroHasControl(game) && (ware.seconds > 0 || health < fullHealth)
  );
}

export function drink(game: Game, id: string, events: GameEvent[]): void {
  if (!canDrink(game, id)) return;
  const { growth, tick } = game.state;
  const { heals, seconds } = game.pack.growth.goods[id];
  const potions = measureOf(game, 'potions');
  const hero = heroOf(game);
  spend(game, id);
  hero.health = Math.min(hero.fullHealth, hero.health + Math.ceil(hero.fullHealth * heals * potions));
  if (seconds > 0) {
    const others = growth.draughts.filter(({ good }) => good !== id);
    growth.draughts = [...others, { good: id, until: tick + ticksIn(seconds * potions) }];
    refit(game);
  }
  events.push({ type: 'drank', ware: id });
}

/** The potion under the drink button: the weakest cure in the bag, or with none, any other. */
export function readyPotion({ pack, state }: Game): string | undefined {
  const potions = Object.keys(state.growth.owned).filter((id) => isPotion(wareOf(pack, id)));
  const cures = potions.filter((id) => pack.growth.goods[id].heals > 0);
  return leastBy(cures, (id) => pack.growth.goods[id].heals) ?? potions[0];
}
