import { SMALL_TALK } from '../../story/replies.ts';
import { face } from '../actors.ts';
import { raiseCase } from '../cases/interview.ts';
import { type Game, heroOf } from '../game.ts';
import { nextStepOf } from '../plot.ts';
import { raiseQuest, withdrawOffer } from '../quests/talking.ts';
import { ask } from '../replies.ts';
import { activityOf, localIndexOf } from '../routine/routine.ts';
import { breakOff, homeOf } from '../routine/talking.ts';
import { shareNews } from '../social/hearsay.ts';
import { hasReproach, speakOfHero } from '../social/reputation.ts';
import type { Actor } from '../state.ts';
import { isIrked, recallReply } from './impressions.ts';
import { sayOneOf } from './saying.ts';
import { moodOf, traitsOf } from './traits.ts';

/** After the first meeting, someone greets the hero in one talk of this many. */
const GREETS_EVERY = 4;

/** A local is as likely to speak of their work as of anything else. */
function topicsOf(game: Game, actor: Actor): string[] {
  if (actor.role !== 'local') return ['<topic>'];
  const own = [...(activityOf(game, actor)?.says ?? []), ...game.world.locals[localIndexOf(actor)].lines];
  return [...own, ...own.map(() => '<topic>'), '<topic>'];
}

function passTimeOfDay(game: Game, actor: Actor, traits: Set<string>): void {
  const subjects = actor.role === 'local' ? { place: homeOf(game, actor) } : {};
  const speak = (lines: string[]): boolean => sayOneOf(game, actor.id, lines, subjects, moodOf(traits));
  const { during = 'peace', says = [] } = activityOf(game, actor) ?? {};
  const isBeset = (during !== 'peace' || traits.has('sleepy')) && !traits.has('wronged');
  if (speak(['<troubled>', ...(isBeset ? says : [])])) return;

  if (!recallReply(game, actor) && actor.chats % GREETS_EVERY === 0) speak(['<greeting>']);
  speak(topicsOf(game, actor));
  if (!traits.has('beast') && !traits.has('foe')) ask(game, actor, SMALL_TALK);
}

/** The hero stops to talk to someone. */
export function chat(game: Game, actor: Actor): void {
  face(actor, heroOf(game));
  if (actor.role === 'local') breakOff(game, actor);
  if (game.state.casework.offer !== actor.id && raiseCase(game, actor.id)) return;
  // What they have heard of the hero comes before any business, and a reproach leaves no room for it.
  const isCold = hasReproach(game, actor.id);
  const hasSpoken = speakOfHero(game, actor);
  const hasWithdrawn = withdrawOffer(game, actor);
  if (!isCold && raiseQuest(game, actor)) return;
  if (raiseCase(game, actor.id)) return;
  const traits = traitsOf(game, actor.id);
  const isIdle = actor.role === 'local' || nextStepOf(game, actor.id) === undefined;
  const confides = isIdle && actor.chats % 2 === 1 && !traits.has('wronged') && !isIrked(game, actor.id);
  if (!hasSpoken && !hasWithdrawn && !(confides && shareNews(game, actor)))
    passTimeOfDay(game, actor, traits);
  actor.chats++;
}
