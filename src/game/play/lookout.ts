import { type Foresight, keepForesight } from '../../director/foresight.ts';
import type { Situation } from '../../director/plot.ts';
import { directorOf, type Game, heroOf } from '../../play/game.ts';
import { placeAt } from '../../play/places.ts';

/** Works out what the hero could break at a place, and how the story would answer. */
export type Seer = (situation: Situation, place: string) => Promise<Foresight>;

/** Keeps the director's foresight up to date, with one job at a time. It never changes the game. */
export class Lookout {
  private seen: unknown[] = [];
  private isBusy = false;
  private goAgain = false;

  constructor(
    private readonly game: Game,
    private readonly seer: Seer,
  ) {}

  /** Cheap enough for every frame: a plot is replaced and never altered, and its facts change only by a deed or a repair. */
  watch(): void {
    const { plot, annals, region } = this.game.state;
    const now = [plot, annals.length, region];
    if (now.every((each, index) => each === this.seen[index])) return;
    this.seen = now;
    this.goAgain = true;
    if (!this.isBusy) void this.look();
  }

  private async look(): Promise<void> {
    this.isBusy = true;
    while (this.goAgain) {
      this.goAgain = false;
      // Naming a bridge adds it to the plot, as the deed itself will.
      const copy = { ...this.game, state: { ...this.game.state } };
      const place = placeAt(copy, heroOf(copy));
      const situation = { facts: { ...copy.state.facts }, plot: copy.state.plot };
      try {
        keepForesight(directorOf(this.game), await this.seer(situation, place));
      } catch (fault) {
        // The director gives the same verdicts without it, only later.
        console.warn('The story could not be looked ahead.', fault);
      }
    }
    this.isBusy = false;
  }
}
