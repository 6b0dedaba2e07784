import { paintFigure } from '../../art/figures/index.ts';
import { paintScene } from '../../art/map/scene.ts';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import type { Sprite } from '../../art/sprite.ts';
import type { Pack } from '../../pack/pack.ts';
import { MIDDLE, modelFrom } from '../../player/model.ts';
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

/** A village and its people, grown like any other. */
export function paintVista(pack: Pack, seed: string): Sprite {
  const world = growWorld(readStory(STORY, pack.lore), pack, { seed, player: modelFrom(() => MIDDLE) });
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
