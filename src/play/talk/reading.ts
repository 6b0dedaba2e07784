import { ticksIn } from '../state.ts';

const READING_SECONDS = { least: 1.6, perLetter: 0.05 };

/** How long a remark stays over someone's head. */
export const readingTicks = (text: string): number =>
  ticksIn(READING_SECONDS.least + READING_SECONDS.perLetter * text.length);
