import { clamp, lerp } from '../../core/maths.ts';
import { apart, spotOf } from '../../play/actors.ts';
import { type Actor, TICKS_PER_SECOND } from '../../play/state.ts';
import type { Spot } from '../../world/world.ts';

/** Tiles in one tick. Whoever goes further was put there, and is not shown sliding. */
const LONGEST_STRIDE = 1.5;

interface Track {
  actor: Actor;
  from: Spot;
  to: Spot;
}

/** Shows actors between ticks, by running up to one tick behind the game. */
export class Motion {
  private tracks = new Map<string, Track>();
  private fromTick = -2;
  private toTick = -1;
  private shownTick = 0;

  update(tick: number, actors: readonly Actor[], elapsedMs: number): void {
    this.shownTick = clamp(this.shownTick + (elapsedMs * TICKS_PER_SECOND) / 1000, tick - 1, tick);
    if (tick === this.toTick) return;
    [this.fromTick, this.toTick] = [this.toTick, tick];
    const reach = LONGEST_STRIDE * (this.toTick - this.fromTick);
    const tracks = new Map<string, Track>();
    for (const actor of actors) {
      const to = spotOf(actor);
      const last = this.tracks.get(actor.id)?.to ?? to;
      tracks.set(actor.id, { actor, from: apart(last, to) > reach ? to : last, to });
    }
    this.tracks = tracks;
  }

  /** An actor as of the last update, even if it has left the game since. */
  lastSeen(id: string): Actor | undefined {
    return this.tracks.get(id)?.actor;
  }

  shownAt(actor: Actor): Spot {
    const { from, to } = this.tracks.get(actor.id) ?? { from: actor, to: actor };
    // Someone who was moved while the clock stood still, as for a reveal.
    if (to.area !== actor.area || to.x !== actor.x || to.y !== actor.y) return actor;
    const share = clamp((this.shownTick - this.fromTick) / (this.toTick - this.fromTick), 0, 1);
    return { area: to.area, x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  }
}
