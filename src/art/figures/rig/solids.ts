import { hashPoint } from '../../../core/hash.ts';
import { lerp } from '../../../core/maths.ts';
import type { Shape, Vector } from '../../../pack/rig-notation.ts';
import type { Colour } from '../../palette.ts';
import type { PlacedShape } from './posing.ts';
import type { Relief } from './relief.ts';
import {
  chained,
  cross,
  dot,
  lengthOf,
  minus,
  mixed,
  moved,
  scaling,
  type Transform,
  times,
  undoing,
  unit,
} from './space.ts';

/** Towards the light, on a screen whose y runs down and whose z comes out. */
const LIGHT = unit([-0.3, -0.78, 0.55]);
/** A limb any thinner would have gaps. */
const THINNEST = 0.62;

/** The faces of a cube with its edges cut off: each one's normal, and how far out it lies. */
const FACETS = [-1, 0, 1]
  .flatMap((x) => [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z): Vector => [x, y, z])))
  .filter((normal) => dot(normal, normal) > 0)
  .map((normal) => ({ normal, reach: [1, 1.62, 2.2][dot(normal, normal) - 1] }));

/** Paints one pixel of a solid. `along` is the way down a limb, in the beast's own pixels. */
type Dab = (x: number, y: number, nearness: number, normal: Vector, along?: number) => void;

/** Shades above or below the paint. `x` and `y` are from the shape's first point, so a grain moves with it. */
function lightOn(grain: Shape['grain'], normal: Vector, x: number, y: number, along: number): number {
  if (grain === 'glow') return normal[2] > 0.75 ? 1 : 0;
  const tuft = grain === 'fur' ? (hashPoint(x, (y + (x & 1) * 2) >> 2) - 0.5) * 0.26 : 0;
  const lit = dot(normal, LIGHT) + tuft;
  if (grain === 'gloss' && lit > 0.95) return 3;
  const light = lit > 0.76 ? 1 : lit > 0.16 ? 0 : -1;
  if (grain === 'bands') return light - Number(along % 3 < 1);
  if (grain === 'scales') return light - Number(light >= 0 && y % 2 === 0 && (x + y) % 4 === 0);
  if (grain === 'speckles') return light - Number(hashPoint(x >> 1, y) > 0.92);
  return light;
}

export const pointOf = ([x, y, z]: number[]): Vector => [x, y, z];

/** What takes a ball or cube of radius 1 to the screen. */
export function solidOf({ shape, transform }: PlacedShape): Transform {
  const [middle, [x, y = x, z = x]] = shape.figures;
  return chained(transform, scaling(Math.max(x, 0.1), Math.max(y, 0.1), Math.max(z, 0.1), pointOf(middle)));
}

export const zoomOf = ([a, b, c]: Transform): number => Math.cbrt(Math.abs(dot(a, cross(b, c))));

/** Calls `meet` with the line of sight through each pixel near a solid, in the solid's own space. */
function sight(
  relief: Relief,
  solid: Transform,
  meet: (x: number, y: number, from: Vector, way: Vector, rows: Vector[]) => void,
): void {
  const [a, b, c, [middleX, middleY]] = solid;
  const [wide, tall] = [0, 1].map((axis) => Math.abs(a[axis]) + Math.abs(b[axis]) + Math.abs(c[axis]));
  const rows = undoing(solid);
  const columns = [0, 1, 2].map((axis): Vector => [rows[0][axis], rows[1][axis], rows[2][axis]]);
  relief.within(middleX - wide, middleY - tall, middleX + wide, middleY + tall, (x, y) =>
    meet(x, y, mixed(columns, x + 0.5 - middleX, y + 0.5 - middleY, 0), columns[2], rows),
  );
}

function ball(relief: Relief, placed: PlacedShape, dab: Dab): void {
  const solid = solidOf(placed);
  sight(relief, solid, (x, y, from, way, rows) => {
    const [a, b] = [dot(way, way), dot(from, way)];
    const inside = b * b - a * (dot(from, from) - 1);
    if (inside < 0) return;
    const near = (Math.sqrt(inside) - b) / a;
    const normal = mixed(rows, from[0] + way[0] * near, from[1] + way[1] * near, from[2] + way[2] * near);
    dab(x, y, solid[3][2] + near, unit(normal));
  });
}

