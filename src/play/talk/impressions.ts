import { stir, tieOf } from '../../society/ties.ts';
import type { GameEvent } from '../events.ts';
import { findActor, type Game } from '../game.ts';
import { realmIn } from '../social/society.ts';
import { type Actor, ticksIn } from '../state.ts';
import { doFavour } from './favours.ts';
import type { Stance } from './memory.ts';
import { sayOneOf } from './saying.ts';
import { personFor } from './speaker.ts';

const TRUST_AT_STAKE = 3;
/** How long someone turns a reply over before they bring it up. */
const MULLING = ticksIn(25);

/** Whether the last reply that someone took to heart annoyed them. They keep their news to themselves meanwhile. */
export const isIrked = ({ state }: Game, id: string): boolean =>
  state.talk.impressions.findLast(({ person }) => person === id)?.isPleasing === false;

/** Someone weighs a reply by their own tastes. The first that pleases them earns a favour. */
export function takeToHeart(
  game: Game,
  { to, style, about }: Stance,
  said: string,
  events: GameEvent[],
): void {
  const { state, story, pack } = game;
  const [person, actor] = [personFor(game, to), findActor(game, to)];
  const taste = person && pack.talk.tastes.get(person.personality);
  if (!actor || !taste || ![...taste.likes, ...taste.dislikes].includes(style)) return;

  const isPleasing = taste.likes.includes(style);
  const owesNothing = state.talk.impressions.some((earlier) => earlier.person === to && earlier.isPleasing);
  stir(tieOf(realmIn(game), person, story.hero), 'trust', isPleasing ? TRUST_AT_STAKE : -TRUST_AT_STAKE);
  state.talk.impressions.push({ person: to, isPleasing, said, about, recallAt: state.tick + MULLING });
  events.push({ type: 'emote', actor: to, emote: isPleasing ? 'love' : 'anger' });
  // In a scene the feeling is enough, and the tale goes on.
  if (state.scene) return;
  sayOneOf(game, to, [isPleasing ? '<pleased>' : '<irked>'], {}, isPleasing ? 'glad' : 'angry');
  if (isPleasing && !owesNothing) doFavour(game, actor, events);
}

/** Someone brings up what the hero once told them. It says whether they had anything to bring up. */
export function recallReply(game: Game, { id }: Actor): boolean {
  const { tick, talk } = game.state;
  const impression = talk.impressions.find(
    ({ person, recallAt }) => person === id && recallAt !== null && tick >= recallAt,
  );
  if (!impression) return false;
  const { isPleasing, said, about } = impression;
  impression.recallAt = null;
  const subjects = { told: { phrase: `‘${said}’` }, fact: about === null ? undefined : { phrase: about } };
  const rule = isPleasing ? '<fondly-recalled>' : '<sourly-recalled>';
  return sayOneOf(game, id, [rule], subjects, isPleasing ? 'glad' : 'angry');
}
