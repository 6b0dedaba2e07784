import { leastBy } from '../../core/maths.ts';
import { appeal } from '../../story/styles.ts';
import { type Game, heroOf } from '../game.ts';
import { canDrink, readyPotion } from '../growth/bag.ts';
import type { Command } from '../state.ts';

/** A share of full health. */
const LOW = 0.35;

/** Whether a ware is gear of a higher tier than what is worn in its place. */
export function isUpgrade({ pack, state }: Game, ware: string): boolean {
  const { gear } = pack.growth;
  if (!(ware in gear)) return false;
  const worn = state.growth.worn[gear[ware].slot];
  return !worn || gear[ware].tier > gear[worn].tier;
}

/** Picks the perk that best suits the player, wears better gear, and drinks when low. */
export function upkeep(game: Game): Command | undefined {
  const { perks, goods } = game.pack.growth;
  const { growth, player } = game.state;
  const perk = leastBy(growth.offer, (id) => -appeal(perks[id].styles, player.styles));
  if (perk) return { manage: { does: 'learn', perk } };
  const better = Object.keys(growth.owned).find((ware) => isUpgrade(game, ware));
  if (better) return { manage: { does: 'wear', ware: better } };

  const { health, fullHealth } = heroOf(game);
  const potion = health < fullHealth * LOW ? readyPotion(game) : undefined;
  const helps = potion && goods[potion].heals > 0 && canDrink(game, potion);
  return helps ? { manage: { does: 'drink', ware: potion } } : undefined;
}
