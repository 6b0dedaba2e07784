import { hashPoint } from '../../core/hash.ts';
import { Terrain } from '../terrain.ts';
import { type Country, forEachLandTile } from './country.ts';
import { TileDice } from './dice.ts';
import { noiseOf, shareOf } from './noise.ts';
import { addProp, Flag, hidesKept, type Sheet, standing } from './sheet.ts';

/** The share of trees that are not of their grove's kind. */
const STRAYS = 0.3;
/** The share of trees left out far from open land, where the painted canopy does their work. */
const THINNING = 0.45;
const IN_SIGHT = [4, 8];

/** Stands trees on every thicket, and lines its edge with undergrowth so that no gap looks like a way in. */
export function plantThickets(country: Country): void {
  const { seed, sheet, land, plots, likeness } = country;
  const groves = noiseOf(seed, 'groves', 19);
  const random = new TileDice(seed, 'thickets');
  forEachLandTile(country, (tile, x, y) => {
    random.moveTo(x, y);
    if (sheet.terrain[tile] !== Terrain.thicket || sheet.flags[tile] & Flag.taken) return;
    const { trees, undergrowth } = plots[likeness[tile]].environment;
    const isEdge = isNearOpenLand(sheet, tile, 1);
    if (holdsTree(x, y)) {
      if (!isEdge && !IN_SIGHT.some((reach) => isNearOpenLand(sheet, tile, reach)) && random.chance(THINNING))
        return;
      const grove = Math.floor(shareOf(groves(x, y)) * trees.length);
      const tree = standing(land.props, random.chance(STRAYS) ? random.pick(trees) : trees[grove], x, y);
      if (!hidesKept(sheet, tree)) {
        addProp(sheet, tree, random, true);
        return;
      }
    }
    if (isEdge) addProp(sheet, standing(land.props, random.pick(undergrowth), x, y), random, true);
  });
}

/** One tile in each two-by-two block, with alternate columns of blocks set lower, so that no rows show. */
function holdsTree(x: number, y: number): boolean {
  const lowered = y + ((x >> 1) & 1);
  return (lowered & 1) === 0 && (x & 1) === (hashPoint(x >> 1, lowered) < 0.3 ? 1 : 0);
}

function isNearOpenLand({ solid, width }: Sheet, tile: number, reach: number): boolean {
  return (
    solid[tile - reach] === 0 ||
    solid[tile + reach] === 0 ||
    solid[tile - reach * width] === 0 ||
    solid[tile + reach * width] === 0
  );
}
