import { placeOf } from '../story/story.ts';
import { newsFor } from './beliefs.ts';
import type { Pursuit } from './content.ts';
import type { Realm } from './realm.ts';
import type { Errand, Locale, Person, Tie } from './society.ts';
import { alliesOf, foremost, grievancesOf, knownTie, spouseOf, tieOf } from './ties.ts';

/** Finds whom or what a pursuit is turned on, if anyone. */
export type Aim = (realm: Realm, person: Person, here: Locale) => Omit<Errand, 'pursuit'> | undefined;

const MOST_ALLIES_SOUGHT = 2;
const TRUST_TO_ALLY = 4;
const LOVE_TO_MARRY = 7;
const LEAST_ATTRACTION = 3;
const DAYS_OF_MOURNING = 100;

/** Someone else who is here, by chance. */
export function bystander(realm: Realm, person: Person, { present }: Locale): Person | undefined {
  const id = realm.dice.pick(present);
  return id === person.id ? undefined : realm.person(id);
}

export const isDue = ({ society }: Realm, { quietUntil }: Tie): boolean =>
  quietUntil === null || quietUntil <= society.tick;

const kindnessOf = ({ kindness }: Tie): number[] => (kindness === null ? [] : [kindness]);

/** Whether the holder of a place has it in for someone. */
export const isOppressed = (realm: Realm, person: Person, { holder }: Locale): boolean =>
  holder !== null && realm.lives(holder) && (knownTie(realm.person(holder), person.id)?.rivalry ?? 0) >= 2;

const trade: Aim = (realm, person, here) => {
  const partner = bystander(realm, person, here);
  if (!partner || isOppressed(realm, person, here) || isOppressed(realm, partner, here)) return undefined;
  const { trust, rivalry } = tieOf(realm, person, partner.id);
  return trust < -2 || rivalry >= 2 ? undefined : { verb: 'trade', target: partner.id, causes: [] };
};

const gossip: Aim = (realm, person, here) => {
  const listener = bystander(realm, person, here);
  const news = listener && newsFor(realm, person, listener);
  return news && { verb: 'gossip', target: listener.id, causes: [news.event], about: news.event };
};

const isMourning = (realm: Realm, { ties, beliefs }: Person): boolean =>
  ties.some(({ kin, other }) => {
    if (kin !== 'spouse') return false;
    const { killedIn } = realm.person(other);
    return killedIn === null || !beliefs[killedIn] || realm.daysSince(killedIn) < DAYS_OF_MOURNING;
  });

const court: Aim = (realm, person) => {
  if (isMourning(realm, person)) return undefined;
  const tie = foremost(realm, person, ({ kin, attraction, love, rivalry, other }) =>
    kin || attraction < LEAST_ATTRACTION || spouseOf(realm, realm.person(other))
      ? 0
      : attraction + love - 2 * rivalry,
  );
  if (!tie || !isDue(realm, tie)) return undefined;
  const beloved = realm.person(tie.other);
  const isReturned = (knownTie(beloved, person.id)?.love ?? 0) >= LOVE_TO_MARRY && beloved.control === 'free';
  const verb = isReturned && tie.love >= LOVE_TO_MARRY ? 'marry' : 'court';
  return { verb, target: tie.other, causes: kindnessOf(tie) };
};

const ally: Aim = (realm, person) => {
  if (alliesOf(realm, person).length >= MOST_ALLIES_SOUGHT) return undefined;
  const tie = foremost(realm, person, (each) =>
    each.allied || each.kin || each.rivalry >= 1 || each.trust < TRUST_TO_ALLY || !isDue(realm, each)
      ? 0
      : each.trust,
  );
  return tie && { verb: 'ally', target: tie.other, causes: kindnessOf(tie) };
};

/** Amends come before presents. */
const give: Aim = (realm, person) => {
  if (person.goods.length === 0) return undefined;
  for (const wrong of person.wrongs) {
    const entry = realm.entry(wrong);
    const victim = realm.targetOf(entry);
    if (victim === undefined || !realm.lives(victim) || realm.daysLivedSince(wrong) < 20) continue;
    if ((knownTie(person, victim)?.rivalry ?? 0) >= 5) continue;
    const item = person.goods.find((each) => entry.args.includes(each)) ?? person.goods[0];
    return { verb: 'give', target: victim, item, causes: [wrong] };
  }
  const tie = foremost(realm, person, (each) =>
    each.kin || each.kindness === null || realm.entry(each.kindness).verb === 'give' ? 0 : each.love - 1,
  );
  return tie && { verb: 'give', target: tie.other, item: person.goods[0], causes: kindnessOf(tie) };
};

const heal: Aim = (realm, person, { present }) => {
  for (const id of present) {
    const { hurtBy } = realm.person(id);
    if (hurtBy === null || id === person.id || realm.entry(hurtBy).args[0] === person.id) continue;
    if ((knownTie(person, id)?.rivalry ?? 0) < 3)
      return { verb: 'heal', target: id, causes: person.beliefs[hurtBy] ? [hurtBy] : [] };
  }
  return undefined;
};

/** The deeper the grudge and the harder the heart, the less likely. A good turn since makes it easier. */
const forgive: Aim = (realm, person) => {
  const hasAtoned = ({ kindness, grievances }: Tie): boolean =>
    kindness !== null && grievances.every(({ event }) => event < kindness);
  const tie = foremost(realm, person, (each) =>
    each.grievances.length === 0 || !isDue(realm, each) ? 0 : hasAtoned(each) ? 20 : each.rivalry - 2,
  );
  if (!tie || realm.daysLivedSince(Math.max(...grievancesOf(tie))) < 14) return undefined;
  const mercy = hasAtoned(tie) ? 1 : ((10 - tie.grievances[0].weight) / 10) * (1 - person.ideology / 100);
  if (!realm.dice.chance(mercy)) return undefined;
  return {
    verb: 'forgive',
    target: tie.other,
    causes: [...grievancesOf(tie), ...(hasAtoned(tie) ? kindnessOf(tie) : [])],
  };
};

const discover: Aim = (realm, { doubts: [doubt] }) =>
  doubt === undefined || realm.daysLivedSince(doubt) < 7 || !realm.places.has(placeOf(realm.entry(doubt)))
    ? undefined
    : { verb: 'discover', place: placeOf(realm.entry(doubt)), causes: [doubt], about: doubt };

/** Nobody knows what lies where, so they try the ground that they stand on or a wild place near by. */
const search: Aim = (realm, _person, here) => {
  const wild = here.roads.find(({ to }) => realm.place(to).homeland === null);
  const place = here.finds.length > 0 ? here.id : wild?.to;
  return place === undefined ? undefined : { verb: 'search', place, causes: [] };
};

export const PEACEFUL_AIMS = {
  trade,
  gossip,
  court,
  ally,
  give,
  heal,
  forgive,
  discover,
  search,
} satisfies Partial<Record<Pursuit, Aim>>;
