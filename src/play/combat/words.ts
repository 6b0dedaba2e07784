import type { CombatRules } from '../../pack/combat.ts';
import type { Subjects } from '../../story/wording.ts';
import type { Game } from '../game.ts';
import type { Actor, GameEvent } from '../state.ts';
import { lineOf } from '../talk/saying.ts';

type Occasion = keyof CombatRules['lines'];

export function combatLine(game: Game, occasion: Occasion, subjects: Subjects = {}, speaker = ''): string {
  return lineOf(game, speaker || null, game.pack.combat.lines[occasion], subjects);
}

export function cry(game: Game, { id }: Actor, occasion: Occasion, subjects?: Subjects): GameEvent {
  return { type: 'bark', actor: id, text: combatLine(game, occasion, subjects, id) };
}
