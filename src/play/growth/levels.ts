import { leastBy } from '../../core/maths.ts';
import type { Perk } from '../../pack/growth.ts';
import { learn } from '../../player/learning.ts';
import { appeal, PLAY_STYLES } from '../../story/styles.ts';
import type { GameEvent } from '../events.ts';
import { type Game, randomFor } from '../game.ts';
import { measureOf } from './prowess.ts';
import { refit } from './refit.ts';

const PERKS_OFFERED = 3;
/** Keeps a perk in the draw for a player whom it does not suit at all. */
const LEAST_APPEAL = 0.2;

/** The experience between the hero's level and the next. */
export function nextLevelAt({ pack, state }: Game): number {
  const { first, more, most } = pack.growth.levels;
  return Math.min(most, first + more * (state.growth.level - 1));
}

export const rankOf = ({ state }: Game, perk: string): number =>
  state.growth.perks.filter((each) => each === perk).length;

const chiefStyleOf = ({ styles }: Perk): string | undefined =>
  leastBy(PLAY_STYLES, (style) => -(styles[style] ?? 0));

/** Leans toward the player's styles, but each perk is for a different one while there are any to spare. */
function drawOffer(game: Game): string[] {
  const { perks } = game.pack.growth;
  const { growth, player } = game.state;
  if (growth.perks.length >= growth.level - 1) return [];
  const random = randomFor(game, 'perks', growth.perks.length);
  const offer: string[] = [];
  while (offer.length < PERKS_OFFERED) {
    const left = Object.keys(perks).filter((id) => rankOf(game, id) < perks[id].ranks && !offer.includes(id));
    if (left.length === 0) break;
    const styles = offer.map((id) => chiefStyleOf(perks[id]));
    const unlike = left.filter((id) => !styles.includes(chiefStyleOf(perks[id])));
    const weightOf = (id: string): number => LEAST_APPEAL + appeal(perks[id].styles, player.styles);
    offer.push(random.weighted(unlike.length > 0 ? unlike : left, weightOf));
  }
  return offer;
}

/** A level stops nothing: its choice of perks waits in `growth.offer`. */
export function gainExperience(game: Game, amount: number, events: GameEvent[]): void {
  const { growth } = game.state;
  growth.experience += Math.round(amount * measureOf(game, 'learning'));
  while (growth.experience >= nextLevelAt(game)) {
    growth.experience -= nextLevelAt(game);
    growth.level++;
    refit(game);
    if (growth.offer.length === 0) growth.offer = drawOffer(game);
    events.push({ type: 'levelled', level: growth.level });
  }
}

export function learnPerk(game: Game, perk: string, events: GameEvent[]): void {
  const { growth, player } = game.state;
  const { perks, learning } = game.pack.growth;
  if (!growth.offer.includes(perk)) return;
  growth.perks.push(perk);
  learn(player, perks[perk].styles, learning.perk);
  growth.offer = drawOffer(game);
  refit(game);
  events.push({ type: 'learned', perk });
}
