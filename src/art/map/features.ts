import { centreOf, contains, tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { distance, type Point } from '../../core/maths.ts';
import { type Formula, type GroundStyle, propPicture, type Scenery } from '../../pack/scenery.ts';
import { Terrain } from '../../world/terrain.ts';
import type { Area } from '../../world/world.ts';
import type { SymbolName } from './symbols.ts';

/** A symbol, with its foot in tiles. */
export interface Feature extends Point {
  symbol: SymbolName;
  size: number;
}

const BUILT: Partial<Record<Formula, SymbolName>> = {
  cottage: 'house',
  hut: 'house',
  inn: 'house',
  crypt: 'house',
  tent: 'tent',
  windmill: 'tower',
  chapel: 'tower',
  tower: 'tower',
  lighthouse: 'tower',
  palace: 'castle',
  manor: 'castle',
  'cave-mouth': 'cave',
  column: 'pillar',
  'broken-column': 'pillar',
  obelisk: 'pillar',
  shrine: 'pillar',
  tomb: 'grave',
};

const WILD: Partial<Record<Formula, SymbolName>> = {
  tree: 'tree',
  willow: 'tree',
  'fruit-tree': 'tree',
  pine: 'pine',
  cypress: 'pine',
  'dead-tree': 'snag',
  palm: 'palm',
  cactus: 'cactus',
  spire: 'hill',
};

/** The tiles that a symbol keeps clear around its foot, if not the usual. */
const ROOM: Partial<Record<SymbolName, number>> = {
  castle: 5,
  mountain: 2.9,
  hill: 2,
  dune: 2.6,
  marsh: 2,
  tuft: 2.2,
  furrow: 0.7,
  grave: 1,
};
const USUAL_ROOM = 1.45;
const DOT_SPACING = 1.5;

/** Hands out room on the land, first come first served. */
function plotsOn(land: Area): (at: Point, room: number) => boolean {
  const taken = new Uint8Array(land.terrain.length);
  return (at, room) => {
    const tiles: number[] = [];
    for (let y = at.y - Math.floor(room); y <= at.y + room; y++) {
      for (let x = at.x - Math.floor(room); x <= at.x + room; x++) {
        if (contains(land, x, y) && distance(at, { x, y }) <= room) tiles.push(tileAt(land, x, y));
      }
    }
    if (taken[tileAt(land, at.x, at.y)] || tiles.filter((tile) => taken[tile]).length > tiles.length / 4)
      return false;
    for (const tile of tiles) taken[tile] = 1;
    return true;
  };
}

function symbolOfTile(land: Area, tile: number, { pattern, water }: GroundStyle): SymbolName | null {
  const terrain = land.terrain[tile];
  if (terrain === Terrain.field) return 'furrow';
  if (terrain === Terrain.cliff) {
    const isMassif = [-2, 2, -3 * land.width].every((step) => land.terrain[tile + step] === Terrain.cliff);
    return isMassif ? 'mountain' : 'hill';
  }
  if (terrain !== Terrain.ground && terrain !== Terrain.thicket) return null;
  if (pattern === 'dunes') return 'dune';
  if (/^(teal|bog)/.test(water)) return 'marsh';
  return terrain === Terrain.thicket ? 'tree' : 'tuft';
}

/** What a map-maker would draw of the land, from north to south. Buildings get room first, and grass last. */
export function featuresOf(land: Area, styles: readonly GroundStyle[], scenery: Scenery): Feature[] {
  const claim = plotsOn(land);
  const features: Feature[] = [];
  const place = (symbol: SymbolName, { x, y }: Point, size: number): void => {
    if (claim({ x, y }, (ROOM[symbol] ?? USUAL_ROOM) * size)) features.push({ symbol, x, y, size });
  };
  const placeProps = (symbols: typeof BUILT, size: number): void => {
    for (const prop of land.props) {
      const { formula } = propPicture(scenery, prop.kind);
      const symbol = formula && symbols[formula];
      if (symbol) place(symbol, { x: prop.x, y: prop.y - 0.5 }, size);
    }
  };
  const placeTiles = (wanted: readonly SymbolName[], share: number): void => {
    for (let tile = 0; tile < land.terrain.length; tile++) {
      if (land.terrain[tile] === Terrain.water || hashPoint(tile, 0) > share) continue;
      const symbol = symbolOfTile(land, tile, styles[land.ground[tile]]);
      if (symbol && wanted.includes(symbol))
        place(symbol, centreOf(land, tile), 0.9 + hashPoint(tile, 1) * 0.45);
    }
  };
  placeProps(BUILT, 1.25);
  placeTiles(['mountain'], 0.2);
  placeProps(WILD, 1.15);
  placeTiles(['furrow'], 1);
  placeTiles(['hill', 'tree', 'marsh', 'dune'], 0.12);
  placeTiles(['tuft'], 0.03);
  return features.sort((one, other) => one.y - other.y);
}

/** Evenly spaced points down the middle of every road. */
export function roadDots(land: Area): Point[] {
  const isRoad = (tile: number): boolean =>
    land.terrain[tile] === Terrain.road || land.terrain[tile] === Terrain.planks;
  const around = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * land.width + across));
  const dots = new Map<number, Point>();
  for (let tile = 0; tile < land.terrain.length; tile++) {
    if (!isRoad(tile)) continue;
    const near = around
      .map((step) => tile + step)
      .filter(isRoad)
      .map((each) => centreOf(land, each));
    const dot = { x: 0, y: 0 };
    for (const { x, y } of near)
      Object.assign(dot, { x: dot.x + x / near.length, y: dot.y + y / near.length });
    const isCrowded = around.some((first) =>
      around.some((second) => {
        const other = dots.get(tile + first + second);
        return other && distance(other, dot) < DOT_SPACING;
      }),
    );
    if (!isCrowded) dots.set(tile, dot);
  }
  return [...dots.values()];
}
