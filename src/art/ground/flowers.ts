import type { Bounds } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { type Colour, shaded } from '../palette.ts';
import type { Sprite } from '../sprite.ts';
import type { Paints } from './paints.ts';
import { isNear, pixelAt, type Survey, styleAt } from './survey.ts';
import { texel } from './textures.ts';
import { Surface } from './tiles.ts';

/** At most one plant grows in each square of this many pixels, and none reaches further than `REACH`. */
const SPACING = 4;
const REACH = 2;
/** A bed lies between these many pixels from the road. */
const BED = { near: 3, far: 10 };

/** Low enough to be walked over: a dark cushion of leaves, and one head. */
function plant(ground: Sprite, x: number, y: number, leaves: Colour, petals: Colour, luck: number): void {
  ground.rect(x - 2, y + 1, 5, 1, leaves).rect(x - 1, y + 2, 3, 1, leaves);
  if (luck < 0.2) ground.rect(x - 1, y - 1, 1, 2, leaves).set(x + 1, y, leaves);
  else if (luck < 0.6) ground.rect(x - 1, y - 1, 2, 2, shaded(petals, -1)).set(x - 1, y - 1, petals);
  else
    ground
      .rect(x - 1, y - 1, 3, 1, shaded(petals, -1))
      .rect(x, y - 2, 1, 3, shaded(petals, -1))
      .set(x, y - 1, petals)
      .set(x, y, shaded(petals, -2));
}

/** Beds line the road in long runs, each of one colour. */
function bedding(survey: Survey, at: number, x: number, y: number, { beds }: Paints): Colour | undefined {
  if (beds.length === 0 || survey.noise.broad[texel((x >> 1) + 40, y >> 1)] < -0.2) return undefined;
  if (!isNear(survey, at, BED.far, Surface.road) || isNear(survey, at, BED.near, Surface.road))
    return undefined;
  return beds[Math.floor(hashPoint((x + (y >> 2)) >> 5, y >> 6) * beds.length)];
}

/** A drift is thick at its heart and thins out at its edge. */
function wild({ noise }: Survey, x: number, y: number, { flowers, bloom }: Paints): Colour | undefined {
  if (bloom === 0) return undefined;
  const richness =
    noise.broad[texel((x * 3 + y * 2) >> 3, ((y * 7 - x) >> 3) + 150)] + noise.medium[texel(x >> 1, y)] * 0.2;
  if (richness - hashPoint(x, y) * 0.2 < 0.4 - bloom * 0.4) return undefined;
  const kind = noise.broad[texel((x >> 3) + 60, y >> 2)] + 0.5 + hashPoint(y, x) * 0.06;
  return flowers[Math.floor(kind * flowers.length * 1.5) % flowers.length];
}

/** Paints flower beds and wild drifts into the ground of `rect`, where they cost no sprites. */
export function sowFlowers(ground: Sprite, rect: Bounds, survey: Survey, styles: readonly Paints[]): void {
  const { surface, width, shift } = survey;
  const first = (edge: number): number => Math.floor((edge - REACH) / SPACING);
  for (let row = first(rect.top); row * SPACING < rect.top + rect.height + REACH; row++) {
    for (let column = first(rect.left); column * SPACING < rect.left + rect.width + REACH; column++) {
      const worldX = Math.floor((column + hashPoint(column, row, 4)) * SPACING);
      const worldY = Math.floor((row + hashPoint(column, row, 5)) * SPACING);
      const [x, y] = [worldX - rect.left, worldY - rect.top];
      if (x < -REACH || y < -REACH || x >= rect.width + REACH || y >= rect.height + REACH) continue;
      const at = pixelAt(survey, worldX, worldY);
      const slant = REACH * (width + 1);
      if (surface[at + slant] !== Surface.ground || surface[at - slant] !== Surface.ground) continue;
      const paints = styles[styleAt(survey, at, worldX, worldY)];
      const luck = hashPoint(column, row, 6);
      const bedded = bedding(survey, at, worldX, worldY, paints);
      const petals = bedded ?? wild(survey, worldX + shift.x, worldY + shift.y, paints);
      // What a gardener tends is always in full flower.
      if (petals) plant(ground, x, y, shaded(paints.cover, bedded ? -2 : -1), petals, bedded ? 1 : luck);
    }
  }
}
