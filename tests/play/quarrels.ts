import { heading } from '../../src/core/maths.ts';
import { apart, putAt } from '../../src/play/actors.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { routeTo, waypointTo } from '../../src/play/routes.ts';
import { hold, newGame } from './games.ts';

/** A player who goes up to someone and keeps swinging. */
export const attacker = (id) => (game) => {
  if (game.state.speech.length > 0) return { interact: true };
  if (game.state.combat.arm !== 'blade') return { swap: true };
  const [hero, victim] = [heroOf(game), castMember(game, id)];
  if (apart(hero, victim) < 1.5) return { attack: true };
  const goal = waypointTo(game, hero, victim);
  return { move: heading(hero, routeTo(game, hero, goal)?.at(-2) ?? goal) };
};

/** A game in which the hero has been standing next to someone for a second. */
export function beside(story, id) {
  const game = newGame(story);
  const [hero, person] = [heroOf(game), castMember(game, id)];
  putAt(hero, { ...person, x: person.x + 0.2 });
  hold(game, {}, 30);
  return { game, hero, person };
}
