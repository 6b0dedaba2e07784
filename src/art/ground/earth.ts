import { hashPoint } from '../../core/hash.ts';
import { type Colour, colour, shaded } from '../palette.ts';
import type { Paints } from './paints.ts';
import { isNear, type Shader, type Survey } from './survey.ts';
import { texel } from './textures.ts';
import { inset, Surface } from './tiles.ts';

const SNOW = colour('snow', 5);
/** Snow lies where `drifts` are deeper than this. */
export const SNOWLINE = -0.17;
const MOSS = colour('moss', 4);
const CAVE_MOSS = colour('teal', 2);
/** In pixels. It is a power of two, so one bit tells the stripes apart. */
const MOWN_STRIPE = 32;
/** How many shelves a cavern's floor has to each unit of `drifts`. */
const SHELVES = 5;
const WRACK = colour('moss', 5);
/** Pixels from the wet sand to the weed that the tide left. */
const TIDELINE = 6;
const SOIL = colour('dirt', 2);

/** Large ragged patches, from about -0.6 to 0.6. */
function patchiness({ noise, shift }: Survey, worldX: number, worldY: number): number {
  const x = worldX + shift.x;
  const y = worldY + shift.y;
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
export function drifts({ noise, shift }: Survey, worldX: number, worldY: number): number {
  const x = worldX + shift.x;
  const y = worldY + shift.y;
  return (
    noise.broad[texel(x + 90, y * 2)] * 0.6 +
    noise.broad[texel(x >> 1, y)] * 0.5 +
    noise.medium[texel(x, y)] * 0.13
  );
}

function isSunken(surface: number): boolean {
  return surface === Surface.road || surface === Surface.water || surface === Surface.shore;
}

/** Rock worn into low shelves, each with a lit lip and a shadow below it, and shingle in the hollows. */
function bedrock(survey: Survey, x: number, y: number, { cover, mottle }: Paints): Colour {
  const shelfAt = (row: number): number => Math.floor(drifts(survey, x, row) * SHELVES);
  const [shelf, above] = [shelfAt(y), shelfAt(y - 2)];
  if (above > shelf) return shaded(cover, -1);
  if (shelfAt(y + 1) < shelf) return shaded(cover, 1);
  if (shelf < -1) return shaded(mottle, survey.noise.cobbles[texel(x, y)]);
  const isCrack = shelf > 0 && survey.noise.cobbles[texel(x >> 1, y >> 1)] < 0 && (x + y) & 1;
  return shaded(shelf < 0 ? mottle : cover, isCrack ? -1 : 0);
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
      return bedrock(survey, x, y, paints);
    case 'lawn':
      return (x + y + Math.round(noise.fine[texel(x, y)] * 3)) & MOWN_STRIPE ? paints.mottle : paints.cover;
    default: {
      // Each tone frays into single blades at its edge.
      const frayed = patch - (hashPoint(x, (y + (x & 1)) >> 1) - 0.5) * 0.11;
      if (patch > 0.33 && (x + y) & 1 && noise.fine[texel(x, y)] > 0) return shaded(paints.cover, 1);
      return frayed > 0.06 ? paints.mottle : shaded(paints.cover, frayed < -0.3 ? -1 : 0);
    }
  }
};

export const shore: Shader = (survey, at, x, y, paints) => {
  const { surface, width, noise } = survey;
  const reach = noise.medium[texel(x, y)] > 0 ? 4 : 3;
  const isWet =
    surface[at + reach] === Surface.water ||
    surface[at - reach] === Surface.water ||
    surface[at + reach * width] === Surface.water ||
    surface[at - reach * width] === Surface.water;
  if (isWet || surface[at - width] === Surface.ground) return shaded(paints.shore, -1);
  const tideline = reach + TIDELINE;
  const isWrack =
    noise.medium[texel(x, y)] + noise.fine[texel(x, y)] > 0.3 &&
    isNear(survey, at, tideline + 1, Surface.water) &&
    !isNear(survey, at, tideline, Surface.water);
  if (isWrack) return WRACK;
  // The wind ribs the sand in patches.
  const rib = (y + (x >> 2) + Math.round(noise.medium[texel(x >> 1, y >> 1)] * 7)) & 7;
  if (rib < 2 && drifts(survey, x, y) + noise.fine[texel(x, y)] * 0.2 > 0.08)
    return shaded(paints.shore, rib ? -1 : 1);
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
