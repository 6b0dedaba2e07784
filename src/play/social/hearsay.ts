import { meaningOf } from '../../society/content.ts';
import { type Account, beliefsOf, gossipOf, opinionOf } from '../../society/questions.ts';
import { record } from '../../society/record.ts';
import type { Staging } from '../../story/staging.ts';
import { apart, face } from '../actors.ts';
import { isFree, isUnseen } from '../condition.ts';
import { type Game, heroOf } from '../game.ts';
import { say } from '../lines.ts';
import { placeOfRegion } from '../places.ts';
import type { Actor, GameEvent } from '../state.ts';
import { lineOf, sayOneOf } from '../talk/saying.ts';
import { isRight, knowledgeOf, realmIn } from './knowledge.ts';
import { keyOfSaga, type Saga, sagaToTell } from './sagas.ts';
import { societyOf } from './society.ts';
import { subjectIn, toldBy } from './voice.ts';

/** Deeds that weigh less than this are not worth bringing up. */
const WORTH_A_WORD = 3;
const HAILING_RANGE = 5;

export type Occasion = keyof Staging['hearsay'];

export function lineFor(
  game: Game,
  occasion: Occasion,
  speaker: string,
  account?: Pick<Account, 'event' | 'doer' | 'teller'>,
): string {
  return lineOf(game, speaker, game.pack.staging.hearsay[occasion], {
    deed: account && toldBy(game, speaker, account),
    other: account?.teller ? subjectIn(game, account.teller) : undefined,
  });
}

/** The hero is told of something, and from then on knows it and who said so. */
export function tellHero(
  game: Game,
  teller: string,
  { event, doer, mistaken }: Pick<Account, 'event' | 'doer' | 'mistaken'>,
  { lie = false } = {},
): void {
  const { state, story, pack } = game;
  const deed = { verb: 'gossip', args: [teller, story.hero, placeOfRegion(game, state.region).id] };
  const blames = mistaken || doer === null ? { blames: doer } : {};
  record(societyOf(game), pack.society, deed, {
    tick: state.tick,
    causes: [event],
    about: event,
    ...blames,
    ...(lie && { lie }),
  });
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
  // The hero may be hearing of it for the first time, by being blamed for it.
  if (!knowledgeOf(game).has(account.event)) tellHero(game, id, account);
  return true;
}

/** How a piece of news is put depends on the speaker's part in it, and then on how they came by it. */
function occasionOf(game: Game, { holder, event, doer, source, teller }: Account): Occasion {
  const realm = realmIn(game);
  const entry = realm.entry(event);
  const target = realm.targetOf(entry);
  const isWrong = meaningOf(game.pack.society, entry.foils ?? entry.verb).harm > 0;
  const [wrongdoer, victim] = entry.foils ? [target, doer] : [doer, target];
  if (holder === victim && isWrong) return 'grievance';
  if (holder === wrongdoer && isWrong) return 'confession';
  if (holder === doer || holder === target) return 'confidence';
  if (source === 'told') return teller === doer || teller === target ? 'firstHand' : 'rumour';
  return source === 'found' ? 'discovery' : 'news';
}

/** Someone tells a pattern as one story, and then whichever of its events the player lacks. */
export function tellSaga(game: Game, teller: string, saga: Saga): void {
  const { state, pack } = game;
  state.broached.push(keyOfSaga(saga));
  sayOneOf(game, teller, pack.staging.hearsay.saga, { told: { phrase: saga.text } });
  const knowledge = knowledgeOf(game);
  const lacking = beliefsOf(societyOf(game), pack.society, teller).filter(({ event }) => {
    const known = knowledge.get(event);
    return (
      saga.events.includes(event) &&
      state.chronicle[event - 1].about === undefined &&
      !(known && isRight(known))
    );
  });
  for (const account of lacking) {
    say(game, teller, lineFor(game, account.event === saga.events[0] ? 'outset' : 'sequel', teller, account));
    tellHero(game, teller, account);
  }
}

/** Someone passes on a story that is going round, or else their news. It says whether they had any. */
export function shareNews(game: Game, { id }: Actor): boolean {
  const { state, story, pack } = game;
  const saga = sagaToTell(game, id);
  if (saga) {
    tellSaga(game, id, saga);
    return true;
  }
  const news = gossipOf(societyOf(game), pack.society, id, story.hero);
  if (!news || state.annals.includes(news.event)) return false;
  // A hero who did not believe it the first time is not told again.
  const key = `${id} news ${news.event}`;
  if (state.broached.includes(key)) return false;
  state.broached.push(key);
  say(game, id, lineFor(game, occasionOf(game, news), id, news));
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
