import { hashPoint } from '../../core/hash.ts';
import { colour, shaded } from '../palette.ts';
import type { Shader, Survey } from './survey.ts';
import { texel } from './textures.ts';
import { inset, Surface } from './tiles.ts';

const SNOW = colour('snow', 5);
/** Snow lies where `drifts` are deeper than this. */
export const SNOWLINE = -0.17;
const MOSS = colour('moss', 4);
const CAVE_MOSS = colour('teal', 2);
const SOIL = colour('dirt', 2);

/** Large ragged patches, from about -0.6 to 0.6. */
function patchiness({ noise }: Survey, x: number, y: number): number {
  const here = texel(x, y);
  return (
    // The noise is read along two slants, since its own rows and columns would show as square edges.
    noise.broad[texel((x * 4 + y * 5) >> 3, (y * 7 - x * 3) >> 3)] * 0.7 +
    noise.broad[texel((x * 3 - y * 2) >> 3, (y * 5 + x) >> 3)] * 0.55 +
    noise.medium[here] * 0.16 +
    noise.fine[texel(x, y >> 1)] * 0.12
  );
}

/** Patches with clean, rounded edges, from about -0.6 to 0.6. */
export function drifts({ noise }: Survey, x: number, y: number): number {
  return (
    noise.broad[texel(x + 90, y * 2)] * 0.6 +
    noise.broad[texel(x >> 1, y)] * 0.5 +
    noise.medium[texel(x, y)] * 0.13
  );
}

function isSunken(surface: number): boolean {
  return surface === Surface.road || surface === Surface.water || surface === Surface.shore;
}

export const cover: Shader = (survey, at, x, y, paints) => {
  const { surface, width, noise } = survey;
  if (isSunken(surface[at + width]) || surface[at + 1] === Surface.water) return shaded(paints.cover, -1);
  if (surface[at - width] === Surface.water) return shaded(paints.cover, 1);
  const patch = patchiness(survey, x, y);
  switch (paints.pattern) {
    case 'dunes': {
      const swell = noise.broad[texel(x >> 1, y >> 1)] * 44 + noise.broad[texel(x, y)] * 9;
      const phase = (y + (x >> 3) + Math.round(swell)) & 31;
      const lee = (noise.broad[texel(x + 80, y >> 1)] + 0.24) * 15;
      if (phase < lee) return shaded(paints.cover, phase === 0 ? 1 : phase < 3 || (x + y) & 1 ? -1 : 0);
      return shaded(paints.cover, phase % 8 === 4 && noise.medium[texel(x >> 1, y)] > 0.24 ? -1 : 0);
    }
    case 'snow': {
      const depth = drifts(survey, x, y);
      if (depth < SNOWLINE) return shaded(paints.cover, drifts(survey, x, y - 1) < SNOWLINE ? 0 : -1);
      return shaded(SNOW, drifts(survey, x, y + 2) < SNOWLINE ? -2 : Number(depth > 0.08) - 1);
    }
    case 'scree':
      if (patch > 0.17) return shaded(MOSS, Number(patch > 0.24 && noise.foliage[texel(x, y)] >= 0));
      return shaded(paints.cover, patch < -0.2 ? noise.cobbles[texel(x, y)] : 0);
    case 'bare':
      if (patch > 0.26) return shaded(CAVE_MOSS, Number(patch > 0.3 && noise.foliage[texel(x, y)] >= 0));
      return shaded(
        paints.cover,
        patch < -0.2 && noise.cobbles[texel(x >> 1, y >> 1)] < 0 && (x + y) & 1 ? -1 : 0,
      );
    case 'lawn':
      return shaded(paints.cover, x & 16 && (x + y * 2) % 4 === 0 && noise.fine[texel(x, y)] > 0.1 ? 1 : 0);
    default:
      if (patch > 0.33 && (x + y) & 1 && noise.fine[texel(x, y)] > 0) return shaded(paints.cover, 1);
      // Shade frays into single blades at its edge.
      return shaded(paints.cover, patch < -0.3 + (hashPoint(x, (y + (x & 1)) >> 1) - 0.5) * 0.11 ? -1 : 0);
  }
};

export const road: Shader = ({ surface, width, noise }, at, x, y, paints) => {
  const underVerge = surface[at - 2 * width] === Surface.ground || surface[at - 1] === Surface.ground;
  return shaded(paints.road, underVerge || noise.medium[texel(x, y * 2)] > 0.43 ? -1 : 0);
};

export const shore: Shader = ({ surface, width, noise }, at, x, y, paints) => {
  const reach = noise.medium[texel(x, y)] > 0 ? 4 : 3;
  const isWet =
    surface[at + reach] === Surface.water ||
    surface[at - reach] === Surface.water ||
    surface[at + reach * width] === Surface.water ||
    surface[at - reach * width] === Surface.water;
  if (isWet || surface[at - width] === Surface.ground) return shaded(paints.shore, -1);
  return shaded(paints.shore, noise.streaks[texel(x, y)] > 0.4 ? 1 : 0);
};

export const field: Shader = ({ tiles, noise }, _at, x, y) => {
  const fromEdge = inset(tiles, x, y) + noise.fine[texel(x, y)] * 2;
  if (fromEdge < 1) return shaded(SOIL, fromEdge < 0 ? -1 : 1);
  const furrow = (y + Math.round(noise.streaks[texel(x, y >> 3)] * 1.3)) & 7;
  if (hashPoint(x >> 1, y) > 0.95) return shaded(SOIL, 1);
  return shaded(SOIL, furrow === 0 ? -1 : Number(furrow === 2));
};

export const thicket: Shader = (survey, at, x, y, paints) => {
  const { surface, toBottom, toTop, noise } = survey;
  const atSide = surface[at - 1] !== Surface.thicket || surface[at + 1] !== Surface.thicket;
  if (atSide || toBottom[at] < 3 || toTop[at] === 1) return shaded(paints.thicket, -2);
  const leaves = noise.foliage[texel(x, y)];
  if (toBottom[at] < 7) return shaded(paints.thicket, Math.min(leaves, 0) - Number(leaves === 0));
  return shaded(paints.thicket, leaves + Number(toTop[at] < 5 && leaves >= 0));
};
