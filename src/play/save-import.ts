import { z } from 'zod';
import { loadPack } from '../pack/pack.ts';
import type { Game } from './game.ts';
import { journal } from './journal.ts';
import { objectives } from './objectives.ts';
import { localIndexOf } from './routine/routine.ts';
import saveSchema from './save.schema.json';
import { readSave, unlessDamaged } from './save.ts';
import { TICKS_PER_SECOND } from './state.ts';
import { step } from './step.ts';

/** save.schema.json is made from this type. */
export type SavedGame = Omit<Game, 'pack'>;

/** What the types cannot say, and a second of play may not touch. */
const hangsTogether = ({ story, world, state }: SavedGame): boolean =>
  story.cast.some(({ id }) => id === story.hero) &&
  world.stageOfStep.every((index) => index in world.stages) &&
  state.actors.every((actor) => actor.role !== 'local' || localIndexOf(actor) in world.locals) &&
  Number.isInteger(state.lesson ?? 0);

function tryOut(game: Game): void {
  z.fromJSONSchema(saveSchema as unknown as z.core.JSONSchema.JSONSchema)
    .refine(() => hangsTogether(game))
    .parse(game);
  loadPack(game.pack.edits);
  const copy = { ...game, state: structuredClone(game.state) };
  for (let tick = 0; tick < TICKS_PER_SECOND; tick++) step(copy, { interact: copy.state.speech.length > 0 });
  objectives(copy);
  journal(copy);
}

/**
 * Opens a save that comes from elsewhere. Whatever edited it may have put its checksum right, so every field's type
 * is checked and a copy is played for a second. A damaged save throws an `InputError`.
 */
export function importSave(text: string): Game {
  const game = readSave(text);
  unlessDamaged(() => tryOut(game));
  return game;
}
