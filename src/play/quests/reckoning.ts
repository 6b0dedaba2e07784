import { meaningOf } from '../../society/content.ts';
import { beliefsOf } from '../../society/questions.ts';
import { realmOf } from '../../society/realm.ts';
import { stir, tieOf } from '../../society/ties.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { spotOf } from '../actors.ts';
import { type Game, heroOf, isDead } from '../game.ts';
import { say } from '../lines.ts';
import { tellHero } from '../social/hearsay.ts';
import { societyOf } from '../social/society.ts';
import { toldBy } from '../social/voice.ts';
import type { GameEvent } from '../state.ts';
import { isSpare } from './claims.ts';
import { enter } from './deeds.ts';
import { outcomeOf, personOf, placeAround } from './parts.ts';
import type { Quest } from './quest.ts';
import { stockLine } from './words.ts';

/** The share of the pay that each refused plea costs. */
const COST_OF_A_REBUFF = 0.25;

/** The best that the giver has seen or heard since the quest was taken, and the hero has not. */
export function tellWhatHappenedMeanwhile(game: Game, quest: Quest): void {
  const { state, story, pack } = game;
  const known = personOf(game, story.hero).beliefs;
  const [bargain] = quest.entries;
  const worthOf = (event: number): number => meaningOf(pack.society, state.chronicle[event - 1].verb).news;
  const [news] = beliefsOf(societyOf(game), pack.society, quest.giver)
    .filter(({ event }) => event > bargain && !known[event] && !state.annals.includes(event))
    .filter(({ event, doer }) => doer !== story.hero && !quest.entries.includes(event))
    .filter(({ event }) => state.chronicle[event - 1].about === undefined)
    .sort((one, other) => worthOf(other.event) - worthOf(one.event));
  const smallNews = state.chronicle
    .slice(bargain)
    .filter(({ verb }) => verb === 'trade')
    .findLast(
      ({ args, witnesses }) => !args.includes(story.hero) && [...args, ...witnesses].includes(quest.giver),
    );
  const told = news ?? (smallNews && { event: smallNews.id, doer: smallNews.args[0] });
  const deed = told && toldBy(game, quest.giver, told);
  say(game, quest.giver, stockLine(game, quest, deed ? 'meanwhile' : 'quiet', { deed }));
  if (news) tellHero(game, quest.giver, news);
}

/** Someone is told of a deed that they do not know of. If that was itself a telling, they are told the same. */
function passOn(game: Game, teller: string, listener: string, deed: ChronicleEntry): void {
  const about = deed.about ?? deed.id;
  if (personOf(game, listener).beliefs[about]?.doer) return;
  const args = [teller, listener, placeAround(game, heroOf(game)).id];
  enter(
    game,
    { verb: 'gossip', args },
    { causes: [about], about, ...(deed.blames && { blames: deed.blames }) },
  );
}

/** Word of the hero's choice reaches the giver and a neighbour, and everyone thinks the better or the worse of them. */
export function spreadWord(game: Game, quest: Quest): void {
  const { story, state, pack } = game;
  const realm = realmOf(societyOf(game), pack.society);
  const { standing } = outcomeOf(game, quest);
  quest.isTalkedOf = isSpare(game, quest.third);
  const deed = quest.entries
    .map((id) => state.chronicle[id - 1])
    .findLast(({ args }) => args[0] === story.hero);
  if (deed) passOn(game, story.hero, quest.giver, deed);
  if (deed && quest.isTalkedOf) passOn(game, quest.giver, quest.third, deed);
  for (const part of ['giver', 'other', 'third'] as const) {
    const id = quest[part];
    if (id && !isDead(game, id)) stir(tieOf(realm, realm.person(id), story.hero), 'trust', standing[part]);
  }
}

export function pay(game: Game, quest: Quest, events: GameEvent[]): void {
  const share = Math.max(COST_OF_A_REBUFF, 1 - quest.rebuffs * COST_OF_A_REBUFF);
  const amount = Math.round(outcomeOf(game, quest).coins * share);
  game.state.coins += amount;
  if (amount > 0) events.push({ type: 'coins', amount, spot: spotOf(heroOf(game)) });
}
