import { type KNACKS, MEASURES, type Measure, SLOTS } from '../../pack/growth.ts';
import type { Game } from '../game.ts';

/** What levels, perks, gear, potions and a blessing add up to. It multiplies a figure of an untried hero's. */
export function measureOf(
  { pack: { growth: rules }, state: { growth, discoveries } }: Game,
  measure: Measure,
): number {
  let figure = measure === 'health' ? 1 + (growth.level - 1) * rules.levels.health : 1;
  for (const perk of growth.perks) figure *= rules.perks[perk].effects[measure] ?? 1;
  for (const slot of SLOTS) {
    const piece = growth.worn[slot];
    if (piece) figure *= rules.gear[piece].effects[measure] ?? 1;
  }
  for (const { good } of growth.draughts) figure *= rules.goods[good].effects[measure] ?? 1;
  return figure * (discoveries.blessing?.effects[measure] ?? 1);
}

export const measuresOf = (game: Game): Record<Measure, number> =>
  Object.fromEntries(MEASURES.map((measure) => [measure, measureOf(game, measure)])) as Record<
    Measure,
    number
  >;

export const hasKnack = ({ pack, state }: Game, knack: (typeof KNACKS)[number]): boolean =>
  state.growth.perks.some((perk) => pack.growth.perks[perk].knack === knack);
