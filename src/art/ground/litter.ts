import type { Bounds } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { type Colour, colour } from '../palette.ts';
import type { Sprite } from '../sprite.ts';
import { drifts, SNOWLINE } from './earth.ts';
import type { Paints } from './paints.ts';
import { pixelAt, type Survey, styleAt } from './survey.ts';
import { texel } from './textures.ts';
import { Surface } from './tiles.ts';

/** At most one thing lies in each square of this many pixels, and none reaches further than `REACH`. */
const SPACING = 8;
const REACH = 3;

type Mark = readonly (readonly [number, number])[];

const TUFTS: readonly Mark[] = [
  [
    [0, 0],
    [0, -1],
    [2, 0],
    [2, -1],
    [3, -2],
    [-1, -2],
  ],
  [
    [0, 0],
    [0, -1],
    [2, 0],
  ],
  [
    [-2, -1],
    [-1, 0],
    [1, 0],
    [1, -1],
    [1, -2],
    [3, -1],
  ],
];

const isGrassy = ({ pattern }: Paints, snow: number): boolean =>
  pattern === 'snow' ? snow < SNOWLINE : pattern === 'tufts' || pattern === 'lawn' || pattern === 'leaves';

function pebble(ground: Sprite, x: number, y: number): void {
  ground.shadeRect(x, y, 2, 1, 1).shadeRect(x, y + 1, 2, 1, -1);
}

function flower(ground: Sprite, x: number, y: number, petals: Colour): void {
  ground
    .shade(x, y + 2, -2)
    .rect(x - 1, y, 3, 1, petals)
    .rect(x, y - 1, 1, 3, petals);
  ground.set(x, y, colour('gold', 3));
}

function growth(ground: Sprite, x: number, y: number, paints: Paints, luck: number, lushness: number): void {
  if (paints.pattern === 'leaves' && luck < 0.07) {
    ground.rect(x, y, 2, 1, colour(luck < 0.03 ? 'autumn' : 'dirt', 3)).shade(x + 1, y + 1, -1);
  } else if (luck < (paints.pattern === 'lawn' ? 0.1 : 0.4 + lushness * 1.6)) {
    const pick = Math.floor(luck * 1000);
    for (const [across, down] of TUFTS[pick % TUFTS.length])
      ground.shade(x + across, y + down, pick % 5 < 3 ? 1 : -1);
  }
}

/** Strews tufts, flowers, leaves and pebbles over the ground of `rect`. */
export function strewLitter(ground: Sprite, rect: Bounds, survey: Survey, styles: readonly Paints[]): void {
  const { surface, width, noise } = survey;
  const first = (edge: number): number => Math.floor((edge - REACH) / SPACING);
  for (let row = first(rect.top); row * SPACING < rect.top + rect.height + REACH; row++) {
    for (let column = first(rect.left); column * SPACING < rect.left + rect.width + REACH; column++) {
      const worldX = Math.floor((column + hashPoint(column, row, 1)) * SPACING);
      const worldY = Math.floor((row + hashPoint(column, row, 2)) * SPACING);
      const x = worldX - rect.left;
      const y = worldY - rect.top;
      if (x < -REACH || y < -REACH || x >= rect.width + REACH || y >= rect.height + REACH) continue;
      const at = pixelAt(survey, worldX, worldY);
      const under = surface[at];
      if (surface[at + REACH * (width + 1)] !== under || surface[at - REACH * (width + 1)] !== under)
        continue;

      const luck = hashPoint(column, row, 3);
      const paints = styles[styleAt(survey, at, worldX, worldY)];
      const isGreen = under === Surface.ground && isGrassy(paints, drifts(survey, worldX, worldY));
      const bloom = noise.broad[texel(worldY + 70, worldX)];
      if (isGreen && paints.flowers.length > 0 && bloom > 0.26 && luck > 0.55) {
        const kind = Math.floor(hashPoint(worldX >> 6, worldY >> 6) * paints.flowers.length);
        flower(ground, x, y, paints.flowers[kind]);
      } else if (isGreen) {
        growth(ground, x, y, paints, luck, noise.broad[texel(worldX + 128, worldY)]);
      } else if (under === Surface.road ? luck < 0.25 : luck < 0.1) {
        if (under === Surface.ground || under === Surface.road || under === Surface.shore)
          pebble(ground, x, y);
      }
    }
  }
}
