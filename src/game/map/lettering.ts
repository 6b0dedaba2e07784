import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import { shortened } from '../../core/text.ts';
import { heartOf } from '../../play/atlas.ts';
import { capitalised } from '../../story/names.ts';
import { OUTDOORS, type World } from '../../world/world.ts';

/** A region's name, at a point in tiles. */
export interface PlaceName extends Point {
  region: number;
  text: string;
  isIsland: boolean;
}

/** A name as it is written, in pixels. */
export interface Lettered extends PlaceName {
  box: Bounds;
  size: number;
}

const SIZES = { island: 17, bridge: 14 };
/** No less than the width of the font's average letter, as a share of its size. */
const LETTER_WIDTH = 0.52;
const LONGEST = 28;
/** Pixels between a place and its name, which leave room for its mark. */
const CLEARANCE = 13;

function middleOfRegion({ areas, regionOf }: World, region: number): Point {
  const { left, top, width } = areas[OUTDOORS];
  let [across, down, count] = [0, 0, 0];
  for (let tile = regionOf.indexOf(region); tile >= 0; tile = regionOf.indexOf(region, tile + 1)) {
    across += tile % width;
    down += Math.floor(tile / width);
    count++;
  }
  return { x: left + across / count, y: top + down / count };
}

/** Islands come first, so that they are the last to go unnamed in a crowd. */
export function placeNames(world: World, regions: Iterable<number>): PlaceName[] {
  return [...new Set(regions)]
    .map((region) => {
      const { x, y } = heartOf(world, region) ?? middleOfRegion(world, region);
      const text = shortened(capitalised(world.regionNames[region]), LONGEST);
      return { region, x, y, text, isIsland: world.graph.regions[region].kind === 'island' };
    })
    .sort((one, other) => Number(other.isIsland) - Number(one.isIsland));
}

export const overlaps = (one: Bounds, other: Bounds): boolean =>
  one.left < other.left + other.width &&
  other.left < one.left + one.width &&
  one.top < other.top + other.height &&
  other.top < one.top + one.height;

export const squareAround = ({ x, y }: Point, side: number): Bounds => ({
  left: x - side / 2,
  top: y - side / 2,
  width: side,
  height: side,
});

/** Writes each name below, above or beside its place. One with no room is left out until the map is larger. */
export function letter(
  names: readonly PlaceName[],
  inPixels: (point: Point) => Point,
  marks: readonly Bounds[] = [],
): Lettered[] {
  const written: Lettered[] = [];
  for (const name of names) {
    const size = name.isIsland ? SIZES.island : SIZES.bridge;
    const [width, height] = [name.text.length * size * LETTER_WIDTH + 6, size + 2];
    const { x, y } = inPixels(name);
    const clear = [CLEARANCE, CLEARANCE * 2]
      .flatMap((gap) => [
        { left: x - width / 2, top: y + gap, width, height },
        { left: x - width / 2, top: y - gap - height, width, height },
        { left: x + gap, top: y - height / 2, width, height },
        { left: x - gap - width, top: y - height / 2, width, height },
      ])
      .filter((box) => !written.some((other) => overlaps(box, other.box)));
    const box =
      clear.find((each) => !marks.some((mark) => overlaps(each, mark))) ??
      (name.isIsland ? clear.at(0) : undefined);
    if (box) written.push({ ...name, box, size });
  }
  return written;
}
