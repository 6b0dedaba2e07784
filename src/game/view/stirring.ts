import { paintLeaf } from '../../art/effects/wildlife.ts';
import { rampOf } from '../../art/palette.ts';
import { fluesOf } from '../../art/scenery/roofs.ts';
import type { Sprite } from '../../art/sprite.ts';
import { hashPoint } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import { remembered } from '../../core/remembered.ts';
import { drawWisp } from './fires.ts';
import type { Frame } from './frame.ts';

const LEAF = { fallMs: 4200, drop: 44 };
const fluesIn = remembered(fluesOf);

/** Pixels by which a plant leans. Gusts cross the land from the west, so that neighbours bow together. */
export function leanAt({ x, y }: Point, now: number, wind: number): number {
  const gust = Math.sin(now / 1300 - x / 110 - y / 260);
  const flutter = Math.sin(now / 420 + hashPoint(x, y) * 6.3);
  return Math.max(0, Math.round(wind * 1.1 + gust * (0.4 + wind * 0.4) + flutter * wind * 0.6));
}

export function drawChimneySmoke(frame: Frame, building: Sprite, foot: Point): void {
  for (const { x, y } of fluesIn(building))
    drawWisp(frame, { x: foot.x - (building.width >> 1) + x, y: foot.y - building.height + y });
}

/** Now and then a tree lets a leaf go. `share` of the time, one is on its way down. */
export function drawFallingLeaf(
  { easel, pictures, now }: Frame,
  tree: Sprite,
  foot: Point,
  share: number,
): void {
  const lives = now / LEAF.fallMs + hashPoint(foot.x, foot.y) * 9;
  const [birth, age] = [Math.floor(lives), lives % 1];
  const ramp = rampOf(tree.get(tree.width / 2, tree.height / 3));
  if (!ramp || hashPoint(foot.x, foot.y, birth) > share) return;
  const swing = Math.sin(age * 14);
  const turn = Math.round(swing) + 1;
  easel.lay(
    pictures.get(`leaf ${ramp} ${turn}`, () => paintLeaf(turn, ramp)),
    foot.x + (hashPoint(birth, foot.x) - 0.5) * 30 + age * 30 + swing * 5,
    foot.y - tree.height * 0.55 + age * LEAF.drop,
    foot.y + LEAF.drop,
    Math.min(1, age * 8, (1 - age) * 6),
  );
}
