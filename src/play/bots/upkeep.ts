import { leastBy } from '../../core/maths.ts';
import { appeal } from '../../story/styles.ts';
import type { Command } from '../command.ts';
import { type Game, heroOf } from '../game.ts';
import { canDrink, readyPotion } from '../growth/bag.ts';
import { TICKS_PER_SECOND } from '../state.ts';

/** A share of full health. */
const LOW = 0.35;

/** Whether a ware is gear of a higher tier than what is worn in its place. */
export function isUpgrade({ pack, state }: Game, ware: string): boolean {
  const { gear } = pack.growth;
  if (!(ware in gear)) return false;
  const worn = state.growth.worn[gear[ware].slot];
  return !worn || gear[ware].tier > gear[worn].tier;
}

export function wearBetter(game: Game): Command | undefined {
  const ware = Object.keys(game.state.growth.owned).find((each) => isUpgrade(game, each));
  return ware ? { manage: { does: 'wear', ware } } : undefined;
}

/** Picks the perk that best suits the player, looks in its bag each second, and drinks when low. */
export function upkeep(game: Game): Command | undefined {
  const { perks, goods } = game.pack.growth;
  const { growth, player, tick } = game.state;
  const perk = leastBy(growth.offer, (id) => -appeal(perks[id].styles, player.styles));
  if (perk) return { manage: { does: 'learn', perk } };
  const wearing = tick % TICKS_PER_SECOND === 0 && wearBetter(game);
  if (wearing) return wearing;

  const { health, fullHealth } = heroOf(game);
  const potion = health < fullHealth * LOW ? readyPotion(game) : undefined;
  const helps = potion && goods[potion].heals > 0 && canDrink(game, potion);
  return helps ? { manage: { does: 'drink', ware: potion } } : undefined;
}
