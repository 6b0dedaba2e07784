import type { Point } from '../../core/maths.ts';
import type { Ramp } from '../../core/ramps.ts';
import type { Emblem } from '../../world/setpieces/kinds.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';

const DARK = colour('ink', 0);

const EMBLEMS: Record<Emblem, [Ramp, string[]]> = {
  Sun: ['gold', ['x..x..x', '..xxx..', '.xxxxx.', 'xxxxxxx', '.xxxxx.', '..xxx..', 'x..x..x']],
  Moon: ['snow', ['..xxx..', '.xx....', 'xxx....', 'xxx....', 'xxx...x', '.xxxxx.', '..xxx..']],
  Star: ['rose', ['...x...', '...x...', 'xxxxxxx', '.xxxxx.', '..xxx..', '.xx.xx.', '.x...x.']],
  Wave: ['water', ['.', '.xx...x', 'x..xxx.', '.', '.xx...x', 'x..xxx.', '.']],
  Leaf: ['leaf', ['....xxx', '..xxxxx', '.xxx.xx', '.xx.xx.', '.x.xxx.', '..xxx..', 'x......']],
};

const emblemOf = (emblem: Emblem, shade: number): Sprite =>
  Sprite.fromRows(EMBLEMS[emblem][1], { x: colour(EMBLEMS[emblem][0], shade) });

/** A lit plate is sunk and bears a sun, so that it is not told by colour alone. */
export function paintPlate(isLit: boolean): Sprite {
  const plate = new Sprite(16, 16).rect(0, 1, 16, 15, colour('stone', 0));
  if (isLit) return plate.box(1, 3, 14, 12, 'gold', 3).stamp(emblemOf('Sun', 5), 4, 5);
  plate.rect(1, 12, 14, 3, colour('blue', 1)).box(1, 0, 14, 12, 'blue', 2);
  return plate.ellipse(8, 6, 3.5, 3.5, colour('blue', 1)).ellipse(8, 6, 2.2, 2.2, colour('blue', 2));
}

export function paintFloorTile(isLit: boolean): Sprite {
  const tile = new Sprite(16, 16)
    .rect(0, 0, 16, 16, colour('teal', 0))
    .box(1, 1, 15, 15, 'teal', isLit ? 4 : 2);
  return tile.rect(5, 5, 7, 7, (x, y) => {
    const fromMiddle = Math.abs(x - 3) + Math.abs(y - 3);
    if (isLit) return fromMiddle <= 3 ? colour('gold', 5) : CLEAR;
    return fromMiddle === 3 ? colour('teal', 1) : CLEAR;
  });
}

/** The thread of light between two tiles of a trail. */
export const paintThread = (isAcross: boolean): Sprite =>
  new Sprite(isAcross ? 16 : 3, isAcross ? 3 : 16).rect(0, 0, 16, 16, colour('gold', 5));

export function paintYardTile(isMark: boolean): Sprite {
  const tile = new Sprite(16, 16)
    .rect(0, 0, 16, 16, colour('cream', 1))
    .rect(1, 1, 15, 15, colour('cream', 2));
  if (!isMark) return tile;
  return tile
    .box(2, 2, 13, 13, 'gold', 4)
    .rect(4, 4, 9, 9, colour('gold', 1))
    .stamp(emblemOf('Sun', 5), 5, 5);
}

export function paintBlock(isHome: boolean): Sprite {
  const ramp = isHome ? 'gold' : 'blue';
  const block = new Sprite(14, 18).box(0, 10, 14, 8, ramp, 2).box(0, 0, 14, 12, ramp, 4);
  return block.stamp(emblemOf('Sun', isHome ? 5 : 2), 3, 2).outlined();
}

export function paintBollard(): Sprite {
  const stone = new Sprite(14, 16).ball(7, 10, 7, 6, 'stone', 2).ball(6.5, 6.5, 6, 6, 'stone', 3);
  return stone.line(7, 3, 9, 8, colour('stone', 1)).rect(2, 11, 4, 2, colour('moss', 4)).outlined();
}

export function paintBrazier(emblem: Emblem): Sprite {
  const stand = new Sprite(15, 20).box(2, 6, 11, 12, 'stone', 3).box(1, 17, 13, 3, 'stone', 3);
  stand.rect(3, 8, 9, 9, colour('ink', 1)).stamp(emblemOf(emblem, 4), 4, 9);
  return stand.ball(7.5, 3.5, 7.5, 3.5, 'gold', 2).ellipse(7.5, 2, 5.5, 1.6, DARK).outlined();
}

export function paintUrn(isSearched: boolean): Sprite {
  const urn = new Sprite(14, 18)
    .box(4, 15, 6, 3, 'tan', 2)
    .ball(7, 10, 6.5, 6, 'tan', 3)
    .box(3, 3, 8, 3, 'tan', 3);
  urn.rect(1, 9, 12, 2, (x, y) => ((x + y) % 2 ? colour('teal', 2) : colour('cream', 4)));
  if (isSearched) return urn.rect(4, 3, 6, 2, DARK).outlined();
  return urn.box(2, 2, 10, 2, 'teal', 3).box(6, 0, 3, 2, 'teal', 4).outlined();
}

export const paintHole = (): Sprite =>
  new Sprite(16, 12).ball(8, 6, 8, 5.5, 'dirt', 3).ellipse(8, 6, 5, 3, colour('dirt', 0));

/** The corners of a tile, for counting paces. */
export const paintPace = (): Sprite =>
  new Sprite(16, 16).rect(0, 0, 16, 16, (x, y) => {
    const [across, down] = [Math.min(x, 15 - x), Math.min(y, 15 - y)];
    return Math.min(across, down) === 0 && Math.max(across, down) < 3 ? colour('cream', 5) : CLEAR;
  });

export const paintBedroll = (): Sprite =>
  new Sprite(26, 11).box(0, 0, 26, 11, 'red', 2).rect(18, 1, 2, 9, colour('cream', 3)).outlined();

export const paintSnore = (): Sprite =>
  Sprite.fromRows(['xxxx', '..x.', '.x..', 'xxxx'], { x: colour('snow', 5) }).outlined(DARK);

/** What a sentry sees, centred on the sentry. `spread` is the cosine of half its angle. */
export function paintGaze(gaze: Point, radius: number, spread: number, isAlarmed: boolean): Sprite {
  return new Sprite(2 * radius, 2 * radius).ellipse(radius, radius, radius, radius, (across, down) =>
    across * gaze.x + down * gaze.y > spread * Math.hypot(across, down)
      ? colour(isAlarmed ? 'red' : 'gold', 4)
      : CLEAR,
  );
}

export const paintRing = (radius: number, ramp: Ramp): Sprite =>
  new Sprite(2 * radius, 1.5 * radius).ellipse(
    radius,
    0.75 * radius,
    radius,
    0.75 * radius,
    (across, down) => {
      const inward = (1 - Math.hypot(across, down)) * radius;
      return inward < 3.5 ? colour(ramp, inward < 1.2 ? 3 : 5) : CLEAR;
    },
  );

export function paintWisp(frame: number): Sprite {
  const wisp = new Sprite(12, 16)
    .ball(6 + (frame % 2 ? 1 : -1), 5, 2, 5, 'water', 4)
    .ball(6, 10, 5.5, 5.5, 'water', 4);
  return wisp
    .ellipse(6, 10.5, 3.8, 3.8, colour('snow', 5))
    .rect(4, 9, 1, 2, colour('water', 1))
    .rect(7, 9, 1, 2, colour('water', 1));
}
