import type { Ramp } from '../../core/ramps.ts';
import type { Element } from '../../pack/attacks.ts';
import type { Zone } from '../../play/combat/state.ts';
import { covers } from '../../play/combat/zones.ts';
import { valueNoise } from '../noise.ts';
import { CLEAR, type Colour, colour, PIXELS_PER_TILE } from '../palette.ts';
import { Sprite } from '../sprite.ts';

export const BURST_FRAMES = 5;
export const PUDDLE_FRAMES = 3;

export const RAMP_OF: Record<Element, Ramp> = {
  plain: 'sand',
  arrow: 'wood',
  fire: 'autumn',
  frost: 'water',
  venom: 'grass',
  web: 'snow',
  hex: 'purple',
  stone: 'stone',
};

/** A zone's form, wherever it lies. */
export type Form = Pick<Zone, 'shape' | 'toward' | 'size' | 'width'>;

/** The pixels that a form's picture takes up, measured from the zone's spot. */
export function boundsOf({ shape, toward, size, width }: Form): {
  left: number;
  top: number;
  width: number;
  height: number;
} {
  const isLane = shape === 'lane';
  const margin = Math.ceil((isLane ? width / 2 : size) * PIXELS_PER_TILE) + 2;
  const [across, down] = [toward.x, toward.y].map((part) =>
    isLane ? Math.round(part * size * PIXELS_PER_TILE) : 0,
  );
  return {
    left: Math.min(0, across) - margin,
    top: Math.min(0, down) - margin,
    width: Math.abs(across) + 2 * margin,
    height: Math.abs(down) + 2 * margin,
  };
}

/** Exactly the ground that the rules count. `share` runs from 0 at the zone's spot to 1 at its far edge. */
function paintForm(form: Form, paintAt: (share: number, x: number, y: number) => Colour): Sprite {
  const { left, top, width, height } = boundsOf(form);
  const zone = { ...form, area: 0, x: 0, y: 0 };
  return new Sprite(width, height).rect(0, 0, width, height, (column, row) => {
    const [x, y] = [(left + column + 0.5) / PIXELS_PER_TILE, (top + row + 0.5) / PIXELS_PER_TILE];
    return covers(zone, { area: 0, x, y })
      ? paintAt(Math.sqrt(x * x + y * y) / form.size, column, row)
      : CLEAR;
  });
}

/** To be drawn see-through. It fills up to `share` as the attack draws near. */
export const paintMark = (form: Form, share: number): Sprite =>
  paintForm(form, (at) => colour('red', at <= share ? 3 : 1));

export function paintMarkEdge(form: Form): Sprite {
  const filled = paintForm(form, () => colour('red', 0));
  return filled
    .outlined(colour('rose', 5))
    .recoloured((paint, x, y) => (filled.get(x - 1, y - 1) === CLEAR ? paint : CLEAR));
}

/** A ragged wave that runs out to the edge of a zone. */
export function paintBurst(form: Form, element: Element, frame: number): Sprite {
  const front = Math.min(1.05, 0.5 + frame * 0.22);
  const depth = 0.55 - frame * 0.11;
  return paintForm(form, (share, x, y) => {
    const behind = (front - share + (valueNoise(x / 4, y / 4, frame) - 0.5) * 0.28) / depth;
    if (behind < 0 || behind > 1 || (frame > 2 && (x + y) % 2 === 0)) return CLEAR;
    return behind < 0.2 && frame < 3
      ? colour(element === 'fire' ? 'gold' : 'snow', 5)
      : colour(RAMP_OF[element], 5.4 - behind * 2.6);
  });
}

export function paintPuddle(form: Form, element: Element, frame: number): Sprite {
  // Green on grass would not be seen.
  const ramp = element === 'venom' ? 'purple' : RAMP_OF[element];
  return paintForm(form, (share, x, y) => {
    const rim = share + valueNoise(x / 5, y / 5, 1) * 0.2;
    if (rim > 1.08) return CLEAR;
    if (rim > 0.97) return colour(ramp, 1);
    const froth = valueNoise(x / 2.5, y / 2.5, frame + 2);
    return froth > 0.8 ? colour(RAMP_OF[element], 5) : colour(ramp, froth > 0.6 ? 3 : 2);
  });
}

/** One of the row that shows where a shot will fly. */
export const paintAimDot = (): Sprite =>
  new Sprite(2, 2).rect(0, 0, 2, 2, colour('rose', 5)).outlined(colour('red', 1));

/** The earth that a burrower pushes up. */
export const paintMound = (frame: number): Sprite =>
  new Sprite(16, 8)
    .ball(8, 6, 7, 4 + (frame % 2), 'dirt', 3)
    .ball(frame % 2 ? 3 : 13, 2, 1.5, 1.5, 'dirt', 4)
    .outlined(colour('ink', 1));
