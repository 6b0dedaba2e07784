import type { GameEvent } from '../../play/events.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { TICKS_PER_SECOND } from '../../play/state.ts';
import { step } from '../../play/step.ts';
import { hourAt } from '../../story/clock.ts';
import type { Spot } from '../../world/world.ts';
import type { ViewSource } from '../view/contract.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** The camera's loop round the village: its reach in tiles, and the milliseconds to a radian. */
const DRIFT = { across: 9, down: 3, above: 6, ms: 11_000 };
/** The village sleeps through these hours, so they pass faster. */
const NIGHT = { from: 22, to: 5.5, haste: 5 };
const MOST_TICKS_A_FRAME = 8;

/** A game that nobody plays, under a drifting camera. */
export class Pageant implements ViewSource {
  readonly marks = [];
  private readonly centre: Spot;
  private shownMs = 0;
  private owedMs = 0;

  constructor(readonly game: Game) {
    this.centre = game.state.vantage ?? heroOf(game);
    this.drift();
  }

  advance(elapsedMs: number): GameEvent[] {
    const { state } = this.game;
    const hour = hourAt(state.tick);
    const haste = hour > NIGHT.from || hour < NIGHT.to ? NIGHT.haste : 1;
    const events: GameEvent[] = [];
    this.shownMs += elapsedMs;
    this.drift();
    this.owedMs = Math.min(this.owedMs + elapsedMs * haste, MOST_TICKS_A_FRAME * TICK_MS);
    for (; this.owedMs >= TICK_MS; this.owedMs -= TICK_MS) {
      // Nobody is there to move a line on.
      state.speech = [];
      events.push(...step(this.game, {}));
    }
    return events;
  }

  /** No text follows the picture. */
  drawn(): void {}

  private drift(): void {
    const { area, x, y } = this.centre;
    const turn = this.shownMs / DRIFT.ms;
    this.game.state.vantage = {
      area,
      x: x + Math.sin(turn) * DRIFT.across,
      y: y - DRIFT.above + Math.sin(turn * 0.6) * DRIFT.down,
    };
  }
}
