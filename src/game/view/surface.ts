import type { Bounds } from '../../core/grid.ts';
import type { Picture } from './pictures.ts';

/** What the air does to the whole view: it veils it in `haze`, then multiplies it by `ambient`. Both are 0xRRGGBB. */
export interface Tinge {
  ambient: number;
  haze: number;
  haziness: number;
}

export const CLEAR_AIR: Tinge = { ambient: 0xffffff, haze: 0, haziness: 0 };

export const isHazy = ({ haziness }: Tinge): boolean => haziness > 0.01;

export const isDimmed = ({ ambient }: Tinge): boolean => ambient !== CLEAR_AIR.ambient;

/** How one of Phaser's two renderers shows a frame. Pictures of one depth keep the order in which they were put. */
export interface Surface {
  begin(): void;
  /** In pixels from the corner of the view. A picture at `Layer.light` lights what is below it. */
  put(picture: Picture, left: number, top: number, depth: number, alpha: number): void;
  end(view: Bounds, tinge: Tinge): void;
}
