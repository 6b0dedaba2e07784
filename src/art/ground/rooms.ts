import { hashPoint } from '../../core/hash.ts';
import { type Colour, colour, shaded } from '../palette.ts';
import type { Shader } from './survey.ts';
import { texel } from './textures.ts';
import { inset, Surface, tileUnder } from './tiles.ts';

const WOOD = colour('wood', 3);
const GOLD = colour('gold', 3);
const DARK = colour('ink', 0);
const COPING = colour('ink', 3);
const BRAID = colour('blue', 1);

/** A remainder that keeps its rhythm across zero. */
const cycle = (value: number, period: number): number => ((value % period) + period) % period;

export const darkness: Shader = () => DARK;

export const paving: Shader = ({ noise }, _at, x, y, paints) => {
  if (paints.masonry === 'cobbles') return shaded(paints.paving, noise.cobbles[texel(x, y)]);
  if (paints.masonry === 'chequer') {
    const square = shaded(paints.paving, -(((x >> 4) + (y >> 4)) & 1));
    // A dark lozenge is let into each corner where four slabs meet.
    const fromCorner = Math.abs(((x + 8) & 15) - 7.5) + Math.abs(((y + 8) & 15) - 7.5);
    if (fromCorner < 3.5) return shaded(paints.paving, -2);
    return shaded(square, Number((x & 15) === 0 || (y & 15) === 0));
  }
  const course = y >> 3;
  const along = x + (course & 1) * 8;
  const luck = hashPoint(along >> 4, course);
  if ((y & 7) === 7 || (along & 15) === 15) return shaded(paints.paving, -1);
  if (luck < 0.1 && noise.cobbles[texel(x, y)] < 0) return shaded(paints.paving, -1);
  return shaded(paints.paving, Number(luck > 0.6 && ((y & 7) === 0 || (along & 15) === 0)));
};

export const boards: Shader = (_survey, _at, x, y) => {
  const course = Math.floor(y / 6);
  const along = x + Math.floor(hashPoint(course, 1) * 40);
  if (cycle(y, 6) === 5 || cycle(along, 40) === 0) return shaded(WOOD, -1);
  return shaded(WOOD, Number(cycle(y, 6) === 0 && hashPoint(Math.floor(along / 40), course) > 0.7));
};

export const carpet: Shader = ({ tiles }, _at, x, y, paints) => {
  const fromEdge = inset(tiles, x, y);
  if (fromEdge === 0) return shaded(paints.carpet, -1);
  if (fromEdge === 2 || fromEdge === 7) return GOLD;
  if (fromEdge < 7) return fromEdge > 3 && fromEdge < 6 && cycle(x + y, 6) < 2 ? shaded(GOLD, -1) : BRAID;
  const fromMotif = Math.abs((x & 15) - 8) + Math.abs((y & 15) - 8);
  if (fromMotif === 0) return shaded(GOLD, -1);
  return shaded(paints.carpet, Number(fromMotif === 3 || fromMotif === 15));
};

export const wallTop: Shader = ({ tiles }, _at, x, y) => {
  const fromEdge = inset(tiles, x, y);
  if (fromEdge > 6) return shaded(DARK, 1);
  return shaded(COPING, [-2, 1, 0, 0, 0, 0, -1][fromEdge]);
};

const WAINSCOT_HEIGHT = 18;

function papered(x: number, height: number, paper: Colour): Colour {
  if (height > 44) return shaded(WOOD, height - 47);
  if (height > WAINSCOT_HEIGHT) {
    const fromMotif = Math.abs(cycle(x, 12) - 6) + Math.abs(cycle(height + Math.floor(x / 12) * 6, 12) - 6);
    return shaded(paper, height > 41 ? -1 : Number(fromMotif === 2 || fromMotif === 0));
  }
  if (height > WAINSCOT_HEIGHT - 2) return shaded(WOOD, height - WAINSCOT_HEIGHT + 1);
  const across = x & 15;
  const inPanel = across > 1 && across < 14 && height > 4 && height < 15;
  if (height < 3 || (inPanel && (across === 2 || height === 14))) return shaded(WOOD, -2);
  return shaded(WOOD, inPanel && (across === 13 || height === 5) ? 0 : -1);
}

function dressed(x: number, height: number, stone: Colour): Colour {
  if (height > 43) return shaded(stone, [-2, (x & 3) < 2 ? 0 : -1, 0, 1, 1][height - 44]);
  if (height < 8) return shaded(stone, height === 7 ? 1 : height === 1 || (x & 31) === 0 ? -2 : -1);
  const course = Math.floor((height - 2) / 6);
  const along = x + (course & 1) * 8;
  if (height % 6 === 2 || (along & 15) === 0) return shaded(stone, -1);
  return shaded(stone, Number(height % 6 === 1 && hashPoint(along >> 4, course) > 0.4));
}

/** Plaster between posts, with a brace at the head of each. */
function timbered(x: number, height: number, plaster: Colour): Colour {
  const across = cycle(x + 2, 48);
  if (height > 43) return shaded(WOOD, height === 44 ? -2 : -1);
  if (height < 6) return shaded(WOOD, height === 5 ? 0 : height === 1 ? -2 : -1);
  if (across < 4) return shaded(WOOD, across === 0 ? 0 : across === 3 ? -2 : -1);
  if (Math.abs(Math.min(across - 3, 48 - across) - (height - 34)) < 1.5) return shaded(WOOD, -1);
  return shaded(plaster, height > 41 || across === 4 || hashPoint(x >> 1, height) > 0.97 ? -1 : 0);
}

const WALLINGS = { paper: papered, ashlar: dressed, timbered };

export const wallFace: Shader = ({ tiles, surface }, at, x, y, paints) => {
  let height = 16 - (y & 15);
  const tile = tileUnder(tiles, x, y);
  for (let below = tile + tiles.width; tiles.surface[below] === Surface.wallFace; below += tiles.width)
    height += 16;
  const behind = tiles.surface[tile - tiles.width];
  const isLow = behind !== Surface.wallFace && behind !== Surface.wall && behind !== Surface.void;
  if (isLow && (y & 15) < 5) return shaded(COPING, [-2, 1, 0, 0, -2][y & 15]);
  const paint = WALLINGS[paints.walling](x, height, paints.wall);
  const atCorner = surface[at - 1] !== Surface.wallFace || surface[at + 1] !== Surface.wallFace;
  return shaded(paint, atCorner ? -2 : 0);
};
