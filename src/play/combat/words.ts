import type { CombatRules } from '../../pack/combat.ts';
import type { Subjects } from '../../story/wording.ts';
import type { GameEvent } from '../events.ts';
import { type Game, randomFor } from '../game.ts';
import type { Actor } from '../state.ts';
import { freshLineOf, lineOf } from '../talk/saying.ts';

type Occasion = keyof CombatRules['lines'];

const CHANCE_OF_REPEATING = 0.15;

export function combatLine(game: Game, occasion: Occasion, subjects: Subjects = {}, speaker = ''): string {
  return lineOf(game, speaker || null, game.pack.combat.lines[occasion], subjects);
}

/** A cry that has not been heard. Once there is none, most say nothing. */
export function rareCry(game: Game, actor: Actor, occasion: Occasion): GameEvent[] {
  const text = freshLineOf(game, actor.id, game.pack.combat.lines[occasion]);
  if (text) return [{ type: 'bark', actor: actor.id, text }];
  const repeats = randomFor(game, 'cry', actor.id, game.state.tick).chance(CHANCE_OF_REPEATING);
  return repeats ? [cry(game, actor, occasion)] : [];
}

export function cry(game: Game, { id }: Actor, occasion: Occasion, subjects?: Subjects): GameEvent {
  return { type: 'bark', actor: id, text: combatLine(game, occasion, subjects, id) };
}
