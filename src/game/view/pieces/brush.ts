import { paintShadow } from '../../../art/effects/light.ts';
import { type Facing, paintFigure } from '../../../art/figures/index.ts';
import type { Sprite } from '../../../art/sprite.ts';
import type { Point } from '../../../core/maths.ts';
import type { Pose } from '../../../play/state.ts';
import type { Look } from '../../../story/look.ts';
import type { Frame } from '../frame.ts';
import { Layer } from '../layers.ts';
import { inPixels } from '../space.ts';

/** Pixels from the middle of a tile to the foot of what stands on it. */
const FOOT = 7;
const SOLES = 3;
const BREATH_MS = 650;

/** Flat on a tile, under every shadow. A higher `coat` lies over a lower one. */
export function lay(
  { easel, pictures }: Frame,
  key: string,
  paint: () => Sprite,
  tile: Point,
  coat = 0,
  alpha = 1,
): void {
  easel.centre(pictures.get(key, paint), inPixels(tile), Layer.shadow - 10 + coat, alpha);
}

function shade({ easel, pictures }: Frame, foot: Point, radius: number): void {
  easel.centre(
    pictures.get(`shadow ${radius}`, () => paintShadow(radius)),
    foot,
    Layer.shadow,
    0.3,
  );
}

export function stand(frame: Frame, key: string, paint: () => Sprite, tile: Point): void {
  const picture = frame.pictures.get(key, paint);
  const { x, y } = inPixels(tile);
  shade(frame, { x: x + 1, y: y + FOOT - 2 }, (picture.art.width >> 1) + 1);
  frame.easel.stand(picture, { x, y: y + FOOT }, y + 1);
}

/** Someone who is part of a set piece, and no actor. */
export function pose(frame: Frame, look: Look, tile: Point, how: Pose, facing: Facing = 'down'): void {
  const { game, easel, pictures, now } = frame;
  const { x, y } = inPixels(tile);
  const breath = how === 'down' ? 0 : Math.floor(now / BREATH_MS + tile.x) & 1;
  const key = `piece figure ${Object.values(look).join(' ')} ${facing} ${how} ${breath}`;
  shade(frame, { x, y: y + SOLES - 1 }, 6);
  easel.stand(
    pictures.get(key, () => paintFigure(game.pack.figures, look, facing, how, breath)),
    { x, y: y + SOLES },
    y,
  );
}

export function glow({ lamps }: Frame, tile: Point, radius: number, colour: number): void {
  lamps.push({ ...inPixels(tile), radius, colour, strength: 0.7 });
}
