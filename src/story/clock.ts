export const TICKS_PER_SECOND = 30;
export const HOURS_PER_DAY = 24;

/** A day lasts six minutes of play. */
export const TICKS_PER_DAY = 6 * 60 * TICKS_PER_SECOND;
export const TICKS_PER_HOUR = TICKS_PER_DAY / HOURS_PER_DAY;

/** The hour at tick 0. */
const OPENING_HOUR = 7;

const sinceFirstMidnight = (tick: number): number => tick + OPENING_HOUR * TICKS_PER_HOUR;

/** From 0 at midnight up to 24, with the minutes as a fraction. */
export const hourAt = (tick: number): number =>
  (sinceFirstMidnight(tick) - (dayAt(tick) - 1) * TICKS_PER_DAY) / TICKS_PER_HOUR;

/** A game opens on day 1, and each midnight begins the next. */
export const dayAt = (tick: number): number => Math.floor(sinceFirstMidnight(tick) / TICKS_PER_DAY) + 1;
