import { type Bounds, tileAt } from '../../core/grid.ts';
import type { ScatterRule } from '../designer.ts';
import { Terrain } from '../terrain.ts';
import { type Country, forEachLandTile } from './country.ts';
import { TileDice } from './dice.ts';
import { type Noise, noiseOf } from './noise.ts';
import { addProp, Flag, hidesKept, isOpen, type Sheet, type Standing, someTile, standing } from './sheet.ts';

type Footing = ScatterRule['on'];

/** The rows of a cliff that are its face, on which nothing stands. */
const FACE = 2;
/** Water plants keep within this many tiles of land. */
const SHALLOWS = 2;
/** Clumps lie where their noise is above this, and are that much denser. */
const CLUMP_LEVEL = 0.3;
const CLUMP_DENSITY = 12;
const UNTOUCHABLE = Flag.planned | Flag.kept | Flag.taken;

/** Strews each environment's small scenery over the land. */
export function scatter(country: Country): void {
  const { seed, sheet, land, plots, likeness } = country;
  const clumps = noiseOf(seed, 'clumps', 13);
  const random = new TileDice(seed, 'scatter');
  forEachLandTile(country, (tile, x, y) => {
    random.moveTo(x, y);
    const footing = sheet.flags[tile] & UNTOUCHABLE ? null : footingAt(sheet, tile);
    if (!footing) return;
    const rule = ruleFor(plots[likeness[tile]].environment.scatter, footing, random.next(), clumps, x, y);
    if (!rule) return;
    const prop = standing(land.props, random.pick(rule.props), x, y);
    if (fits(sheet, prop, tile)) addProp(sheet, prop, random, true);
  });
}

const touches = ({ terrain, width }: Sheet, tile: number, other: number, reach: number): boolean =>
  terrain[tile - reach] === other ||
  terrain[tile + reach] === other ||
  terrain[tile - reach * width] === other ||
  terrain[tile + reach * width] === other;

function footingAt(sheet: Sheet, tile: number): Footing | null {
  const { terrain, solid } = sheet;
  switch (terrain[tile]) {
    case Terrain.water:
      return touches(sheet, tile, Terrain.ground, SHALLOWS) && !touches(sheet, tile, Terrain.ground, 1)
        ? 'water'
        : null;
    case Terrain.cliff:
      return 'cliff';
    case Terrain.shore:
      return 'shore';
    case Terrain.ground:
      if (solid[tile]) return null;
      if (touches(sheet, tile, Terrain.water, 1)) return 'bank';
      if (touches(sheet, tile, Terrain.road, 1)) return 'verge';
      return touches(sheet, tile, Terrain.thicket, 1) ||
        touches(sheet, tile, Terrain.cliff, 1) ||
        touches(sheet, tile, Terrain.thicket, 2)
        ? 'edge'
        : 'ground';
    default:
      return null;
  }
}

function ruleFor(
  rules: readonly ScatterRule[],
  footing: Footing,
  roll: number,
  clumps: Noise,
  x: number,
  y: number,
): ScatterRule | undefined {
  let left = roll;
  for (let index = 0; index < rules.length; index++) {
    const { on, cover, clumped } = rules[index];
    if (on !== footing && !(on === 'ground' && footing === 'edge')) continue;
    // Each rule reads the noise somewhere else, so that their clumps differ.
    left -= clumped ? cover * CLUMP_DENSITY * Math.max(0, clumps(x + 97 * index, y) - CLUMP_LEVEL) : cover;
    if (left < 0) return rules[index];
  }
  return undefined;
}

function fits(sheet: Sheet, prop: Standing, corner: number): boolean {
  const { footprint } = prop;
  const terrain = sheet.terrain[corner];
  const differs = (tile: number): boolean => sheet.terrain[tile] !== terrain;
  if (someTile(sheet, footprint, (tile) => differs(tile) || (sheet.flags[tile] & UNTOUCHABLE) !== 0))
    return false;
  if (hidesKept(sheet, prop)) return false;
  if (terrain === Terrain.cliff) {
    const { left, top, width, height } = footprint;
    return !someTile(
      sheet,
      { left: left - 1, top: top - 1, width: width + 2, height: height + 2 + FACE },
      differs,
    );
  }
  return !prop.blocks || sealsNothing(sheet, footprint);
}

/** Whether the open tiles round a footprint form one unbroken run, so that any walk can go round it. */
export function sealsNothing(sheet: Sheet, { left, top, width, height }: Bounds): boolean {
  const legs = [
    [1, width],
    [sheet.width, height],
    [-1, width],
    [-sheet.width, height],
  ];
  let tile = tileAt(sheet, left - 1, top - 1);
  let changes = 0;
  for (const [stride, length] of legs) {
    for (let step = 0; step <= length; step++, tile += stride) {
      if (isOpen(sheet, tile) !== isOpen(sheet, tile + stride)) changes++;
    }
  }
  return changes <= 2;
}
