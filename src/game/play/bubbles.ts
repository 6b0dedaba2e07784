import type { Bounds } from '../../core/grid.ts';
import { clamp, magnitude } from '../../core/maths.ts';
import type { Game } from '../../play/game.ts';
import type { Camera } from '../view/contract.ts';

/** In CSS pixels. It leaves room for a bubble's tail. */
const GAP = 8;

const shared = (from: number, length: number, otherFrom: number, otherLength: number): number =>
  Math.max(0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom));

const areaShared = (one: Bounds, other: Bounds): number =>
  shared(one.left, one.width, other.left, other.width) * shared(one.top, one.height, other.top, other.height);

/** A square over the hero and over each elite or boss who is in the fight, in CSS pixels. */
export function figuresToKeepInView({ state }: Game, camera: Camera): Bounds[] {
  return state.actors
    .filter(
      ({ area, role, stature, hostile }) => area === camera.area && (role === 'hero' || (stature && hostile)),
    )
    .map((actor) => {
      const head = camera.headOf(actor);
      const side = Math.round(camera.toScreen(actor).y - head.y);
      return { left: Math.round(head.x - side / 2), top: Math.round(head.y), width: side, height: side };
    });
}

/** The nearest place to `wanted` in the window that is clear of all that is `taken`, or else the least covered. */
export function roomFor(
  wanted: Bounds,
  window: Pick<Bounds, 'width' | 'height'>,
  taken: readonly Bounds[],
): Bounds {
  const { width, height } = wanted;
  const at = (left: number, top: number): Bounds => ({
    left: clamp(left, 0, window.width - width),
    top: clamp(top, 0, window.height - height),
    width,
    height,
  });
  const covered = (box: Bounds): number => taken.reduce((sum, other) => sum + areaShared(box, other), 0);
  const first = at(wanted.left, wanted.top);
  if (covered(first) === 0) return first;

  const lefts = [
    wanted.left,
    ...taken.flatMap((box) => [box.left - GAP - width, box.left + box.width + GAP]),
  ];
  const tops = [wanted.top, ...taken.flatMap((box) => [box.top - GAP - height, box.top + box.height + GAP])];
  const furthest = window.width + window.height;
  let best = { box: first, cost: Number.POSITIVE_INFINITY };
  for (const left of lefts) {
    for (const top of tops) {
      const box = at(left, top);
      const shift = magnitude(box.left - wanted.left, box.top - wanted.top);
      // Most places lose by their distance alone.
      const cost = shift < best.cost ? shift + covered(box) * furthest : shift;
      if (cost < best.cost) best = { box, cost };
    }
  }
  return best.box;
}
