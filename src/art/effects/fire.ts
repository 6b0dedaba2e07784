import { valueNoise } from '../noise.ts';
import { CLEAR, colour, shaded } from '../palette.ts';
import { Sprite } from '../sprite.ts';

export const FLAME_FRAMES = 8;
export const SMOKE_FRAMES = 6;

/** From the edge of a flame to its heart. */
export const HEAT = [
  colour('red', 3),
  colour('autumn', 3),
  colour('autumn', 4),
  colour('gold', 4),
  colour('gold', 5),
];

/** Where each tongue stands and how far it reaches, as shares of the whole flame. */
const TONGUES = [
  { x: 0.5, width: 0.34, height: 1, phase: 0 },
  { x: 0.28, width: 0.23, height: 0.62, phase: 2.1 },
  { x: 0.73, width: 0.22, height: 0.72, phase: 4.3 },
];

/** One frame of a loop, standing on its bottom edge. */
export function paintFlame(height: number, frame: number): Sprite {
  const width = 2 * Math.round(height * 0.36);
  const turn = (frame / FLAME_FRAMES) * 2 * Math.PI;
  const heatOf = (tongue: (typeof TONGUES)[number], x: number, y: number): number => {
    const up = (1 - (y + 0.5) / height) / (tongue.height * (0.88 + 0.12 * Math.sin(turn + tongue.phase)));
    if (up >= 1) return -1;
    const sway = Math.sin(up * 6 - turn + tongue.phase) * 0.11 * up;
    const reach = tongue.width * Math.sin(Math.PI * (0.03 + up * 0.97) ** 0.5);
    return (
      (1 - Math.abs((x + 0.5) / width - tongue.x - sway) / reach) *
      (1 - up * 0.75) *
      (0.4 + tongue.height * 0.7)
    );
  };
  return new Sprite(width, height).rect(0, 0, width, height, (x, y) => {
    const heat = Math.max(...TONGUES.map((tongue) => heatOf(tongue, x, y)));
    return heat > 0 ? HEAT[Math.min(HEAT.length - 1, Math.floor(heat * 5.5))] : CLEAR;
  });
}

/** A cloud that swells and then frays. It is nearly flat, because a shaded one looks like a boulder. */
export function paintSmoke(frame: number, isPale: boolean): Sprite {
  const radius = 7 + frame * 2;
  const tone = isPale ? colour('stone', 4) : colour('ink', 2);
  return new Sprite(radius * 2, radius * 2).ellipse(radius, radius, radius, radius, (across, down, x, y) => {
    const thickness =
      1 - Math.hypot(across, down) - valueNoise(x / 3.5, y / 3.5, frame) * (0.35 + frame * 0.06);
    return thickness > 0 ? shaded(tone, Number(thickness < 0.18)) : CLEAR;
  });
}

export const paintEmber = (): Sprite =>
  new Sprite(1, 2).set(0, 0, colour('gold', 5)).set(0, 1, colour('autumn', 4));

/** A puff from a chimney. */
export function paintWisp(frame: number): Sprite {
  const radius = 2 + frame;
  return new Sprite(radius * 2, radius * 2).ball(radius, radius, radius, radius * 0.85, 'snow', 4.6);
}
