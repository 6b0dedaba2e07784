import { ARMS, type Effects, KNACKS, MEASURES, type Measure } from '../../pack/growth.ts';
import type { Game } from '../game.ts';

export { ARMS, KNACKS };
export type Arm = (typeof ARMS)[number];
export type Knack = (typeof KNACKS)[number];

/** What levels, perks, gear and potions add up to. Each number multiplies a figure of an untried hero's. */
export interface Prowess {
  damage: Record<Arm, number>;
  health: number;
  harmTaken: number;
  /** The pause between attacks. */
  rest: number;
  dodgeRest: number;
  speed: number;
  /** Talking foes round. */
  sway: number;
  /** Going unseen. More is better. */
  stealth: number;
  /** How well a snare holds. */
  traps: number;
  /** What shops ask. */
  prices: number;
  /** The coins in a prize, and the chance of loot. */
  finds: number;
  /** What a potion heals, and how long it lasts. */
  potions: number;
  /** Experience gained. */
  learning: number;
  knacks: Knack[];
}

const UNTRIED = Object.fromEntries(MEASURES.map((measure) => [measure, 1])) as Record<Measure, number>;

export function measuresOf({
  pack: { growth: rules },
  state: { growth, discoveries },
}: Game): Record<Measure, number> {
  const measures = { ...UNTRIED, health: 1 + (growth.level - 1) * rules.levels.health };
  const apply = (effects: Effects): void => {
    for (const measure in effects) measures[measure as Measure] *= effects[measure as Measure] as number;
  };
  for (const perk of growth.perks) apply(rules.perks[perk].effects);
  for (const piece of Object.values(growth.worn)) apply(rules.gear[piece].effects);
  for (const { good } of growth.draughts) apply(rules.goods[good].effects);
  if (discoveries.blessing) apply(discoveries.blessing.effects);
  return measures;
}

export function prowessOf(game: Game): Prowess {
  const measures = measuresOf(game);
  const { blade, bow, staff } = measures;
  const knacks = game.state.growth.perks.flatMap((perk) => game.pack.growth.perks[perk].knack ?? []);
  return Object.assign(measures, { damage: { blade, bow, staff }, knacks });
}
