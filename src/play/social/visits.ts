import { hourAt } from '../../story/clock.ts';
import { regionAt, type Spot } from '../../world/world.ts';
import type { Game } from '../game.ts';
import { placeIdOf } from '../places.ts';
import { isPosted } from '../quests/claims.ts';
import { spotBeside } from '../routes.ts';
import { handBack, sendOnErrand } from '../routine/errands.ts';
import { localIndexOf } from '../routine/routine.ts';
import { gatesBarring } from '../stages.ts';
import { realmIn } from './society.ts';

/** Nobody is left standing in a strange street all night. */
const VISITING_HOURS = { from: 7, to: 21 };

const placeOfPost = (game: Game, spot: Spot): string | undefined => {
  const region = regionAt(game.world, spot);
  return region < 0 ? undefined : placeIdOf(game.world, region);
};

/** Beside someone who lives there, so that a visitor keeps off the plot's stages. */
function lodgingAt(game: Game, place: string, guest: number): Spot | undefined {
  const posts = game.world.locals
    .map(({ spot }) => spot)
    .filter((spot) => placeOfPost(game, spot) === place && gatesBarring(game, spot).length === 0);
  const host = posts.at(guest % posts.length);
  // Two people on one tile would hide each other, and only one could be talked to.
  const taken = game.state.actors.flatMap(({ routine }) => routine?.errand ?? []);
  return host && spotBeside(game, host, { x: host.x + (guest % 2) - 0.5, y: host.y }, [...posts, ...taken]);
}

/** Sends each local's body after them, when the society has them visit another place or come home. */
export function followVisits(game: Game): void {
  const { state, world } = game;
  const realm = realmIn(game);
  const hour = hourAt(state.tick);
  const isDay = hour >= VISITING_HOURS.from && hour < VISITING_HOURS.to;
  for (const actor of state.actors) {
    if (actor.role !== 'local') continue;
    const { at, home, control } = realm.person(actor.id);
    if (at === null || control !== 'free' || (at === home && actor.visiting === null)) continue;
    if (isPosted(game, actor.id) || state.doings.some(({ deed }) => deed.args[0] === actor.id)) continue;
    const index = localIndexOf(actor);
    // Whoever is at home, or was driven from it, is in the hands of their routine.
    const isAway = at !== home && at !== placeOfPost(game, world.locals[index].spot);
    const visit = isAway && isDay ? at : null;
    if (visit === actor.visiting && (visit === null || actor.routine?.errand)) continue;
    const lodging = visit === null ? undefined : lodgingAt(game, visit, index);
    if (lodging && sendOnErrand(game, actor, lodging)) {
      actor.visiting = visit;
    } else if (actor.visiting !== null) {
      handBack(actor);
      actor.visiting = null;
    }
  }
}