function block(relief: Relief, placed: PlacedShape, dab: Dab): void {
  const solid = solidOf(placed);
  sight(relief, solid, (x, y, from, way, rows) => {
    let [far, near, face] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY, way];
    for (const { normal, reach } of FACETS) {
      const slope = dot(normal, way) || Number.EPSILON;
      const crossing = (reach - dot(normal, from)) / slope;
      if (slope < 0) far = Math.max(far, crossing);
      else if (crossing < near) [near, face] = [crossing, normal];
    }
    if (far <= near) dab(x, y, solid[3][2] + near, unit(mixed(rows, ...face)));
  });
}

/** A string of beads, so close that they make one smooth tube. */
function limb(relief: Relief, { shape: { figures }, transform }: PlacedShape, dab: Dab): void {
  const zoom = zoomOf(transform);
  let along = 0;
  for (let knot = 1; knot < figures.length; knot++) {
    const [from, to] = [figures[knot - 1], figures[knot]];
    const [start, end] = [moved(transform, pointOf(from)), moved(transform, pointOf(to))];
    const length = lengthOf(minus(end, start));
    const beads = Math.max(1, Math.ceil(length / Math.max(0.5, Math.min(from[3], to[3]) * zoom * 0.25)));
    for (let bead = 0; bead <= beads; bead++) {
      const share = bead / beads;
      const [middleX, middleY, middleZ] = start.map((value, axis) => lerp(value, end[axis], share));
      const radius = Math.max(THINNEST, lerp(from[3], to[3], share) * zoom);
      relief.within(middleX - radius, middleY - radius, middleX + radius, middleY + radius, (x, y) => {
        const across = (x + 0.5 - middleX) / radius;
        const down = (y + 0.5 - middleY) / radius;
        const out = Math.sqrt(1 - across * across - down * down);
        if (!(middleZ + out * radius > relief.nearnessAt(x, y))) return;
        // Too thin to be round, it is lit evenly and not in specks.
        const normal: Vector = radius < 1 ? [0, 0, 1] : [across, down, out];
        dab(x, y, middleZ + out * radius, normal, along + (share * length) / zoom);
      });
    }
    along += length / zoom;
  }
}

/** A fan of flat triangles round its first point. */
function sail(relief: Relief, { shape, transform }: PlacedShape, dab: Dab): void {
  const [hub, ...rim] = shape.figures.map((point) => moved(transform, pointOf(point)));
  for (let panel = 1; panel < rim.length; panel++) {
    const corners = [hub, rim[panel - 1], rim[panel]];
    const [one, other] = [minus(corners[1], hub), minus(corners[2], hub)];
    const facing = cross(one, other);
    if (Math.abs(facing[2]) < 0.01) continue;
    const normal = unit(times(facing, Math.sign(facing[2])));
    const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
    relief.within(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys), (x, y) => {
      const [across, down] = [x + 0.5 - hub[0], y + 0.5 - hub[1]];
      const u = (across * other[1] - down * other[0]) / facing[2];
      const v = (down * one[0] - across * one[1]) / facing[2];
      if (u >= 0 && v >= 0 && u + v <= 1) dab(x, y, hub[2] + u * one[2] + v * other[2], normal);
    });
  }
}

const SOLIDS = { ball, block, limb, sail };

/** Eyes and mouths are not solids, and are left for `paintFeature`. */
export function paintSolid(relief: Relief, placed: PlacedShape, paint: Colour): void {
  const { shape, transform, part } = placed;
  if (shape.kind === 'eye' || shape.kind === 'mouth') return;
  const [left, top] = moved(transform, pointOf(shape.figures[0])).map(Math.round);
  SOLIDS[shape.kind](relief, placed, (x, y, nearness, normal, along = 1) => {
    if (nearness <= relief.nearnessAt(x, y)) return;
    relief.put(x, y, nearness, part, paint, lightOn(shape.grain, normal, x - left, y - top, along));
  });
}
