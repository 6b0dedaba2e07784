import type { Facing } from '../../art/figures/index.ts';
import { BLINK_FRAME } from '../../art/figures/stance.ts';
import { clamp, type Point } from '../../core/maths.ts';
import type { Actor, Pose } from '../../play/state.ts';

const TICKS_A_STRIDE = 16;
const CYCLE_MS = { breath: 1300, gesture: 520, wingbeat: 540 };
const BLINK = { everyMs: 3700, lastsMs: 130 };
export const FALL_MS = 270;

/** The pose that an actor was last seen in. */
export interface Held {
  pose: Pose;
  /** The most ticks that it has been seen to have left, and the latest. */
  length: number;
  left: number;
  since: number;
}

/** A pose starts afresh when it changes, or when its time is put back for a second blow. */
export function heldNow(held: Held, { pose, poseLeft }: Pick<Actor, 'pose' | 'poseLeft'>, now: number): Held {
  const isFresh = pose !== held.pose || poseLeft > held.left;
  if (isFresh) return { pose, length: poseLeft, left: poseLeft, since: now };
  return poseLeft === held.left ? held : { ...held, left: poseLeft };
}

export interface Clocks {
  tick: number;
  now: number;
  /** Milliseconds by which this actor is out of step with the rest. */
  offset: number;
}

/** Blows follow the rules' own count of ticks, so that what is seen is what will land. */
export function frameOf(
  held: Held,
  frames: number,
  gait: 'person' | 'beast' | 'flier',
  { tick, now, offset }: Clocks,
): number {
  const round = (turns: number): number => Math.floor((turns % 1) * frames);
  const through = (share: number): number => clamp(Math.floor(share * frames), 0, frames - 1);
  const ownTime = now + offset;
  switch (held.pose) {
    case 'standing':
      if (gait !== 'person') return round(ownTime / (gait === 'flier' ? CYCLE_MS.wingbeat : CYCLE_MS.breath));
      if (ownTime % BLINK.everyMs < BLINK.lastsMs) return BLINK_FRAME;
      return Math.floor((2 * ownTime) / CYCLE_MS.breath) % 2;
    case 'walking':
      return round((tick + offset) / TICKS_A_STRIDE);
    case 'gesturing':
      return round(ownTime / CYCLE_MS.gesture);
    case 'kneeling':
      return 0;
    case 'down':
      return frames - 1 - through((now - held.since) / FALL_MS);
    default:
      // Someone at work holds a pose with no end.
      return through(held.length ? 1 - held.left / held.length : 0.5);
  }
}

/** Keeps the last facing on a diagonal. A body drawn from one side also keeps it when it walks up or down. */
export function facingOf({ x, y }: Point, last: Facing, isOneSided: boolean): Facing {
  const sideways = x < 0 ? 'left' : 'right';
  const upright = y < 0 ? 'up' : 'down';
  if (isOneSided) return Math.abs(x) > 0.2 ? sideways : last;
  const bias = Math.abs(x) - Math.abs(y);
  if (Math.abs(bias) < 0.2 && (last === sideways || last === upright)) return last;
  return bias >= 0 ? sideways : upright;
}
