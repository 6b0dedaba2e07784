import { meaningOf } from '../../society/content.ts';
import { type Account, beliefsOf, gossipOf } from '../../society/questions.ts';
import { record } from '../../society/record.ts';
import type { Staging } from '../../story/staging.ts';
import type { Game } from '../game.ts';
import { say } from '../lines.ts';
import { placeOfRegion } from '../places.ts';
import type { Actor } from '../state.ts';
import { lineOf, sayOneOf } from '../talk/saying.ts';
import { isRight, knowledgeOf } from './knowledge.ts';
import { keyOfSaga, nextWordingOf, type Saga, sagaToTell } from './sagas.ts';
import { realmIn, societyOf } from './society.ts';
import { subjectIn, toldBy } from './voice.ts';

const TELLER_FIRST = /\{other\}.*\{deed\}/i;

export type Occasion = keyof Staging['hearsay'];

export function lineFor(
  game: Game,
  occasion: Occasion,
  speaker: string,
  account?: Pick<Account, 'event' | 'doer' | 'teller'>,
): string {
  const lines = game.pack.staging.hearsay[occasion];
  if (!account) return lineOf(game, speaker, lines);
  const other = account.teller ? subjectIn(game, account.teller) : undefined;
  const deed = toldBy(game, speaker, account);
  // A teller who had a part in it is named first, and is then "she" or "him".
  const shorter = toldBy(game, speaker, account, game.story.hero, account.teller);
  const tellerFirst = lines.filter((line) => TELLER_FIRST.test(line));
  return shorter.phrase !== deed.phrase && tellerFirst.length > 0
    ? lineOf(game, speaker, tellerFirst, { deed: shorter, other })
    : lineOf(game, speaker, lines, { deed, other });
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

/** Someone tells a pattern as one story, and then whichever of its events the player lacks. It says whether there was anything to tell. */
export function tellSaga(game: Game, teller: string, saga: Saga): boolean {
  const { state, pack } = game;
  // The summing-up names everyone in it, so they tell only the events.
  const isOnlooker = !Object.values(saga.people).includes(teller);
  if (isOnlooker)
    sayOneOf(game, teller, pack.staging.hearsay.saga, { told: { phrase: nextWordingOf(game, saga) } });
  state.broached.push(keyOfSaga(saga));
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
  return isOnlooker || lacking.length > 0;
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
