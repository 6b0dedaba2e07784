import { isTrue, testOf } from '../story/facts.ts';
import type { Placed, Spot } from '../world/world.ts';
import { apart } from './actors.ts';
import { isFree } from './condition.ts';
import { type Game, heroOf, itemIn, stepWithId } from './game.ts';
import { placeIdOf } from './places.ts';

export type Condition = 'whole' | 'burning' | 'ruined';

/** Half the diagonal of the widest view, and a little more. The rules never ask the window. */
export const VIEW_RANGE = 22;

const destroyed = testOf('destroyed');
const besieged = testOf('besieged');

/** What the story has done to a region. */
export function conditionOf(game: Game, region: number): Condition {
  if (region < 0) return 'whole';
  const place = placeIdOf(game.world, region);
  if (destroyed(game.state.facts, place)) return 'ruined';
  return besieged(game.state.facts, place) ? 'burning' : 'whole';
}

/** The items on the ground. A hidden one shows only once the story sends someone to look for it. */
export function visibleItems(game: Game): Placed[] {
  const { items, facts, ready } = game.state;
  return items.filter(
    ({ id }) => !isTrue(facts, 'hidden', id) || ready.some((step) => itemIn(stepWithId(game, step)) === id),
  );
}

/** Whether a scene has the camera and the controls. */
export const isBeingWatched = ({ state: { scene } }: Game): boolean =>
  scene !== null && !scene.onlooking && scene.foes.length === 0;

/** What the camera looks at. */
export function focusOf(game: Game): Spot {
  const { scene, vantage } = game.state;
  if (vantage) return vantage;
  return scene && isBeingWatched(game) ? scene.spot : heroOf(game);
}

export const isInView = (game: Game, spot: Spot): boolean => apart(focusOf(game), spot) < VIEW_RANGE;

export function heroHasControl(game: Game): boolean {
  const { speech, ending } = game.state;
  const hero = heroOf(game);
  if (game.state.journey || game.state.vantage) return false;
  return !ending && speech.length === 0 && !isBeingWatched(game) && hero.health > 0 && isFree(game, hero.id);
}
