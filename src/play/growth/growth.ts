import type { Gear, Good, Slot } from '../../pack/growth.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Spot } from '../../world/world.ts';

/** What the hero has become, and what they carry. It runs on through every chapter. */
export interface Growth {
  level: number;
  /** Toward the next level. */
  experience: number;
  /** A perk is here once for each of its ranks. */
  perks: string[];
  /** The perks to choose among, while a choice waits. */
  offer: string[];
  worn: Partial<Record<Slot, string>>;
  /** How many of each piece of gear and each good the hero has, worn or not. */
  owned: Record<string, number>;
  /** The potions at work, and the ticks at which they wear off. */
  draughts: { good: string; until: number }[];
  /** What is gone from the shops. */
  purchases: { keeper: string; ware: string; day: number }[];
}

/** These take no time. `buy` and `sell` are with the shop at hand. */
export type GrowthCommand =
  { does: 'learn'; perk: string } | { does: 'wear' | 'drink' | 'buy' | 'sell'; ware: string };

export type GrowthEvent =
  | { type: 'levelled'; level: number }
  | { type: 'learned'; perk: string }
  | { type: 'looted'; ware: string; spot: Spot }
  | { type: 'wore' | 'drank'; ware: string }
  | { type: 'bought' | 'sold'; ware: string; keeper: string; price: number };

/** Anything that can be owned, bought and sold. */
export type Ware = Gear | Good;

export const wareOf = ({ growth }: Pack, id: string): Ware => growth.gear[id] ?? growth.goods[id];

export const isGear = (ware: Ware): ware is Gear => 'slot' in ware;

export const isPotion = (ware: Ware): ware is Good => !isGear(ware) && (ware.heals > 0 || ware.seconds > 0);

export function untriedGrowth(pack: Pack): Growth {
  const { start, gear } = pack.growth;
  const worn = Object.keys(start).flatMap((id) => (id in gear ? [[gear[id].slot, id]] : []));
  return {
    level: 1,
    experience: 0,
    perks: [],
    offer: [],
    worn: Object.fromEntries(worn),
    owned: { ...start },
    draughts: [],
    purchases: [],
  };
}
