import { flood } from '../../core/grid.ts';
import { findPath } from '../../core/path.ts';
import { isPassable, Terrain } from '../terrain.ts';
import { bordersOf } from './borders.ts';
import { type Country, forEachLandTile } from './country.ts';
import { gapTo } from './layout.ts';
import { noiseOf } from './noise.ts';
import { Flag, isOpen, type Sheet, setTerrain } from './sheet.ts';
import { isWay } from './stamp.ts';

/** Nothing grows within this many steps of a road or a prefab. */
const VERGE = 2;
/** How many steps the edge of the open land wanders in and out. */
const WANDER = 4.5;
/** A place is hugged more closely than a road: this is its openness, and how fast that fades with distance. */
const SNUG = { openness: 3.5, fading: 0.5 };

/** Lets woods, rocks and water close in on the roads and places, so that every screen has a frame. */
export function closeIn(country: Country): void {
  const { seed, sheet, owner, plots } = country;
  const wander = noiseOf(seed, 'wander', 16);
  const borders = bordersOf(seed);
  const used: number[] = [];
  forEachLandTile(country, (tile) => {
    // A prefab's own woods, rocks and waters do not count, so that they run on into the land behind.
    if (sheet.flags[tile] & (Flag.trodden | Flag.kept | Flag.planned) && isPassable(sheet.terrain[tile]))
      used.push(tile);
  });
  const steps = flood(sheet, used, (tile) => owner[tile] >= 0);
  forEachLandTile(country, (tile, x, y) => {
    if (
      steps[tile] < 0 ||
      sheet.solid[tile] ||
      sheet.flags[tile] & Flag.planned ||
      isWay(sheet.terrain[tile])
    )
      return;
    const { environment, centrepiece, site } = plots[owner[tile]];
    const { openness, beach } = environment;
    const limit = centrepiece
      ? Math.min(openness, SNUG.openness + SNUG.fading * gapTo(site, x, y))
      : openness;
    const room = Math.max(limit - WANDER * wander(x, y), VERGE) - steps[tile];
    if (room >= beach) return;
    const border = borders(environment, x, y);
    if (room < 0) setTerrain(sheet, tile, border);
    else if (border === Terrain.water) setTerrain(sheet, tile, Terrain.shore);
  });
}

/** Keeps the shortest walk between two tiles open when the land closes in. Says whether there is one. */
export function keepWay(sheet: Sheet, from: number, to: number): boolean {
  const costOf = (tile: number): number => (isOpen(sheet, tile) ? 1 : Number.POSITIVE_INFINITY);
  const way = findPath(sheet, from, to, costOf);
  for (const tile of way ?? []) sheet.flags[tile] |= Flag.trodden;
  return way !== null;
}
