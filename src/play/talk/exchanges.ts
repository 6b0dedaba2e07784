import { type Account, gossipOf } from '../../society/questions.ts';
import type { Subjects } from '../../story/wording.ts';
import { type Game, isInManor, randomFor } from '../game.ts';
import { activityOf } from '../routine/routine.ts';
import { homeOf } from '../routine/talking.ts';
import { knowledgeOf } from '../social/knowledge.ts';
import { societyOf } from '../social/society.ts';
import { toldBy } from '../social/voice.ts';
import type { Actor } from '../state.ts';
import type { Exchange } from './memory.ts';
import { freshLineOf, lineOf } from './saying.ts';
import { mentionsOf, subjectFor } from './speaker.ts';

type Turns = Exchange['turns'];

/** It parts the turns of an exchange, which is one line of the grammar. */
const TURN = ' // ';
const RUMOUR_CHANCE = 0.4;

/** News that the hero lacks, and that is not about the listener, who would know. */
function rumourFor(game: Game, teller: Actor, listener: Actor): Account | undefined {
  const { state, story, pack } = game;
  const news = gossipOf(societyOf(game), pack.society, teller.id, story.hero);
  if (!news || knowledgeOf(game).has(news.event)) return undefined;
  const parties = [news.doer, ...state.chronicle[news.event - 1].args];
  return parties.includes(listener.id) || parties.includes(story.hero) ? undefined : news;
}

function gossip(game: Game, teller: Actor, listener: Actor): Turns {
  const rumour = rumourFor(game, teller, listener);
  if (!rumour) return [];
  const deed = toldBy(game, teller.id, rumour, listener.id);
  const isOwn = [rumour.doer, ...game.state.chronicle[rumour.event - 1].args].includes(teller.id);
  const answer = freshLineOf(game, listener.id, [isOwn ? '<own-news-heard>' : '<rumour-heard>']);
  if (!answer) return [];
  return [
    {
      actor: teller.id,
      text: lineOf(game, teller.id, [isOwn ? '<own-news>' : '<rumour-told>'], { deed }),
      rumour,
    },
    { actor: listener.id, text: answer },
  ];
}

/** Empties the slots that stand for the listener, who is not to be talked of as if away. */
function leavingOut(game: Game, speaker: Actor, listener: Actor): Subjects {
  const mentions = mentionsOf(game, speaker.id);
  const slots = (['friend', 'rival', 'kin'] as const).filter(
    (slot) => mentions[slot]?.name === listener.name,
  );
  return Object.fromEntries(slots.map((slot) => [slot, undefined]));
}

function passTime(game: Game, one: Actor, other: Actor): Turns {
  const chatter = (activityOf(game, one)?.chatter ?? []).map((turns) => turns.join(TURN));
  const place = one.role === 'local' ? homeOf(game, one) : undefined;
  // The common exchanges are about pigs and weather, which a manor does not discuss.
  const common = isInManor(game)
    ? []
    : [...chatter.flatMap(() => ['<exchange>', '<exchange>']), '<exchange>'];
  const lines = [...chatter, ...common];
  const subjects = { other: subjectFor(game, other), place };
  const said = freshLineOf(game, one.id, lines, { ...leavingOut(game, one, other), ...subjects });
  return said?.split(TURN).map((text, turn) => ({ actor: (turn % 2 === 0 ? one : other).id, text })) ?? [];
}

/** What two people have to say to each other that the player has not heard, if anything. */
export function exchangeBetween(game: Game, one: Actor, other: Actor): Exchange | null {
  const mayGossip = one.role === 'local' && randomFor(game, 'gossip', game.state.tick).chance(RUMOUR_CHANCE);
  const rumour = mayGossip ? gossip(game, one, other) : [];
  const turns = rumour.length > 0 ? rumour : passTime(game, one, other);
  return turns.length > 0 ? { pair: [one.id, other.id], turns } : null;
}
