import { paintFigure } from '../../art/figures/index.ts';
import { paintScene } from '../../art/map/scene.ts';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import type { Sprite } from '../../art/sprite.ts';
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
import { OUTDOORS } from '../../world/world.ts';

const STORY = {
  name: 'vista.story',
  text: 'talk(traveller, teller, village)\ntalk(traveller, hermit, forest)',
};

/** In pixels. `title.css` scales it on the strength of these. */
const WIDTH = 640;
const HEIGHT = 420;
/** Leaves room for the logo over the roofs. */
const HEADROOM = 60;

const NOON = 5 * TICKS_PER_HOUR;
/** Afternoon, so that dusk falls while the title is still up. */
const OPENING_TICK = 9 * TICKS_PER_HOUR;

function growVillage(pack: Pack, seed: string): GameSetup {
  const story = readStory(STORY, pack.lore);
  const player = modelFrom(() => MIDDLE);
  return { pack, story, player, world: growWorld(story, pack, { seed, player }) };
}

/** The village of `paintVista` as a game at peace, whose story never begins. */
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

/** A village and its people, grown like any other. */
export function paintVista(pack: Pack, seed: string): Sprite {
  const { world } = growVillage(pack, seed);
  const { centre } = world.stages[world.stageOfStep[0]];
  const left = Math.round(centre.x * PIXELS_PER_TILE - WIDTH / 2);
  const top = Math.round(centre.y * PIXELS_PER_TILE - HEIGHT / 2 - HEADROOM);
  const vista = paintScene(world, OUTDOORS, pack, { left, top, width: WIDTH, height: HEIGHT });
  for (const { look, spot } of world.locals) {
    const figure = paintFigure(pack.figures, look, 'down', 'standing', 0);
    vista.stamp(
      figure,
      spot.x * PIXELS_PER_TILE - left - figure.width / 2,
      spot.y * PIXELS_PER_TILE - top - figure.height,
    );
  }
  return vista;
}
