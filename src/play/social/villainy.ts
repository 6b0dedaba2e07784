import { meaningOf, rowOf } from '../../society/content.ts';
import type { Person } from '../../society/society.ts';
import { isTrue } from '../../story/facts.ts';
import { placeOf } from '../../story/story.ts';
import type { Game } from '../game.ts';
import { knownFoesOf } from '../talk/speaker.ts';
import { knowledgeOf, knownEntries } from './knowledge.ts';
import { realmIn } from './society.ts';

export const villainOf = (game: Game): Person | undefined =>
  game.story.villain === undefined ? undefined : realmIn(game).people.get(game.story.villain);

/** Where the hero is to face them. They may open the tale somewhere else. */
export function lairOf({ story }: Game, { id, home }: Person): string {
  const showdown = story.plan.steps.findLast(({ args }) => args[0] === story.hero && args[1] === id);
  return showdown ? placeOf(showdown) : home;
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

/** What someone wants, for their name card. A villain's is the warped form, unless that would unmask them. */
export function billingOf(game: Game, id: string): string {
  const { story, state, pack } = game;
  const { wants, warped = wants } = rowOf(pack.society.desires, realmIn(game).person(id).desire);
  const { verb = '', args = [] } = state.scene?.step ?? {};
  const isAtWork = args.includes(id) && meaningOf(pack.society, verb).harm > 0;
  return id === story.villain && (isAtWork || verb === 'smash' || knownFoesOf(game).includes(id))
    ? warped
    : wants;
}
