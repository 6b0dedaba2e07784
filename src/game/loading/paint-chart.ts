import { valueNoise } from '../../art/noise.ts';
import { CLEAR, type Colour, colour, shaded, swatch } from '../../art/palette.ts';
import { Sprite } from '../../art/sprite.ts';
import { hashPoint } from '../../core/hash.ts';
import { distance, lerp, type Point } from '../../core/maths.ts';
import { groundStyle, type Scenery } from '../../pack/scenery.ts';
import { CHART_HEIGHT, CHART_WIDTH, type Chart, type Isle } from './chart.ts';

/** How far a coast strays inward from its circle, as a share of the radius. */
const RAGGEDNESS = 0.3;
/** The width of the land between linked regions, as a share of theirs. */
const NECK = 0.62;
const GRID = 20;
const DASH = 3;

/** The rings around the land, outermost first: how many pixels out, how many down, and the colour. */
const COAST: [number, number, Colour][] = [
  [7, 1, colour('water', 2)],
  [3.5, 1, colour('water', 3)],
  [1.5, 2, colour('water', 5)],
  [0.3, 2, colour('dirt', 1)],
  [0.3, 0, colour('sand', 4)],
];

const NOISE = Float32Array.from({ length: CHART_WIDTH * CHART_HEIGHT }, (_, index) =>
  valueNoise((index % CHART_WIDTH) / 5, index / CHART_WIDTH / 5),
);

const noiseAt = (x: number, y: number): number => NOISE[y * CHART_WIDTH + x] ?? 0;

const SEA = new Sprite(CHART_WIDTH, CHART_HEIGHT).rect(0, 0, CHART_WIDTH, CHART_HEIGHT, (x, y) => {
  const onGrid = (x % GRID === GRID / 2 || y % GRID === 0) && (x + y) % 2 === 0;
  const onWave = hashPoint(Math.floor(x / 4), y) < 0.008;
  return colour('water', onGrid || onWave ? 2 : 1);
});

function paintBlob(
  picture: Sprite,
  { x, y, radius }: Isle,
  grow: number,
  drop: number,
  fill: (x: number, y: number) => Colour,
): void {
  const reach = radius + Math.min(grow, radius);
  picture.ellipse(x, y + drop, reach, reach, (across, down, column, row) => {
    const edge = reach - radius * RAGGEDNESS * noiseAt(column, row - drop);
    return (across * across + down * down) * reach * reach < edge * edge ? fill(column, row) : CLEAR;
  });
}

const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
});

/** Each end's half of the land that joins two regions. */
function necksOf([one, other]: [Isle, Isle]): Isle[] {
  const radius = Math.min(one.radius, other.radius) * NECK;
  return [
    { ...between(one, other, 0.4), radius, region: one.region },
    { ...between(one, other, 0.6), radius, region: other.region },
  ];
}

function paintRoad(picture: Sprite, [from, to]: [Isle, Isle]): void {
  const length = distance(from, to);
  for (let along = 0; along < length; along += DASH) {
    const { x, y } = between(from, to, along / length);
    picture.rect(x - 1, y, 2, 1, colour('cream', 5)).rect(x - 1, y + 1, 2, 1, colour('dirt', 1));
  }
}

const FLAG = Sprite.fromRows(['wrrrr', 'wrrr.', 'wmmmm', 'w....', 'w....', 'w....'], {
  w: colour('cream', 5),
  r: colour('red', 3),
  m: colour('red', 2),
}).outlined(colour('ink', 0));

export function paintChart({ isles, links }: Chart, scenery: Scenery): Sprite {
  const picture = new Sprite(CHART_WIDTH, CHART_HEIGHT);
  picture.pixels.set(SEA.pixels);
  const land = [...links.flatMap(necksOf), ...isles];
  for (const [grow, drop, paint] of COAST) {
    for (const isle of land) paintBlob(picture, isle, grow, drop, () => paint);
  }
  for (const isle of land) {
    const style = groundStyle(scenery, isle.region.environment);
    const [cover, thicket] = [swatch(style.cover), swatch(style.thicket)];
    paintBlob(picture, isle, -1, 0, (x, y) => {
      if (noiseAt(x, y) < 0.24) return shaded(thicket, noiseAt(x, y - 1) < 0.24 ? 0 : 1);
      return shaded(cover, noiseAt(x, y - 2) < 0.24 ? -1 : 0);
    });
  }
  for (const link of links) paintRoad(picture, link);
  for (const { region, x, y } of isles) {
    if (region.kind === 'island') picture.stamp(FLAG, x - 2, y - FLAG.height + 2);
  }
  return picture;
}
