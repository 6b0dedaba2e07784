import { type Game, heroOf } from '../game.ts';
import { ticksIn } from '../state.ts';

/** Of an untried hero. */
export const HERO_HEALTH = 120;

const HEALS_AFTER = ticksIn(4);
const TICKS_PER_HEALING = ticksIn(0.1);

/** Wounds close by themselves between fights. */
export function recover(game: Game): void {
  const hero = heroOf(game);
  const { tick, lastBlow } = game.state;
  const isHealing = hero.health > 0 && tick - lastBlow > HEALS_AFTER && tick % TICKS_PER_HEALING === 0;
  if (isHealing) hero.health = Math.min(hero.fullHealth, hero.health + 1);
}
