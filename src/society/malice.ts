import { type Aim, bystander, isDue } from './aims.ts';
import { isSure } from './beliefs.ts';
import { meaningOf, type Pursuit } from './content.ts';
import type { Realm } from './realm.ts';
import type { Person, Tie } from './society.ts';
import { alliesOf, careOf, foremost, greatestRival, grievancesOf, knownTie, tieOf } from './ties.ts';

const DAYS_TO_SETTLE_IN = 40;
const DAYS_TO_LIE = 60;

/** The greatest rival, if the grudge is deep enough for the pursuit and they have not just clashed. */
function foeFor(realm: Realm, person: Person, pursuit: Pursuit): Tie | undefined {
  const tie = greatestRival(realm, person);
  const { grudge = 0, wrong = 0 } = realm.content.pursuits[pursuit] ?? {};
  if (!tie || !isDue(realm, tie) || (tie.grievances[0]?.weight ?? 0) < wrong) return undefined;
  if (grudge === 0) return tie;
  return tie.rivalry >= grudge && realm.dice.chance((1 + tie.rivalry - grudge) / (11 - grudge))
    ? tie
    : undefined;
}

const attack =
  (verb: Pursuit): Aim =>
  (realm, person) => {
    const tie = foeFor(realm, person, verb);
    // Nobody strikes an ally without first breaking with them.
    return tie && { verb: tie.allied ? 'betray' : verb, target: tie.other, causes: grievancesOf(tie) };
  };

/** With a rival, or else with anyone at hand whom they distrust or who is in the same trade. */
const quarrel: Aim = (realm, person, here) => {
  const foe = foeFor(realm, person, 'quarrel');
  if (foe && foe.rivalry >= 1) return { verb: 'quarrel', target: foe.other, causes: grievancesOf(foe) };
  const other = bystander(realm, person, here);
  if (!other) return undefined;
  const tie = tieOf(realm, person, other.id);
  const isIrksome = tie.trust <= -1 || (other.trade === person.trade && careOf(tie) < 0.5);
  return isIrksome && isDue(realm, tie)
    ? { verb: 'quarrel', target: other.id, causes: grievancesOf(tie) }
    : undefined;
};

/** Lays a wrong at a rival's door: the liar's own, if nobody saw it, or else any that is in the news. */
const lie: Aim = (realm, person, here) => {
  const about = [...person.wrongs, ...person.news].find(
    (event) => realm.entry(event).unseen && realm.daysSince(event) < DAYS_TO_LIE,
  );
  if (about === undefined) return undefined;
  const entry = realm.entry(about);
  const victim = realm.targetOf(entry);
  if (victim === person.id || meaningOf(realm.content, entry.verb).harm === 0) return undefined;
  const isGuilty = entry.args[0] === person.id;
  const scapegoat = foremost(realm, person, ({ other, rivalry, trust }) => {
    if (other === victim || other === entry.args[0] || other === person.beliefs[about].doer) return 0;
    return isGuilty ? 2 * rivalry - trust : rivalry - 1;
  });
  const listener =
    victim !== undefined && realm.lives(victim) ? realm.person(victim) : bystander(realm, person, here);
  if (!scapegoat || !listener || listener.id === scapegoat.other) return undefined;
  const held = listener.beliefs[about];
  if (held && (isSure(held) || held.doer !== null)) return undefined;
  const causes = [...new Set([about, ...grievancesOf(scapegoat).slice(0, 1)])];
  return { verb: 'gossip', target: listener.id, causes, about, blames: scapegoat.other };
};

/** From the greatest rival who has anything, or else from whoever is least trusted. */
const steal: Aim = (realm, person) => {
  const tie = foremost(realm, person, (each) => {
    const score = 3 * each.rivalry - each.trust + 2;
    const isFairGame = score > 0 && careOf(each) < 0.3 && isDue(realm, each);
    return isFairGame && realm.person(each.other).goods.length > 0 ? score : 0;
  });
  if (!tie) return undefined;
  const { goods } = realm.person(tie.other);
  const causes = grievancesOf(tie);
  const ownBack = goods.find((item) => causes.some((cause) => realm.entry(cause).args.includes(item)));
  return { verb: 'steal', target: tie.other, item: ownBack ?? realm.dice.pick(goods), causes };
};

/** An ally who has given offence, or lost their trust, or has risen above them. */
const betray: Aim = (realm, person) => {
  const tie = foremost(realm, person, ({ allied, boundIn, other, rivalry, trust }) => {
    if (!allied || (boundIn > 0 && realm.daysLivedSince(boundIn) < DAYS_TO_SETTLE_IN)) return 0;
    const isAbove = realm.place(realm.person(other).home).holder === other;
    return 3 * rivalry + (isAbove ? 11 : 8) - trust;
  });
  return tie && { verb: 'betray', target: tie.other, causes: grievancesOf(tie) };
};

/** Their own town, once they have an ally or a grudge, and unless they think well of its holder. */
const seize: Aim = (realm, person) => {
  const { id, holder, homeland, seizedIn } = realm.place(person.home);
  if (holder === person.id || homeland === null) return undefined;
  if (seizedIn !== null && realm.daysLivedSince(seizedIn) < DAYS_TO_SETTLE_IN) return undefined;
  const tie = holder !== null && realm.lives(holder) ? tieOf(realm, person, holder) : undefined;
  if (tie && (careOf(tie) > 0.3 || tie.trust > 2 * tie.rivalry || !isDue(realm, tie))) return undefined;
  if ((tie?.rivalry ?? 0) < 2 && alliesOf(realm, person).length === 0) return undefined;
  return { verb: 'seize', place: id, causes: grievancesOf(tie) };
};

/** A hated rival's town, unless they or anyone dear to them lives there. */
const destroy: Aim = (realm, person) => {
  const tie = foeFor(realm, person, 'destroy');
  const town = tie && realm.place(realm.person(tie.other).home);
  if (!town || town.id === person.home || town.roads.some(({ to }) => realm.place(to).destroyed))
    return undefined;
  if (town.present.some((id) => careOf(knownTie(person, id)) > 0.8)) return undefined;
  return { verb: 'destroy', target: tie.other, place: town.id, causes: grievancesOf(tie) };
};

export const HOSTILE_AIMS = {
  quarrel,
  lie,
  steal,
  betray,
  subdue: attack('subdue'),
  kill: attack('kill'),
  seize,
  destroy,
} satisfies Partial<Record<Pursuit, Aim>>;
