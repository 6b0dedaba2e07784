import { type Bounds, tileAt } from '../../core/grid.ts';
import type { Avenue } from '../designer.ts';
import { Terrain } from '../terrain.ts';
import { type Country, forEachLandTile } from './country.ts';
import { TileDice } from './dice.ts';
import { sealsNothing } from './scatter.ts';
import { addProp, Flag, grown, hidesKept, type Sheet, someTile, standing } from './sheet.ts';

/** Open tiles between a road and what lines it, so that there is room to step aside. */
const VERGE = 1;
/** A tall prop stands up to this much further back, if it would hide the road. */
const MOST_SETBACK = 1;

/** Lines the roads with each environment's evenly spaced trees, lamps and lengths of fence. */
export function plantAvenues(country: Country): void {
  const { seed, sheet, plots, likeness } = country;
  const random = new TileDice(seed, 'avenues');
  forEachLandTile(country, (tile, x, y) => {
    if (sheet.terrain[tile] !== Terrain.road) return;
    for (const avenue of plots[likeness[tile]].environment.avenues) {
      const isDue = (along: number): boolean => (along - avenue.offset) % avenue.every === 0;
      for (const side of [-1, 1]) {
        if (isDue(x)) plantBeside(country, avenue, x, y, 0, side, random);
        // Lengths of fence and hedge are drawn from west to east only.
        if (isDue(y) && avenue.length === 1) plantBeside(country, avenue, x, y, side, 0, random);
      }
    }
  });
}

function plantBeside(
  { sheet, land }: Country,
  { props, length }: Avenue,
  roadX: number,
  roadY: number,
  across: number,
  down: number,
  random: TileDice,
): void {
  if (sheet.terrain[tileAt(sheet, roadX + across, roadY + down)] !== Terrain.ground) return;
  random.moveTo(roadX, roadY);
  const kind = random.pick(props);
  for (let out = VERGE + 1; out <= VERGE + 1 + MOST_SETBACK; out++) {
    const [left, top] = [roadX + across * out - (length >> 1), roadY + down * out];
    const row = Array.from({ length }, (_, along) => standing(land.props, kind, left + along, top));
    if (!hasRoom(sheet, { left, top, width: length, height: 1 })) continue;
    if (row.some((prop) => hidesKept(sheet, prop))) continue;
    for (const prop of row) addProp(sheet, prop, random, false);
    return;
  }
}

/** Bare ground that touches no road, prefab or other prop. */
function hasRoom(sheet: Sheet, row: Bounds): boolean {
  const { terrain, flags } = sheet;
  const isUsed = (tile: number): boolean =>
    terrain[tile] !== Terrain.ground || (flags[tile] & (Flag.kept | Flag.hidden)) !== 0;
  const crowds = (tile: number): boolean =>
    terrain[tile] === Terrain.road || (flags[tile] & (Flag.planned | Flag.taken)) !== 0;
  return !someTile(sheet, row, isUsed) && !someTile(sheet, grown(row, 1), crowds) && sealsNothing(sheet, row);
}
