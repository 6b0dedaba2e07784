import { type Bend, type Shape, UNBENT } from '../../../pack/rig-notation.ts';
import type { Move, Rig } from '../../../pack/rigs.ts';
import type { Pose } from '../../../play/state.ts';
import { chained, pitching, rolling, scaling, shift, type Transform, times, yawing } from './space.ts';

/** A move, held at some share of its strength or caught at some share of its cycle. */
export type Effort = { move: Move; share: number } | { move: Move; phase: number };

/** A shape, and what takes it to the screen. */
export interface PlacedShape {
  shape: Shape;
  transform: Transform;
  /** Shapes of one part melt together; a line is drawn between parts. */
  part: number;
}

const RIGHT = 1;
const LEFT = -1;
const WAYS = ['pitch', 'yaw', 'roll', 'ahead', 'up', 'out', 'stretch', 'swell'] as const;

/** For each frame of each pose, the moves that make it up. */
export function effortsOf({ moves, moods, hover }: Rig, pose: Pose): Effort[][] {
  const held = (move: Move, share = 1): Effort => ({ move, share });
  const cycle = (move: Move, frames: number): Effort[][] =>
    Array.from({ length: frames }, (_, frame) => [{ move, phase: frame / frames }]);
  const { idle, walk, windUp, strike, hurt, down } = moves;
  switch (pose) {
    case 'standing':
      return cycle(idle, hover ? 6 : 4);
    case 'walking':
      return cycle(walk, 6);
    case 'winding-up':
      return [0.5, 0.85, 1].map((share) => [held(windUp, share)]);
    case 'striking':
      return [
        [held(windUp, 0.2), held(strike, 0.7)],
        [held(strike)],
        [held(strike, 0.85)],
        [held(strike, 0.4)],
      ];
    case 'dodging':
      return [0.5, 1, 0.5].map((share) => [held(strike, share)]);
    case 'hurt':
      return [[held(hurt)], [held(hurt, 0.5)]];
    case 'gesturing':
      return [[held(moods.glad)], [held(moods.talking)]];
    case 'kneeling':
      return [[held(moods.sad), held(down, 0.2)]];
    case 'down':
      return [[held(down)], [held(down, 0.75)], [held(hurt, 0.7), held(down, 0.35)]];
  }
}

function bendOf(efforts: readonly Effort[], joint: string, side: number): Bend {
  const total = { ...UNBENT };
  for (const effort of efforts) {
    const bend = effort.move[`${joint}.${side === LEFT ? 'left' : 'right'}`] ?? effort.move[joint];
    if (!bend) continue;
    const angle =
      'phase' in effort ? 2 * Math.PI * (effort.phase - bend.lag - (side === LEFT ? bend.split : 0)) : 0;
    const share = 'phase' in effort ? Math.sin(angle) : effort.share;
    for (const way of WAYS) total[way] += bend[way] * share;
    total.up += bend.lift * Math.max(0, Math.cos(angle));
  }
  return total;
}

/** Whatever is off the middle line has a twin on the left. */
function isOffMiddle({ kind, figures }: Shape): boolean {
  const points = kind === 'limb' || kind === 'sail' ? figures : figures.slice(0, 1);
  return points.some((point) => point[2] !== 0);
}

export function posed(
  rig: Rig,
  efforts: readonly Effort[],
  camera: Transform,
  isGreat: boolean,
): PlacedShape[] {
  const all = [{ move: rig.moves.always, share: 1 }, ...efforts];
  const mirror = scaling(1, 1, -1);
  const sidesOf = new Map<string | undefined, Transform[]>([[undefined, [camera]]]);
  const placed: PlacedShape[] = [];
  let part = 0;
  for (const [name, { on, at, shapes }] of Object.entries(rig.joints)) {
    const [right, left] = sidesOf.get(on) ?? [camera];
    const isPair = left !== undefined || at[2] !== 0;
    const parents = isPair ? [right, left ?? chained(right, mirror)] : [right];
    const sides = parents.map((parent, index) => {
      const { pitch, yaw, roll, ahead, up, out, stretch, swell } = bendOf(all, name, index ? LEFT : RIGHT);
      // What is stretched grows thinner, and what is squashed spreads.
      const girth = (1 + swell) / Math.sqrt(1 + stretch);
      const size = scaling(girth, (1 + swell) * (1 + stretch), girth);
      const turn = chained(yawing(yaw), pitching(pitch), rolling(roll));
      return chained(parent, shift([ahead, up, out]), shift(at), turn, size, shift(times(at, -1)));
    });
    sidesOf.set(name, sides);
    for (const [index, transform] of sides.entries()) {
      part++;
      for (const shape of shapes) {
        if ((shape.great && !isGreat) || (shape.single && index < sides.length - 1)) continue;
        placed.push({ shape, transform, part });
        if (isPair || shape.single || !isOffMiddle(shape)) continue;
        placed.push({ shape, transform: chained(transform, mirror), part });
      }
    }
  }
  return placed;
}
