import type { Pack } from '../../pack/pack.ts';
import type { Game } from '../../play/game.ts';
import { keepRoutines } from '../../play/routine/keeping.ts';
import { societyOf } from '../../play/social/society.ts';
import { type GameSetup, startGame } from '../../play/start.ts';
import { MIDDLE, modelFrom } from '../../player/model.ts';
import { advance } from '../../society/advance.ts';
import { TICKS_PER_HOUR } from '../../story/clock.ts';
import { readStory } from '../../story/read.ts';
import { growWorld } from '../../world/grow.ts';

const STORY = {
  name: 'village.story',
  text: 'talk(traveller, teller, village)\ntalk(traveller, hermit, forest)',
};

const NOON = 5 * TICKS_PER_HOUR;
/** Afternoon, so that dusk falls while the title is still up. */
const OPENING_TICK = 9 * TICKS_PER_HOUR;

function growVillage(pack: Pack, seed: string): GameSetup {
  const story = readStory(STORY, pack.lore);
  const player = modelFrom(() => MIDDLE);
  return { pack, story, player, world: growWorld(story, pack, { seed, player }) };
}

/** A village, grown like any other, as a game at peace, whose story never begins. */
export function villageAtPeace(pack: Pack, seed: string): Omit<Game, 'pack'> {
  const game = startGame(growVillage(pack, seed));
  const { story, world, state } = game;
  state.tick = NOON;
  state.calmUntil = Number.MAX_SAFE_INTEGER;
  state.vantage = world.stages[world.stageOfStep[0]].centre;
  state.actors = state.actors.filter(({ hostile }) => !hostile);
  // People start from where they were at noon, and so are on the move from the first frame.
  keepRoutines(game, { atOnce: true });
  state.tick = OPENING_TICK;
  advance(societyOf(game), pack.society, state.tick);
  return { story, world, state };
}
