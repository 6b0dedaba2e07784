import { flood } from '../../core/grid.ts';
import { eraOf } from '../graph.ts';
import { Terrain } from '../terrain.ts';
import { type Country, forEachLandTile } from './country.ts';
import { fitsRoad, type Roads } from './roads.ts';
import { Flag, type Sheet, setTerrain, walkFrom } from './sheet.ts';

/** Land that is cut off is worth a footbridge or a cutting from this many tiles. */
const WORTH_REACHING = 45;
/** A cliff needs this many tiles from north to south to show a face. */
const CLIFF_DEPTH = 3;

/** Joins large stretches of an era's land that water or rock cut off. */
export function joinPockets(country: Country, roads: Roads, hubs: readonly number[], era: number): void {
  const { sheet, owner, plots } = country;
  const isClear = (tile: number): boolean => !sheet.solid[tile];
  const seen = flood(sheet, hubs, isClear);
  forEachLandTile(country, (tile) => {
    if (!isClear(tile) || seen[tile] >= 0 || eraOf(plots[owner[tile]].region) !== era) return;
    const pocket = [...walkFrom(sheet, tile, (beside) => isClear(beside) && seen[beside] < 0).keys()];
    for (const each of pocket) seen[each] = 0;
    if (pocket.length < WORTH_REACHING || sheet.flags[tile] & Flag.planned) return;
    const start = pocket
      .slice(pocket.length >> 1)
      .find((block) => fitsRoad(country, plots[owner[block]], block));
    if (start !== undefined)
      roads.layIfItFits(plots[owner[start]], start, hubs[owner[start]], Terrain.ground);
  });
}

/** Lets whatever cannot be walked to grow over, so that all that looks open is. */
export function fillPockets(country: Country, hubs: readonly number[]): void {
  const { sheet } = country;
  const isClear = (tile: number): boolean => !sheet.solid[tile];
  const reached = flood(sheet, hubs, isClear);
  forEachLandTile(country, (tile) => {
    if (!isClear(tile) || reached[tile] >= 0) return;
    const keepsItsLook = sheet.flags[tile] & Flag.planned || sheet.terrain[tile] === Terrain.shore;
    if (keepsItsLook) sheet.solid[tile] = 1;
    else setTerrain(sheet, tile, Terrain.thicket);
  });
}

/** If a cliff too shallow to show a face has its northern edge at `tile`, turns it to `terrain`. */
export function wearAwayLedge(sheet: Sheet, tile: number, terrain: number): void {
  const isCliff = (down: number): boolean => sheet.terrain[tile + down * sheet.width] === Terrain.cliff;
  if (!isCliff(0) || isCliff(-1)) return;
  let depth = 1;
  while (depth < CLIFF_DEPTH && isCliff(depth)) depth++;
  if (depth === CLIFF_DEPTH) return;
  for (let down = 0; down < depth; down++) setTerrain(sheet, tile + down * sheet.width, terrain);
}
