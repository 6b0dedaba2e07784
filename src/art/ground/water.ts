import { hashPoint } from '../../core/hash.ts';
import { lerp } from '../../core/maths.ts';
import { CLEAR, type Colour, colour, shaded } from '../palette.ts';
import type { Shader, Survey } from './survey.ts';
import { texel } from './textures.ts';
import { Surface, type Tiles, tileUnder } from './tiles.ts';

/** Far from land, all waters are one. */
export const OPEN_SEA = colour('water', 1);

const BANK = colour('dirt', 2);
export const BANK_HEIGHT = 5;
const TIMBER = colour('wood', 3);

const depthOf = (tiles: Tiles, tile: number): number =>
  tiles.surface[tile] === Surface.water ? tiles.depth[tile] : 0;

/** In tiles from the land, rising smoothly. */
export function depthAt(tiles: Tiles, x: number, y: number): number {
  const tile = tileUnder(tiles, x - 8, y - 8);
  const across = ((x - 8) & 15) / 16;
  const below = tile + tiles.width;
  const upper = lerp(depthOf(tiles, tile), depthOf(tiles, tile + 1), across);
  const lower = lerp(depthOf(tiles, below), depthOf(tiles, below + 1), across);
  return lerp(upper, lower, ((y - 8) & 15) / 16);
}

const isLand = (surface: number): boolean => surface !== Surface.water && surface !== Surface.planks;

function landWithin({ surface, width }: Survey, at: number, reach: number, bank: number): boolean {
  return (
    isLand(surface[at + reach]) ||
    isLand(surface[at - reach]) ||
    isLand(surface[at + reach * width]) ||
    isLand(surface[at - (reach + bank) * width])
  );
}

export const water: Shader = (survey, at, x, y, paints) => {
  const { surface, toTop, width, noise, tiles } = survey;
  const drop = toTop[at];
  const above = drop <= 10 ? surface[at - drop * width] : Surface.water;
  const bank = above === Surface.shore || above === Surface.cliff ? 0 : BANK_HEIGHT;
  if (above === Surface.planks) {
    if (drop <= 3) return shaded(TIMBER, drop === 3 ? -3 : -2);
    const isPile = (x & 15) >= 6 && (x & 15) <= 9 && drop < 8;
    return isPile ? shaded(TIMBER, (x & 15) === 6 ? -1 : -2) : shaded(paints.water, drop < 9 ? -2 : -1);
  }
  if (drop <= bank) {
    if (drop === bank) return shaded(paints.water, -2);
    return shaded(BANK, drop === 1 || drop === bank - 1 || hashPoint(x >> 1, 0) > 0.65 ? -1 : 0);
  }
  const depth = depthAt(tiles, x, y);
  const here = texel(x, y);
  if (depth < 1.6) {
    if (landWithin(survey, at, 1, bank)) return shaded(paints.water, noise.medium[here] > -0.15 ? 2 : 1);
    if (landWithin(survey, at, 3, bank)) return shaded(paints.water, 1);
  }
  const sounding = depth + noise.streaks[here] * 0.55 + noise.broad[here] * depth * 0.25;
  const isRipple = (y & 3) === 0 && noise.streaks[texel(x, y * 3)] > 0.42;
  const body = shaded(paints.water, sounding > 4.1 ? -2 : -Number(sounding > 1.5));
  return shaded(body, Number(isRipple));
};

/** How much a line through a tile looks like the way that its planks lead: long, and ending on land. */
function leading({ surface }: Tiles, tile: number, step: number): number {
  let score = 0;
  for (let way = -step; way <= step; way += 2 * step) {
    let reach = 1;
    while (reach < 7 && surface[tile + reach * way] === Surface.planks) reach++;
    if (surface[tile + reach * way] !== Surface.water) score += 4 + reach;
  }
  return score;
}

const RAIL_SHADES = [-3, 2, 1, -2];

/** The rail on a side of the tile that meets water, or CLEAR. `step` leads to the next tile across. */
function rail(tiles: Tiles, tile: number, step: number, along: number, across: number): Colour {
  const nearSide = (across & 15) < 8;
  const fromSide = nearSide ? across & 15 : 15 - (across & 15);
  if (fromSide > 4 || tiles.surface[tile + (nearSide ? -step : step)] !== Surface.water) return CLEAR;
  const post = (along & 15) - 6;
  if (post >= 0 && post < 4) return shaded(TIMBER, fromSide % 4 === 0 || post === 3 ? -3 : 2 - post);
  return fromSide < 4 ? shaded(TIMBER, RAIL_SHADES[nearSide ? fromSide : 3 - fromSide]) : CLEAR;
}

export const planks: Shader = ({ tiles }, _at, x, y) => {
  const tile = tileUnder(tiles, x, y);
  const edging = rail(tiles, tile, tiles.width, x, y) || rail(tiles, tile, 1, y, x);
  if (edging) return edging;
  const eastward = leading(tiles, tile, 1) > leading(tiles, tile, tiles.width);
  const along = eastward ? x : y;
  const isNail = ((eastward ? y : x) & 15) === 6 && (along & 7) === 1;
  if ((along & 3) === 3 || isNail) return shaded(TIMBER, -1);
  return shaded(TIMBER, Number(hashPoint(along >> 2, 7) > 0.45));
};
