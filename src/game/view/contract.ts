import type { Point } from '../../core/maths.ts';
import type { GameEvent } from '../../play/events.ts';
import type { Game } from '../../play/game.ts';
import type { Mark } from '../../play/guidance/following.ts';
import type { Actor } from '../../play/state.ts';

/** What the view draws, and how it hands control back each frame. */
export interface ViewSource {
  readonly game: Game;
  readonly marks: readonly Mark[];
  /** Runs the fixed ticks that fit in the time passed, and says what happened in them. */
  advance(elapsedMs: number): GameEvent[];
  /** Called after each frame, so that text in the page can follow what is on the canvas. */
  drawn(camera: Camera): void;
}

export interface Camera {
  readonly area: number;
  /** From tiles to CSS pixels, measured from the top left of the view's parent. */
  toScreen(point: Point): Point;
  /** In CSS pixels: the top of an actor's head as it is drawn, which is between ticks. */
  headOf(actor: Actor): Point;
  /** CSS pixels for each pixel of art. */
  readonly zoom: number;
  /** False while fading or waiting for the ground to be painted. */
  readonly settled: boolean;
}

export interface View {
  /** Resolves when the first ground is on screen. */
  readonly ready: Promise<void>;
  destroy(): void;
}
