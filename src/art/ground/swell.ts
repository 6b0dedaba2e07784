import type { Bounds } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { leastBy, type Point } from '../../core/maths.ts';
import type { Area } from '../../world/world.ts';
import { CLEAR, type Colour, colour, shaded } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { pixelAt, type Survey, surveyGround } from './survey.ts';
import { texel } from './textures.ts';
import { Surface, type Tiles, tileUnder } from './tiles.ts';
import { BANK_HEIGHT, depthAt } from './water.ts';

export const SWELL_FRAMES = 8;

/** In pixels: how far foam draws back from the water's edge, and how far it runs up a beach. */
const EBB = 6;
const WASH = 4;
/** One streak starts in each square of this many pixels, and ends within `STREAK_REACH` of it. */
const STREAK_SPACING = 13;
const STREAK_REACH = 24;
/** In tiles. Water that is any wider is a lake, and has no current. */
const WIDEST_RIVER = 6;
const FOAM = colour('water', 5);
/** Rivers run south or east. Each course is at right angles to the one two further on. */
const COURSES = [
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
];

const isAfloat = (surface: number): boolean => surface === Surface.water || surface === Surface.planks;

/** Whether a pixel shows water, and not the bank or the bridge above it. */
function isOpenWater({ surface, toTop, width }: Survey, at: number): boolean {
  if (surface[at] !== Surface.water) return false;
  if (toTop[at] > BANK_HEIGHT) return true;
  const above = surface[at - toTop[at] * width];
  return above === Surface.shore || above === Surface.cliff;
}

/** Pixels to the nearest one that passes a test, looking eight ways. */
function gapTo({ width }: Survey, at: number, most: number, test: (at: number) => boolean): number {
  for (let gap = 1; gap <= most; gap++) {
    const slant = Math.round(gap * 0.7);
    for (const step of [gap, gap * width, slant * (width + 1), slant * (width - 1)])
      if (test(at + step) || test(at - step)) return gap;
  }
  return Number.POSITIVE_INFINITY;
}

/** From 0 as a wave breaks to 1 when it has drawn right back. It travels along the shore. */
function ebbAt({ noise }: Survey, x: number, y: number, frame: number): number {
  const turn = frame / SWELL_FRAMES + noise.broad[texel(x >> 1, y >> 1)] * 0.9;
  return 0.5 + 0.5 * Math.cos(turn * 2 * Math.PI);
}

function washAt(survey: Survey, at: number, x: number, y: number): ((frame: number) => Colour) | null {
  const inland = gapTo(survey, at, WASH, (other) => survey.surface[other] === Surface.water);
  if (inland > WASH) return null;
  return (frame) => {
    const reach = Math.round((1 - ebbAt(survey, x, y, frame) * 1.7) * WASH);
    return inland > reach ? CLEAR : shaded(FOAM, inland === reach ? 0 : -1);
  };
}

function wavesAt(survey: Survey, at: number, x: number, y: number, still: Colour): (frame: number) => Colour {
  const { noise, surface, tiles } = survey;
  const here = texel(x, y);
  const depth = depthAt(tiles, x, y);
  const isShore = (other: number): boolean =>
    surface[other] !== Surface.planks && !isOpenWater(survey, other);
  const offshore = depth < 1.5 ? gapTo(survey, at, EBB, isShore) : Number.POSITIVE_INFINITY;
  return (frame) => {
    if (offshore <= EBB) {
      const ebb = ebbAt(survey, x, y, frame);
      const isFoam = offshore === Math.round(1 + ebb * (EBB - 1)) && noise.medium[here] > ebb * 0.4 - 0.45;
      return isFoam ? shaded(still, 2) : CLEAR;
    }
    const roller = (depth * 0.9 + noise.broad[here] * 0.5 + frame / SWELL_FRAMES) % 1;
    const isCrest = depth < 2.9 && roller < 0.06 && noise.medium[texel(x >> 1, y >> 1)] > depth * 0.1 - 0.15;
    return isCrest && !Number.isInteger(depth) ? shaded(still, 1) : CLEAR;
  };
}

/** The way that a river runs through a tile, or nothing where the water is still. */
function currentAt(tiles: Tiles, tile: number): Point | undefined {
  const spans = COURSES.map(({ x, y }) => {
    let span = 1;
    for (const step of [y * tiles.width + x, -y * tiles.width - x])
      for (let out = 1; out <= 5 && isAfloat(tiles.surface[tile + out * step]); out++) span++;
    return span * Math.hypot(x, y);
  });
  const across = leastBy(spans.keys(), (course) => spans[course]) as number;
  const along = (across + 2) % COURSES.length;
  return spans[across] <= WIDEST_RIVER && spans[along] > WIDEST_RIVER + 2 ? COURSES[along] : undefined;
}

/** Streaks race down a river. On still water they swell, drift a little and sink. */
function addStreaks(frames: Sprite[], ground: Sprite, rect: Bounds, survey: Survey): void {
  const first = (edge: number): number => Math.floor((edge - STREAK_REACH) / STREAK_SPACING);
  for (let row = first(rect.top); row * STREAK_SPACING < rect.top + rect.height; row++) {
    for (
      let column = first(rect.left);
      column * STREAK_SPACING < rect.left + rect.width + STREAK_REACH;
      column++
    ) {
      const startX = Math.floor((column + hashPoint(column, row, 1)) * STREAK_SPACING);
      const startY = Math.floor((row + hashPoint(column, row, 2)) * STREAK_SPACING);
      const tile = tileUnder(survey.tiles, startX, startY);
      if (!isAfloat(survey.tiles.surface[tile])) continue;
      const current = currentAt(survey.tiles, tile);
      const way = current ?? COURSES[0];
      const birth = Math.floor(hashPoint(column, row, 3) * SWELL_FRAMES);
      for (const [age, length] of (current ? [1, 3, 4, 5, 5, 4, 3, 1] : [2, 4, 6, 6, 4, 2]).entries()) {
        for (let along = 0; along < length; along++) {
          const travelled = (current ? age * 2 : age >> 1) + along - (length >> 1) + 3;
          const [x, y] = [startX + way.x * travelled, startY + way.y * travelled];
          const still = ground.get(x - rect.left, y - rect.top);
          if (still && isOpenWater(survey, pixelAt(survey, x, y)))
            frames[(birth + age) % SWELL_FRAMES].set(x - rect.left, y - rect.top, shaded(still, 1));
        }
      }
    }
  }
}

/** A loop of foam, waves and currents to lay over `ground`, which is `rect` of an area. Dry land has no frames. */
export function paintSwell(area: Area, rect: Bounds, ground: Sprite): Sprite[] {
  const survey = surveyGround(area, rect);
  if (!survey.surface.includes(Surface.water)) return [];
  const frames = Array.from({ length: SWELL_FRAMES }, () => new Sprite(rect.width, rect.height));
  for (let y = rect.top, pixel = 0; y < rect.top + rect.height; y++) {
    for (let x = rect.left, at = pixelAt(survey, x, y); x < rect.left + rect.width; x++, at++, pixel++) {
      const wash = survey.surface[at] === Surface.shore ? washAt(survey, at, x, y) : null;
      const paintAt = isOpenWater(survey, at) ? wavesAt(survey, at, x, y, ground.pixels[pixel]) : wash;
      if (!paintAt) continue;
      for (let frame = 0; frame < SWELL_FRAMES; frame++) frames[frame].pixels[pixel] = paintAt(frame);
    }
  }
  addStreaks(frames, ground, rect, survey);
  return frames;
}
