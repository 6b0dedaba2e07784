import { leastBy } from '../../core/maths.ts';
import { meaningOf } from '../../society/content.ts';
import { giveHeirloom } from '../../society/found.ts';
import { record } from '../../society/record.ts';
import type { Person } from '../../society/society.ts';
import { grievancesOf } from '../../society/ties.ts';
import { isTrue } from '../../story/facts.ts';
import { placeOf } from '../../story/story.ts';
import type { Game } from '../game.ts';
import { placeIdOf } from '../places.ts';
import { knowledgeOf, knownEntries, realmIn } from './knowledge.ts';
import { societyOf } from './society.ts';

const MOST_COMPANIONS = 3;

export const villainOf = (game: Game): Person | undefined =>
  game.story.villain === undefined ? undefined : realmIn(game).people.get(game.story.villain);

/** Where the hero is to face them. They may open the tale somewhere else. */
function lairOf({ story }: Game, { id, home }: Person): string {
  const showdown = story.plan.steps.findLast(({ args }) => args[0] === story.hero && args[1] === id);
  return showdown ? placeOf(showdown) : home;
}

/**
 * A villain with no grudge from the tale's past, such as a monster, comes by one in the game's. A local who has
 * been wronged makes good the loss from the villain's lair, with friends looking on.
 */
export function provoke(game: Game, villain: Person): void {
  const realm = realmIn(game);
  const { society, content } = realm;
  const start = placeIdOf(game.world, game.state.region);
  const wronged = society.people
    .filter(({ control, dead }) => control === 'free' && !dead)
    .flatMap((thief) =>
      thief.ties.flatMap(grievancesOf).map((cause) => ({ thief, loss: realm.entry(cause) })),
    )
    .filter(
      ({ thief, loss }) =>
        loss.args[1] === thief.id && loss.args[0] !== villain.id && loss.about === undefined,
    );
  // A theft is the best reason for a theft, and the hero is sure to pass through the first place.
  const chosen = leastBy(
    wronged,
    ({ thief, loss }) => (loss.verb === 'steal' ? 0 : 2) + (thief.home === start ? 0 : 1),
  );
  if (!chosen) return;
  const { thief, loss } = chosen;
  const witnesses = thief.ties
    .filter(({ other }) => realm.lives(other) && realm.person(other).control === 'free')
    .sort((one, other) => other.trust - one.trust)
    .slice(0, MOST_COMPANIONS)
    .map(({ other }) => other);
  const deed = {
    verb: 'steal',
    args: [thief.id, villain.id, giveHeirloom(society, content, villain.id), lairOf(game, villain)],
  };
  villain.motive = record(societyOf(game), content, deed, { causes: [loss.id], witnesses }).id;
}

/** The villain's motive, once the player knows the villain for what they are and has yet to learn it. */
export function motiveToAskAbout(game: Game): number | undefined {
  const villain = villainOf(game);
  if (!villain?.motive || knowledgeOf(game).has(villain.motive)) return undefined;
  const isUnmasked =
    isTrue(game.state.facts, 'defeated', villain.id) ||
    knownEntries(game).some(
      ({ entry, doer }) =>
        doer === villain.id && entry.step !== null && meaningOf(game.pack.society, entry.verb).harm > 0,
    );
  return isUnmasked ? villain.motive : undefined;
}
