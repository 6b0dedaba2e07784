import { type Game, heroOf } from '../game.ts';
import { ticksIn } from '../state.ts';

/** Of an untried hero. */
export const HERO_HEALTH = 120;

const HEALS_AFTER = ticksIn(4);
const TICKS_PER_HEALING = ticksIn(0.2);
/** From no health to full. */
const HEALINGS = 60;

/** Wounds close by themselves between fights. */
export function recover(game: Game): void {
  const hero = heroOf(game);
  const { tick, lastBlow, scene, combat } = game.state;
  if (hero.health === 0 || tick - lastBlow <= HEALS_AFTER || tick % TICKS_PER_HEALING !== 0) return;
  if (scene?.foes.length) return;
  hero.health = Math.min(hero.fullHealth, hero.health + Math.ceil(hero.fullHealth / HEALINGS));
  combat.hasHadSecondWind = false;
}
