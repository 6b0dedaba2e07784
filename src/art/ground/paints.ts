import { type GroundStyle, groundStyle, type Scenery } from '../../pack/scenery.ts';
import type { World } from '../../world/world.ts';
import { type Colour, colour, swatch } from '../palette.ts';

type Material =
  'cover' | 'mottle' | 'road' | 'paving' | 'shore' | 'water' | 'rock' | 'top' | 'thicket' | 'wall' | 'carpet';

/** A ground style with its colours mixed. */
export type Paints = Record<Material, Colour> &
  Pick<GroundStyle, 'pattern' | 'masonry' | 'walling' | 'roadway' | 'bloom'> & {
    flowers: Colour[];
    beds: Colour[];
  };

/** The paints for each of `World.grounds`. */
export function mixPaints(world: Pick<World, 'grounds'>, scenery: Scenery): Paints[] {
  return world.grounds.map((name) => {
    const style = groundStyle(scenery, name);
    return {
      cover: swatch(style.cover),
      mottle: swatch(style.mottle ?? style.cover),
      road: swatch(style.road),
      paving: swatch(style.paving),
      shore: swatch(style.shore),
      water: swatch(style.water),
      rock: swatch(style.rock),
      top: swatch(style.top),
      thicket: swatch(style.thicket),
      wall: swatch(style.wall),
      carpet: swatch(style.carpet),
      pattern: style.pattern,
      roadway: style.roadway,
      bloom: style.bloom,
      masonry: style.masonry,
      walling: style.walling,
      beds: style.beds.map((ramp) => colour(ramp, 5)),
      flowers: style.flowers.map((ramp) => colour(ramp, 5)),
    };
  });
}
