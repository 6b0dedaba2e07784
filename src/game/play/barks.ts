import { ticksIn } from '../../play/state.ts';

const READING_SECONDS = { least: 1.6, perLetter: 0.05 };

interface Bark {
  actor: string;
  text: string;
  until: number;
}

/** Remarks over heads, one for each head. They go by the game's clock, so none runs out behind a menu. */
export class Barks {
  private heard: Bark[] = [];

  add(actor: string, text: string, tick: number): void {
    const until = tick + ticksIn(READING_SECONDS.least + READING_SECONDS.perLetter * text.length);
    this.heard = [...this.at(tick).filter((bark) => bark.actor !== actor), { actor, text, until }];
  }

  at(tick: number): Bark[] {
    return this.heard.filter(({ until }) => tick < until);
  }
}
