import type { CombatRules } from '../../pack/combat.ts';
import { type Subjects, word } from '../../story/wording.ts';
import { type Game, randomFor } from '../game.ts';
import { heroSubjects } from '../lines.ts';
import type { Actor, GameEvent } from '../state.ts';

type Occasion = keyof CombatRules['lines'];

export function combatLine(game: Game, occasion: Occasion, subjects: Subjects = {}, speaker = ''): string {
  const line = randomFor(game, occasion, speaker, game.state.tick).pick(game.pack.combat.lines[occasion]);
  return word(line, { ...heroSubjects(game), ...subjects });
}

export function cry(game: Game, { id }: Actor, occasion: Occasion, subjects?: Subjects): GameEvent {
  return { type: 'bark', actor: id, text: combatLine(game, occasion, subjects, id) };
}
