import { hashPoint } from '../../core/hash.ts';
import { shaded, shadeOf } from '../palette.ts';
import { drifts } from './earth.ts';
import type { Shader } from './survey.ts';
import { texel } from './textures.ts';
import { Surface, tileUnder } from './tiles.ts';

const FACE_HEIGHT = 25;
const RIM_WIDTH = 7;
const OUTCROP = 0.1;
/** How many tiles into the rock a cavern's light reaches. */
const LIT_DEPTH = 3.6;

function altitude(surface: number): number {
  if (surface === Surface.summit) return 2;
  return surface === Surface.cliff ? 1 : 0;
}

/** The rock round a cavern: boulders that fade into the dark, and seams of ore in its flowers' colours. */
const unlitRock: Shader = (survey, _at, x, y, { top, flowers }) => {
  const { noise, tiles } = survey;
  const depth = tiles.depth[tileUnder(tiles, x + noise.drift[texel(x, y)], y + noise.drift[texel(y, x)])];
  const facet = noise.crags[texel(x >> 1, y)];
  const seam = drifts(survey, x, y);
  if (flowers.length > 0 && Math.abs(seam) < 0.02 && depth < LIT_DEPTH + 1 && noise.fine[texel(x, y)] > 0.2) {
    const ore = flowers[Math.floor(hashPoint(x >> 6, y >> 6) * flowers.length)];
    return shaded(ore, noise.fine[texel(x, y)] > 0.4 ? -1 : -3);
  }
  if (depth < LIT_DEPTH) return shaded(top, Number(facet >= 0) + Number(facet > 0 && depth < LIT_DEPTH / 2));
  return shaded(top, Number(facet > 0 && (x + y) % 2 === 0));
};

export const cliff: Shader = (survey, at, x, y, paints) => {
  const { surface, toBottom, toTop, width, noise } = survey;
  const level = altitude(surface[at]);
  const here = texel(x, y);
  const faceHeight = FACE_HEIGHT + Math.round(noise.medium[texel(x, 0)] * 4);
  const rise = toBottom[at];
  const overDrop = rise <= faceHeight + 3 && altitude(surface[at + rise * width]) < level;
  const besideDrop = (reach: number): boolean =>
    altitude(surface[at - reach]) < level ||
    altitude(surface[at + reach]) < level ||
    (toTop[at] <= reach && altitude(surface[at - toTop[at] * width]) < level);

  if (rise === 1 && overDrop) return shaded(paints.rock, -3);
  if (besideDrop(1)) return shaded(paints.rock, -3);
  if (overDrop && rise <= faceHeight) {
    if (rise === faceHeight) return shaded(paints.rock, -2);
    const gloom = rise + noise.fine[here] * 6 < 8 ? -1 : 0;
    return shaded(paints.rock, noise.crags[here] + gloom);
  }
  const isUnlit = shadeOf(paints.top) === 0;
  if (overDrop) return isUnlit ? paints.rock : shaded(paints.top, rise === faceHeight + 1 ? -1 : 1);
  if (isUnlit) return besideDrop(3) ? shaded(paints.rock, -1) : unlitRock(survey, at, x, y, paints);

  // A rim of boulders, and bare rock breaking through, keep a cliff top from looking like a place to walk.
  const rim = RIM_WIDTH + Math.round(noise.medium[here] * 5);
  if (besideDrop(rim)) return shaded(paints.rock, noise.crags[texel(x, y * 2)]);
  if (besideDrop(rim + 1)) return shaded(paints.top, 1);
  const outcrop = drifts(survey, x * 2, y * 2);
  if (outcrop < OUTCROP)
    return shaded(paints.top, outcrop < -0.2 || drifts(survey, x * 2, y * 2 - 3) > OUTCROP ? -1 : 0);
  if (drifts(survey, x * 2, y * 2 + 7) < OUTCROP) return shaded(paints.rock, Math.min(-1, noise.crags[here]));
  return shaded(paints.rock, noise.cobbles[texel(x >> 1, y)] + Number(outcrop > 0.22));
};
