import { ARMS, KNACKS, MEASURES, type Measure } from '../../pack/growth.ts';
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

/** One figure, for what is asked every tick. */
export function measureOf(
  { pack: { growth: rules }, state: { growth, discoveries } }: Game,
  measure: Measure,
): number {
  let figure = measure === 'health' ? 1 + (growth.level - 1) * rules.levels.health : 1;
  for (const perk of growth.perks) figure *= rules.perks[perk].effects[measure] ?? 1;
  for (const piece of Object.values(growth.worn)) figure *= rules.gear[piece].effects[measure] ?? 1;
  for (const { good } of growth.draughts) figure *= rules.goods[good].effects[measure] ?? 1;
  return figure * (discoveries.blessing?.effects[measure] ?? 1);
}

export const measuresOf = (game: Game): Record<Measure, number> =>
  Object.fromEntries(MEASURES.map((measure) => [measure, measureOf(game, measure)])) as Record<
    Measure,
    number
  >;

export function prowessOf(game: Game): Prowess {
  const measures = measuresOf(game);
  const { blade, bow, staff } = measures;
  const knacks = game.state.growth.perks.flatMap((perk) => game.pack.growth.perks[perk].knack ?? []);
  return Object.assign(measures, { damage: { blade, bow, staff }, knacks });
}
