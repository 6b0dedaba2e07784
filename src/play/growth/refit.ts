import type { Character } from '../../story/story.ts';
import { HERO_HEALTH } from '../combat/health.ts';
import { type Game, heroOf } from '../game.ts';
import { named } from '../lines.ts';
import { measureOf } from './prowess.ts';

/** Brings the hero's health and look into line with their growth. Wounds keep their share, so that changing gear heals nothing. */
export function refit(game: Game): void {
  const { pack, story, state } = game;
  const hero = heroOf(game);
  const fullHealth = Math.round(HERO_HEALTH * measureOf(game, 'health'));
  if (hero.health > 0) hero.health = Math.max(1, Math.floor((hero.health * fullHealth) / hero.fullHealth));
  hero.fullHealth = fullHealth;

  const { look: own } = named(story.cast, story.hero) as Character;
  const { armour } = state.growth.worn;
  const shown = armour && own.body === 'human' ? pack.growth.gear[armour].look : {};
  hero.look = { ...own, ...shown, weapon: hero.look.weapon };
}
