import { paintShadow } from '../../art/effects/light.ts';
import { RAMP_OF } from '../../art/effects/marks.ts';
import { MISSILE_FRAMES, paintMissile } from '../../art/effects/missiles.ts';
import { colour, toRgb } from '../../art/palette.ts';
import { lerp, type Point } from '../../core/maths.ts';
import type { Element } from '../../pack/attacks.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { inPixels } from './space.ts';

const HEADINGS = 24;
/** In pixels above the ground. */
const FLYING_HEIGHT = 8;
const LOB_HEIGHT = 44;
/** The share of its wind-up after which a lob is in the air. */
const LOB_THROWN = 0.4;
const GLOWING: readonly Element[] = ['fire', 'frost', 'hex'];

function drawMissile(frame: Frame, element: Element, ground: Point, height: number, toward: Point): void {
  const { easel, pictures, lamps, now } = frame;
  const turn = (2 * Math.PI) / HEADINGS;
  const heading = Math.round(Math.atan2(toward.y, toward.x) / turn);
  const flicker = Math.floor(now / 80) % MISSILE_FRAMES;
  const middle = { x: ground.x, y: ground.y - height };
  easel.centre(
    pictures.get('shadow 3', () => paintShadow(3)),
    ground,
    Layer.shadow,
    0.3,
  );
  easel.centre(
    pictures.get(`missile ${element} ${heading} ${flicker}`, () =>
      paintMissile(element, heading * turn, flicker),
    ),
    middle,
    Layer.signs,
  );
  if (GLOWING.includes(element))
    lamps.push({ ...middle, radius: 26, colour: toRgb(colour(RAMP_OF[element], 4)), strength: 0.5 });
}

/** `share` is how far the wind-up has gone. The lob lands as it ends. */
export function drawLob(frame: Frame, element: Element, from: Point, to: Point, share: number): void {
  const flown = (share - LOB_THROWN) / (1 - LOB_THROWN);
  if (flown < 0) return;
  const ground = inPixels({ x: lerp(from.x, to.x, flown), y: lerp(from.y, to.y, flown) });
  const height = (1 - flown) * (FLYING_HEIGHT + 4 * LOB_HEIGHT * flown);
  drawMissile(frame, element, ground, height, { x: Math.sign(to.x - from.x), y: 4 * flown - 2 });
}

export function drawMissiles(frame: Frame): void {
  for (const missile of frame.game.state.combat.missiles)
    if (missile.area === frame.area)
      drawMissile(frame, missile.element, inPixels(missile), FLYING_HEIGHT, missile.toward);
}
