import { type Bounds, centreOf, forEachBeside } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { footprintOf, kindOf, type PropKinds } from '../props.ts';
import { isPassable } from '../terrain.ts';
import type { Area, Spot } from '../world.ts';

/** What the builder notes about a tile. */
export const Flag = {
  /** A prefab decided it. */
  planned: 1,
  /** Nothing may stand on it or hide it. */
  kept: 2,
  /** A tall prop hides it. */
  hidden: 4,
  /** It parts a region from land that it is not linked to, so it is never opened. */
  seam: 8,
  /** A door or a gate, which no other walk may cross. */
  barred: 16,
  /** A prop, a person or a thing is on it. */
  taken: 32,
  /** It is on the way to something, so no thicket or cliff may spread over it. */
  trodden: 64,
  /** It was a border until a later era's link opened it, so nothing from before stands on or beside it. */
  breached: 128,
} as const;

/** An area while it is being built. */
export interface Sheet extends Area {
  index: number;
  flags: Uint8Array;
}

/** Changes no value. A whole number read from a point is held as a fraction, which is boxed at each call. */
export const whole = (value: number): number => value | 0;

export function blankSheet(index: number, region: number | null, bounds: Bounds, terrain: number): Sheet {
  const { left, top, width, height } = bounds;
  const size = width * height;
  // Spelt out in full, here and in `finishSheet`: code that meets areas of many hidden classes runs at half speed.
  return {
    left: whole(left),
    top: whole(top),
    width: whole(width),
    height: whole(height),
    index,
    region,
    terrain: new Uint8Array(size).fill(terrain),
    ground: new Uint8Array(size),
    solid: new Uint8Array(size).fill(1),
    flags: new Uint8Array(size),
    props: [],
    house: undefined,
  };
}

export function finishSheet({
  left,
  top,
  width,
  height,
  region,
  terrain,
  ground,
  solid,
  props,
  house,
}: Sheet): Area {
  return { left, top, width, height, region, terrain, ground, solid, props, house };
}

export const spotOf = (sheet: Sheet, tile: number): Spot => ({ area: sheet.index, ...centreOf(sheet, tile) });

export const columnOf = (bounds: Bounds, tile: number): number => bounds.left + (tile % bounds.width);

export const rowOf = (bounds: Bounds, tile: number): number => bounds.top + Math.floor(tile / bounds.width);

export const isOpen = (sheet: Sheet, tile: number): boolean =>
  sheet.solid[tile] === 0 && (sheet.flags[tile] & Flag.barred) === 0;

export function setTerrain(sheet: Sheet, tile: number, terrain: number): void {
  sheet.terrain[tile] = terrain;
  sheet.solid[tile] = isPassable(terrain) ? 0 : 1;
}

export const grown = ({ left, top, width, height }: Bounds, margin: number): Bounds => ({
  left: left - margin,
  top: top - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export function boundsAround(parts: readonly Bounds[]): Bounds {
  const left = Math.min(...parts.map((part) => part.left));
  const top = Math.min(...parts.map((part) => part.top));
  const right = Math.max(...parts.map((part) => part.left + part.width));
  const bottom = Math.max(...parts.map((part) => part.top + part.height));
  return { left, top, width: right - left, height: bottom - top };
}

const overlapOf = (one: Bounds, other: Bounds): Record<'left' | 'top' | 'right' | 'bottom', number> => ({
  left: whole(Math.max(one.left, other.left)),
  top: whole(Math.max(one.top, other.top)),
  right: whole(Math.min(one.left + one.width, other.left + other.width)),
  bottom: whole(Math.min(one.top + one.height, other.top + other.height)),
});

/** Whether `test` holds for any tile of `part` that is on the sheet. */
export function someTile(
  sheet: Bounds,
  part: Bounds,
  test: (tile: number, x: number, y: number) => boolean,
): boolean {
  const { left, top, right, bottom } = overlapOf(sheet, part);
  for (let y = top; y < bottom; y++) {
    const row = (y - sheet.top) * sheet.width - sheet.left;
    for (let x = left; x < right; x++) if (test(row + x, x, y)) return true;
  }
  return false;
}

export function forEachTile(
  sheet: Bounds,
  part: Bounds,
  visit: (tile: number, x: number, y: number) => void,
): void {
  const { left, top, right, bottom } = overlapOf(sheet, part);
  for (let y = top; y < bottom; y++) {
    const row = (y - sheet.top) * sheet.width - sheet.left;
    for (let x = left; x < right; x++) visit(row + x, x, y);
  }
}

/** Sets bits in one of a sheet's layers, all over `part`. */
export function mark(sheet: Bounds, part: Bounds, layer: Uint8Array, bits: number): void {
  const { left, top, right, bottom } = overlapOf(sheet, part);
  for (let y = top; y < bottom; y++) {
    const row = (y - sheet.top) * sheet.width - sheet.left;
    for (let x = left; x < right; x++) layer[row + x] |= bits;
  }
}

export const hasFlag = (sheet: Sheet, part: Bounds, flags: number): boolean =>
  someTile(sheet, part, (tile) => (sheet.flags[tile] & flags) !== 0);

/** A prop at the place where it would stand. */
export interface Standing {
  kind: string;
  blocks: boolean;
  footprint: Bounds;
  /** The tiles that its picture hides. */
  behind: Bounds;
  /** Left to chance if not given. */
  variant?: number;
}

/** A prop with the north-west corner of its footprint on a tile. */
export function standing(props: PropKinds, name: string, x: number, y: number, variant?: number): Standing {
  const kind = kindOf(props, name);
  const { width, height } = footprintOf(kind);
  const [wide, deep] = kind.hides;
  return {
    kind: name,
    variant,
    blocks: kind.size[0] > 0,
    footprint: { left: x, top: y, width, height },
    behind: { left: x + Math.floor((width - wide) / 2), top: y - deep, width: wide, height: deep },
  };
}

export const hidesKept = (sheet: Sheet, { behind }: Standing): boolean => hasFlag(sheet, behind, Flag.kept);

export const VARIANTS = 1000;
/** In pixels, at 16 to a tile. */
const MOST_STRAY = 4;

export function addProp(sheet: Sheet, prop: Standing, random: Random, isLoose: boolean): void {
  const { kind, blocks, footprint, behind } = prop;
  const strayX = isLoose ? random.whole(-MOST_STRAY, MOST_STRAY) / 16 : 0;
  const strayY = isLoose ? random.whole(1, 1 + MOST_STRAY) / 16 : 0;
  sheet.props.push({
    kind,
    variant: prop.variant ?? random.below(VARIANTS),
    x: footprint.left + footprint.width / 2 + strayX,
    y: footprint.top + footprint.height - strayY,
  });
  mark(sheet, footprint, sheet.flags, Flag.taken);
  if (blocks) mark(sheet, footprint, sheet.solid, 1);
  mark(sheet, behind, sheet.flags, Flag.hidden);
}

/** Steps from a tile to those near it, nearest first. It costs the same in a world of any size. */
export function walkFrom(
  sheet: Bounds,
  start: number,
  canEnter: (tile: number) => boolean,
  mostSteps = Number.POSITIVE_INFINITY,
): Map<number, number> {
  const reached = new Map([[start, 0]]);
  for (const [tile, steps] of reached) {
    if (steps >= mostSteps) break;
    forEachBeside(sheet, tile, (beside) => {
      if (!reached.has(beside) && canEnter(beside)) reached.set(beside, steps + 1);
    });
  }
  return reached;
}
