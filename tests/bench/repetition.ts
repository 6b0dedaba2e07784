import type { GameEvent } from '../../src/play/events.ts';
import type { Game } from '../../src/play/game.ts';
import type { Speech } from '../../src/play/state.ts';

export interface HeardLine {
  speaker: string;
  text: string;
  isBark: boolean;
}

/** Takes down all that people say in a game. Call `hear` with the events of every step. */
export class Listener {
  readonly lines: HeardLine[] = [];
  private last?: Speech;

  hear({ state }: Game, events: readonly GameEvent[]): void {
    for (const event of events)
      if (event.type === 'bark') this.lines.push({ speaker: event.actor, text: event.text, isBark: true });
    const [speech] = state.speech;
    const speaker = speech?.speaker ?? speech?.guest?.name;
    if (speaker && speech !== this.last) this.lines.push({ speaker, text: speech.text, isBark: false });
    this.last = speech;
  }
}

/** From 0 to 1: the share of some lines that had been heard before, from anyone. */
export const shareHeardTwice = (lines: readonly Pick<HeardLine, 'text'>[]): number =>
  lines.length === 0 ? 0 : 1 - new Set(lines.map(({ text }) => text)).size / lines.length;
