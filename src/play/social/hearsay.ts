import { meaningOf } from '../../society/content.ts';
import { type Account, gossipOf, opinionOf } from '../../society/questions.ts';
import { record } from '../../society/record.ts';
import type { Staging } from '../../story/staging.ts';
import { word } from '../../story/wording.ts';
import { apart, face } from '../actors.ts';
import { isFree, isUnseen } from '../condition.ts';
import { type Game, heroOf, randomFor } from '../game.ts';
import { heroSubjects, say } from '../lines.ts';
import { placeOfRegion } from '../places.ts';
import type { Actor, GameEvent } from '../state.ts';
import { societyOf } from './society.ts';
import { subjectIn, toldBy } from './voice.ts';

/** Deeds that weigh less than this are not worth bringing up. */
const WORTH_A_WORD = 3;
const HAILING_RANGE = 5;

type Occasion = keyof Staging['hearsay'];

export function lineFor(game: Game, occasion: Occasion, speaker: string, account?: Account): string {
  const line = randomFor(game, 'hearsay', speaker, account?.event ?? 0).pick(
    game.pack.staging.hearsay[occasion],
  );
  return word(line, {
    ...heroSubjects(game),
    deed: account && toldBy(game, speaker, account),
    other: account?.teller ? subjectIn(game, account.teller) : undefined,
  });
}

/** The hero is told of something, and from then on knows it and who said so. */
export function tellHero(game: Game, teller: string, { event, doer, mistaken }: Account): void {
  const { state, story, pack } = game;
  const deed = { verb: 'gossip', args: [teller, story.hero, placeOfRegion(game, state.region).id] };
  const blames = mistaken || doer === null ? { blames: doer } : {};
  record(societyOf(game), pack.society, deed, { tick: state.tick, causes: [event], about: event, ...blames });
}

/** The weightiest deed of the hero's that someone has heard of and has not yet brought up. */
function unspokenBy(game: Game, speaker: string): { account: Account; isBlame: boolean } | undefined {
  const { state, story, pack } = game;
  const society = societyOf(game);
  return opinionOf(society, pack.society, speaker, story.hero)
    .accounts.filter(({ source, doer }) => source === 'told' && doer === story.hero)
    .filter(({ event }) => !state.broached.includes(`${speaker} ${event}`))
    .map((account) => {
      const entry = society.chronicle[account.event - 1];
      const { harm, kindness } = meaningOf(pack.society, entry.verb);
      // Nobody holds it against the hero that a villain was beaten.
      return {
        account,
        weight: Math.max(harm, kindness),
        isBlame: harm > 0 && !state.plot.foes.includes(entry.args[1]),
      };
    })
    .filter(({ weight }) => weight >= WORTH_A_WORD)
    .sort((one, other) => other.weight - one.weight)
    .at(0);
}

/** Someone says what they have heard of the hero. It says whether they had heard anything new. */
export function speakOfHero(game: Game, { id }: Actor): boolean {
  const unspoken = unspokenBy(game, id);
  if (!unspoken) return false;
  const { account, isBlame } = unspoken;
  game.state.broached.push(`${id} ${account.event}`);
  say(game, id, lineFor(game, isBlame ? 'reproach' : 'praise', id, account), isBlame ? 'angry' : 'glad');
  return true;
}

/** Someone passes on their news. It says whether they had any. */
export function shareNews(game: Game, { id }: Actor): boolean {
  const { state, story, pack } = game;
  const news = gossipOf(societyOf(game), pack.society, id, story.hero);
  if (!news || state.annals.includes(news.event)) return false;
  const occasion = news.source === 'told' ? 'rumour' : news.source === 'saw' ? 'news' : 'confidence';
  say(game, id, lineFor(game, occasion, id, news));
  tellHero(game, id, news);
  return true;
}

/** Someone who has heard of the hero calls out as they pass, once. */
export function greetByReputation(game: Game, events: GameEvent[]): void {
  const { actors, broached, scene } = game.state;
  if (scene) return;
  const hero = heroOf(game);
  for (const actor of actors) {
    if (actor.role !== 'local' || actor.reaction || apart(actor, hero) > HAILING_RANGE) continue;
    const unspoken =
      isFree(game, actor.id) && !isUnseen(game, actor.id) ? unspokenBy(game, actor.id) : undefined;
    if (!unspoken || broached.includes(actor.id)) continue;
    broached.push(actor.id);
    face(actor, hero);
    events.push({
      type: 'bark',
      actor: actor.id,
      text: lineFor(game, unspoken.isBlame ? 'jeer' : 'cheer', actor.id),
    });
    return;
  }
}
