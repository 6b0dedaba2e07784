import { TICKS_PER_SECOND } from '../../src/story/clock.ts';

const DOINGS = ['hit', 'coins', 'looted', 'bought', 'set-piece', 'quest', 'performed'];
/** In seconds. What happens closer together than this is one thing, so that a fight's blows do not thin out the gaps. */
const ONE_THING = 3;

/** Takes down the seconds between one thing to do and the next. Remarks overhead do not count. */
export class Pace {
  gaps = [];
  last = 0;

  hear({ state }, events) {
    if (state.speech.length === 0 && !state.scene && !events.some(({ type }) => DOINGS.includes(type)))
      return;
    const seconds = (state.tick - this.last) / TICKS_PER_SECOND;
    if (seconds >= ONE_THING) this.gaps.push(seconds);
    this.last = state.tick;
  }
}
