import { leastBy } from '../../core/maths.ts';
import { freshnessOf } from '../../society/beliefs.ts';
import { meaningOf } from '../../society/content.ts';
import { beliefsOf } from '../../society/questions.ts';
import { stir, tieOf } from '../../society/ties.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { placeOf } from '../../story/story.ts';
import { spotOf } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf, isDead } from '../game.ts';
import { gainExperience } from '../growth/levels.ts';
import { pay } from '../growth/rewards.ts';
import { say } from '../lines.ts';
import { tellHero } from '../social/hearsay.ts';
import { knowledgeOf } from '../social/knowledge.ts';
import { realmIn, societyOf } from '../social/society.ts';
import { toldBy } from '../social/voice.ts';
import { isSpare } from './claims.ts';
import { enter, heroDeedIn } from './deeds.ts';
import { outcomeOf, personOf, placeAround } from './parts.ts';
import type { Quest } from './quest.ts';
import { stockSpeech } from './words.ts';

/** The share of the payForQuest that each refused plea costs. */
const COST_OF_A_REBUFF = 0.25;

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

const isOwnSecret = (person: string, { args, unseen }: ChronicleEntry): boolean =>
  unseen === true && args[0] === person;

/** The best of what has happened out of the hero's sight since a quest was taken: what the giver knows, or what was done at their door. */
function newsSince(game: Game, { giver, entries }: Quest): ChronicleEntry | undefined {
  const { state, story, pack } = game;
  const { beliefs, home } = personOf(game, giver);
  const doors = [home, placeAround(game, heroOf(game)).id];
  const worthOf = ({ verb }: ChronicleEntry): number => meaningOf(pack.society, verb).news;
  const isNewToHero = ({ id, args, witnesses }: ChronicleEntry): boolean =>
    ![...args, ...witnesses].includes(story.hero) &&
    !personOf(game, story.hero).beliefs[id] &&
    !entries.includes(id);
  const isCommonTalk = (entry: ChronicleEntry): boolean =>
    doors.includes(placeOf(entry)) && !entry.unseen && !isDead(game, entry.args[0]) && entry.step === null;
  return leastBy(
    state.chronicle
      .slice(entries[0])
      .filter((entry) => entry.about === undefined && worthOf(entry) > 0 && isNewToHero(entry))
      .filter((entry) => (beliefs[entry.id] ? !isOwnSecret(giver, entry) : isCommonTalk(entry))),
    (entry) => -worthOf(entry),
  );
}

/** The freshest thing that the giver knows and the player does not. */
function olderNews(game: Game, { giver, entries }: Quest): ChronicleEntry | undefined {
  const realm = realmIn(game);
  const untold = Object.values(realm.person(giver).beliefs)
    .map(({ event }) => realm.entry(event))
    .filter(
      (entry) =>
        entry.about === undefined && !isOwnSecret(giver, entry) && !entry.args.includes(game.story.hero),
    )
    .filter(({ id }) => freshnessOf(realm, id) > 0 && !knowledgeOf(game).has(id) && !entries.includes(id));
  return leastBy(untold, ({ id }) => -freshnessOf(realm, id));
}

/** A giver who has no news says nothing. */
export function tellWhatHappenedMeanwhile(game: Game, quest: Quest): void {
  const { giver } = quest;
  const latest = newsSince(game, quest);
  const news = latest ?? olderNews(game, quest);
  if (!news) return;
  if (!personOf(game, giver).beliefs[news.id]) passOn(game, news.args[0], giver, news);
  const account = beliefsOf(societyOf(game), game.pack.society, giver).find(({ event }) => event === news.id);
  if (!account) return;
  const deed = toldBy(game, giver, account);
  say(game, giver, stockSpeech(game, quest, giver, latest ? 'meanwhile' : 'lately', { deed }));
  tellHero(game, giver, account);
}

/** Word of the hero's choice reaches the giver and a neighbour, and everyone thinks the better or the worse of them. */
export function spreadWord(game: Game, quest: Quest): void {
  const { story } = game;
  const realm = realmIn(game);
  const { standing } = outcomeOf(game, quest);
  quest.isTalkedOf = isSpare(game, quest.third);
  const deed = heroDeedIn(game, quest);
  if (deed) passOn(game, story.hero, quest.giver, deed);
  if (deed && quest.isTalkedOf) passOn(game, quest.giver, quest.third, deed);
  for (const part of ['giver', 'other', 'third'] as const) {
    const id = quest[part];
    if (id && !isDead(game, id)) stir(tieOf(realm, realm.person(id), story.hero), 'trust', standing[part]);
  }
}

export function payForQuest(game: Game, quest: Quest, events: GameEvent[]): void {
  const share = Math.max(COST_OF_A_REBUFF, 1 - quest.rebuffs * COST_OF_A_REBUFF);
  const amount = Math.round(outcomeOf(game, quest).coins * share);
  pay(game, amount, spotOf(heroOf(game)), events);
  gainExperience(game, game.pack.growth.experience.quest, events);
}
