import { loadPack } from '../pack/pack.ts';
import type { Game } from './game.ts';
import { journal } from './journal.ts';
import { objectives } from './objectives.ts';
import { readSave, unlessDamaged } from './save.ts';
import { gameOutline } from './save-outline.ts';
import { TICKS_PER_SECOND } from './state.ts';
import { step } from './step.ts';

function tryOut(game: Game): void {
  gameOutline.parse(game);
  loadPack(game.pack.edits);
  const copy = { ...game, state: structuredClone(game.state) };
  for (let tick = 0; tick < TICKS_PER_SECOND; tick++) step(copy, { interact: copy.state.speech.length > 0 });
  objectives(copy);
  journal(copy);
}

/**
 * Opens a save that comes from elsewhere. Whatever edited it may have put its checksum right, so its outline
 * is checked and a copy is played for a second. A damaged save throws an `InputError`.
 */
export function importSave(text: string): Game {
  const game = readSave(text);
  unlessDamaged(() => tryOut(game));
  return game;
}
