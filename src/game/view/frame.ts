import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import type { Game } from '../../play/game.ts';
import type { Mark } from '../../play/guidance/following.ts';
import type { Easel } from './easel.ts';
import type { Pictures } from './pictures.ts';

/** A pool of light, in pixels. */
interface Lamp extends Point {
  radius: number;
  /** As 0xRRGGBB. */
  colour: number;
  strength: number;
}

/** One frame, while it is being drawn. */
export interface Frame {
  game: Game;
  marks: readonly Mark[];
  area: number;
  /** The part of the area that shows, in pixels. */
  view: Bounds;
  now: number;
  elapsedMs: number;
  easel: Pick<Easel, 'lay' | 'stand' | 'centre' | 'cast'>;
  pictures: Pick<Pictures, 'get' | 'getSoon' | 'renew' | 'order'>;
  /** Gathered from whatever glows, and drawn last. */
  lamps: Lamp[];
  /** Pixels that scenery must not hide, each with the row that its owner stands on. */
  keptInSight: (Point & { foot: number })[];
}
