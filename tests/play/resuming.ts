import { fingerprint } from '../../src/core/hash.ts';
import { Random } from '../../src/core/random.ts';
import { playMove, Recording } from '../../src/play/replay.ts';
import { readSave, writeSave } from '../../src/play/save.ts';

const MOST_MOVES = 200_000;

const hashOf = (game) => fingerprint(writeSave(game));

/** Plays a game out, then plays the same moves again with a save and a load at some random ticks. Gives both hashes. */
export function withAndWithoutSaving(game, bot, saves) {
  const recording = new Recording(game);
  recording.startAfresh();
  while (!game.state.ending && recording.moves.length < MOST_MOVES) recording.play(bot(game));
  const stops = new Set(
    new Random(game.world.seed, 'saves').shuffled([...recording.moves.keys()]).slice(0, saves),
  );
  let resumed = readSave(recording.save);
  for (const [index, move] of recording.moves.entries()) {
    if (stops.has(index)) resumed = readSave(writeSave(resumed));
    playMove(resumed, move);
  }
  return [hashOf(resumed), hashOf(game)];
}
