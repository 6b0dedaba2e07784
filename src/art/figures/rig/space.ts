import type { Vector } from '../../../pack/rig-notation.ts';

/** Where the three axes point, and where the origin goes. */
export type Transform = readonly [Vector, Vector, Vector, Vector];

const ORIGIN: Vector = [0, 0, 0];

export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const times = (a: Vector, by: number): Vector => [a[0] * by, a[1] * by, a[2] * by];
export const minus = (a: Vector, b: Vector): Vector => plus(a, times(b, -1));
export const lengthOf = (a: Vector): number => Math.sqrt(dot(a, a));
export const unit = (a: Vector): Vector => times(a, 1 / lengthOf(a));

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** A mix of three vectors. */
export const mixed = ([a, b, c]: readonly Vector[], x: number, y: number, z: number): Vector => [
  a[0] * x + b[0] * y + c[0] * z,
  a[1] * x + b[1] * y + c[1] * z,
  a[2] * x + b[2] * y + c[2] * z,
];

export const moved = (by: Transform, point: Vector): Vector => plus(mixed(by, ...point), by[3]);

/** The last is done first. */
export const chained = (...transforms: Transform[]): Transform =>
  transforms.reduce((outer, [a, b, c, origin]) => [
    mixed(outer, ...a),
    mixed(outer, ...b),
    mixed(outer, ...c),
    moved(outer, origin),
  ]);

export const scaling = (x: number, y = x, z = x, origin = ORIGIN): Transform => [
  [x, 0, 0],
  [0, y, 0],
  [0, 0, z],
  origin,
];

export const shift = (by: Vector): Transform => scaling(1, 1, 1, by);

/** Turns one axis towards another. */
function turning(from: number, towards: number, degrees: number): Transform {
  const axes: [number, number, number][] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  [axes[from][from], axes[from][towards]] = [cos, sin];
  [axes[towards][from], axes[towards][towards]] = [-sin, cos];
  return [axes[0], axes[1], axes[2], ORIGIN];
}

export const pitching = (degrees: number): Transform => turning(0, 1, degrees);
export const yawing = (degrees: number): Transform => turning(0, 2, degrees);
export const rolling = (degrees: number): Transform => turning(2, 1, degrees);

/** The rows of the matrix that undoes a transform's turning and scaling. */
export function undoing([a, b, c]: Transform): Vector[] {
  const volume = dot(a, cross(b, c));
  return [cross(b, c), cross(c, a), cross(a, b)].map((row) => times(row, 1 / volume));
}
