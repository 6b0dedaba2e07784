import { readingTicks } from '../../play/talk/reading.ts';

interface Bark {
  actor: string;
  text: string;
  until: number;
}

/** Remarks over heads, one for each head. They go by the game's clock, so none runs out behind a menu. */
export class Barks {
  private heard: Bark[] = [];

  add(actor: string, text: string, tick: number): void {
    const until = tick + readingTicks(text);
    this.heard = [...this.at(tick).filter((bark) => bark.actor !== actor), { actor, text, until }];
  }

  at(tick: number): Bark[] {
    return this.heard.filter(({ until }) => tick < until);
  }
}
