import { Random } from '../../core/random.ts';
import { type Formula, type PropPicture, propPicture, type Scenery } from '../../pack/scenery.ts';
import { swatch } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { burning, ruined } from './damage.ts';
import { manor, palace } from './estates.ts';
import * as furniture from './furniture.ts';
import { dryingNet, flowerBed, fruitTree, gazebo, washingLine } from './gardens.ts';
import * as homeware from './homeware.ts';
import { cottage, hut, inn, stall, tent } from './houses.ts';
import * as monuments from './monuments.ts';
import { bush, cactus, hedge, log, potted, toadstool } from './plants.ts';
import type { Painter } from './recipe.ts';
import { caveMouth, peak, ribcage, rock, spire } from './rocks.ts';
import { bakery, shop, smithy, townhouse } from './shops.ts';
import { chapel, crypt, lighthouse, tower, windmill } from './towers.ts';
import { cypress, deadTree, palm, pine, tree, willow } from './trees.ts';
import { butte, clump, crystals, rosette } from './wilds.ts';
import { banner, bench, boat, cart, haystack, hoard, wreck } from './woodwork.ts';
import * as workshops from './workshops.ts';

export type Condition = 'whole' | 'burning' | 'ruined';

const PAINTERS: Record<Formula, Painter> = {
  tree,
  bush,
  willow,
  pine,
  cypress,
  'fruit-tree': fruitTree,
  'flower-bed': flowerBed,
  gazebo,
  'washing-line': washingLine,
  'drying-net': dryingNet,
  'dead-tree': deadTree,
  palm,
  cactus,
  hedge,
  potted,
  toadstool,
  rock,
  spire,
  peak,
  'cave-mouth': caveMouth,
  ribcage,
  cottage,
  hut,
  inn,
  tent,
  stall,
  windmill,
  chapel,
  crypt,
  tower,
  lighthouse,
  palace,
  manor,
  wall: monuments.wall,
  'wall-side': monuments.wallSide,
  'broken-wall': monuments.brokenWall,
  column: monuments.column,
  'broken-column': monuments.brokenColumn,
  obelisk: monuments.obelisk,
  shrine: monuments.shrine,
  tomb: monuments.tomb,
  stairs: monuments.stairs,
  well: monuments.well,
  fountain: monuments.fountain,
  cart,
  haystack,
  hoard,
  log,
  bench,
  banner,
  boat,
  wreck,
  throne: furniture.throne,
  bookshelf: furniture.bookshelf,
  fireplace: furniture.fireplace,
  clock: furniture.clock,
  armchair: furniture.armchair,
  'round-table': furniture.roundTable,
  'long-table': furniture.longTable,
  bed: furniture.bed,
  window: furniture.curtainedWindow,
  painting: furniture.painting,
  tapestry: furniture.tapestry,
  casement: homeware.smallWindow,
  shelf: homeware.shelf,
  herbs: homeware.herbs,
  'tool-rack': workshops.toolRack,
  clump,
  rosette,
  crystals,
  butte,
  townhouse,
  smithy,
  bakery,
  shop,
  bedhead: homeware.bedhead,
  quilt: homeware.quilt,
  dresser: homeware.dresser,
  table: homeware.table,
  stool: homeware.stool,
  rug: homeware.rug,
  cauldron: homeware.cauldron,
  pew: workshops.pew,
  altar: workshops.altar,
  counter: workshops.counter,
  oven: workshops.oven,
  forge: workshops.forge,
  sacks: workshops.sacks,
  loom: workshops.loom,
  keg: workshops.keg,
  millstone: workshops.millstone,
};

function paintWhole(picture: PropPicture, variant: number, random: Random): Sprite {
  const { formula, drawings = [], ramps, trims, scale } = picture;
  if (formula) {
    const ramp = ramps[variant % ramps.length];
    return PAINTERS[formula]({ ramp, trim: trims.at(variant % trims.length), scale, variant, random });
  }
  const key = Object.fromEntries(Object.entries(picture.key).map(([letter, name]) => [letter, swatch(name)]));
  return Sprite.fromRows(drawings[variant % drawings.length], key);
}

/** A prop, with its foot at the middle of the bottom edge. Only those with a building's shadow can be damaged. */
export function paintProp(
  scenery: Scenery,
  kind: string,
  variant: number,
  condition: Condition = 'whole',
): Sprite {
  const picture = propPicture(scenery, kind);
  const pooled = variant % picture.variants;
  const random = new Random(kind, pooled);
  let sprite = paintWhole(picture, pooled, random);
  if (Array.isArray(picture.shadow)) {
    if (condition === 'burning') sprite = burning(sprite);
    if (condition === 'ruined') sprite = ruined(sprite, picture.shadow, random);
  }
  return picture.outline ? sprite.outlined() : sprite;
}
