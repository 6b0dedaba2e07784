import { tileAt } from '../../core/grid.ts';
import { Random } from '../../core/random.ts';
import { buildInterior } from '../tiling/interior.ts';
import type { Premises } from '../tiling/outdoors.ts';
import { Flag, type Sheet, spotOf } from '../tiling/sheet.ts';
import { tilesMarked } from '../tiling/stamp.ts';
import type { Door, Spot } from '../world.ts';
import type { Works } from './works.ts';

/** The way in from an outdoor tile, and the way back to the tile south of it. */
export const doorsBetween = (outdoors: Sheet, door: number, inside: Sheet, exit: number): Door[] => [
  { at: spotOf(outdoors, door), to: spotOf(inside, exit - inside.width) },
  { at: spotOf(inside, exit), to: spotOf(outdoors, door + outdoors.width) },
];

/** Gives each house on a plot a room. Its door is in its own wall, so that nobody goes in by walking past. */
export function openHouses(works: Works, { plot, stamping }: Premises): { doors: Door[]; caches: Spot[] } {
  const { sheet: outdoors, land, seed, owner } = works.country;
  const doors: Door[] = [];
  const caches: Spot[] = [];
  const furnished = new Set<string>();
  for (const { kind, x, y } of outdoors.props) {
    const door = tileAt(outdoors, x, Math.ceil(y) - 1);
    const doorstep = door + outdoors.width;
    const house = owner[door] === plot.index && land.designer.houses[kind];
    if (!house || outdoors.solid[doorstep]) continue;

    const random = new Random(seed, 'house', x, y);
    const unlike = house.rooms.filter((room) => !furnished.has(room));
    const room = random.pick(unlike.length > 0 ? unlike : house.rooms);
    furnished.add(room);
    const style = { ...house, walls: 'wall' as const, halls: [room], chambers: [] };
    const order = { style, area: works.sheets.length, region: plot.index, chambers: 0 };
    const { sheet, rooms, exit } = buildInterior(land, order, random, { ...stamping, random });
    sheet.ground.fill(works.groundOf(house.ground));
    sheet.house = { x, y };
    works.sheets.push(sheet);

    outdoors.solid[door] = 0;
    outdoors.flags[door] |= Flag.barred;
    outdoors.flags[doorstep] |= Flag.kept;
    doors.push(...doorsBetween(outdoors, door, sheet, exit));
    caches.push(...tilesMarked(rooms[0], 'chest').map((tile) => spotOf(sheet, tile)));
  }
  return { doors, caches };
}
