import type { ChronicleEntry } from '../story/chronicle.ts';
import { placeOf } from '../story/story.ts';
import { meaningOf } from './content.ts';
import { thwart } from './growth.ts';
import type { Realm } from './realm.ts';
import type { Person } from './society.ts';
import { aggrieve, knownTie, spouseOf, stir, tieOf } from './ties.ts';
import { moveTo, uproot } from './travel.ts';

const MOST_WRONGS = 3;
/** The least harm that weighs on the doer's mind. */
const GUILTY_HARM = 3;
const DAYS_BETWEEN_CLASHES = 12;
const DAYS_BETWEEN_CALLS = 16;

function courted(realm: Realm, suitor: Person, beloved: Person, entry: ChronicleEntry): void {
  const longing = tieOf(realm, suitor, beloved.id);
  const answer = tieOf(realm, beloved, suitor.id);
  const welcome = spouseOf(realm, beloved) ? -1 : answer.attraction + answer.trust / 2 - answer.rivalry;
  longing.quietUntil = realm.tickAfter(DAYS_BETWEEN_CALLS);
  stir(longing, 'love', 1.3);
  if (welcome > 0) {
    stir(answer, 'love', Math.min(1.5, 0.4 + welcome / 6));
    stir(answer, 'trust', 1);
    answer.kindness = entry.id;
  } else {
    stir(longing, 'attraction', -2);
    thwart(realm, suitor, 'court');
  }
}

/** What a deed between two people does to the doer's side of their tie, and to their lives. */
function between(realm: Realm, entry: ChronicleEntry, doer: Person, target: Person): void {
  const { harm, kindness } = meaningOf(realm.content, entry.verb);
  if (entry.verb === 'court') courted(realm, doer, target, entry);
  if (entry.verb === 'subdue') target.hurtBy = entry.id;
  if (entry.verb === 'marry' && doer.control === 'free' && !realm.places.get(target.home)?.destroyed)
    doer.home = target.home;
  if (entry.foils || (harm === 0 && kindness === 0)) return;

  const tie = tieOf(realm, doer, target.id);
  if (kindness > 0) {
    stir(tie, 'trust', kindness / 2);
    if (kindness >= 1) doer.wrongs = doer.wrongs.filter((wrong) => !entry.causes.includes(wrong));
  } else {
    tie.quietUntil = realm.tickAfter(DAYS_BETWEEN_CLASHES);
    // Hard words feed a grudge. Anything worse is some satisfaction.
    if (entry.verb === 'quarrel') aggrieve(tie, entry.id, harm / 2);
    else stir(tie, 'rivalry', -harm / 2);
  }
  if (entry.verb === 'betray') stir(tie, 'trust', -harm);
  if (entry.verb === 'forgive') {
    stir(tie, 'rivalry', -tie.rivalry);
    tie.grievances = [];
  }
}

/** What follows from a deed, besides its facts and what people make of it. */
export function aftermath(realm: Realm, entry: ChronicleEntry, doer?: Person, target?: Person): void {
  const place = realm.places.get(placeOf(entry));
  if (doer && target && !target.dead) between(realm, entry, doer, target);
  if (doer && !entry.foils && meaningOf(realm.content, entry.verb).harm >= GUILTY_HARM)
    doer.wrongs = [entry.id, ...doer.wrongs].slice(0, MOST_WRONGS);
  if (target && doer && entry.foils) {
    const tie = knownTie(target, doer.id);
    if (tie) tie.quietUntil = realm.tickAfter(DAYS_BETWEEN_CLASHES * 3);
  }
  if (target?.dead) {
    target.killedIn ??= entry.id;
    target.errand = null;
    moveTo(realm, target, null);
  }
  if (!place) return;
  if (target && entry.verb === 'revive') {
    target.killedIn = null;
    moveTo(realm, target, place.id);
  }
  if (entry.verb === 'seize') place.seizedIn = entry.id;
  if (entry.verb !== 'destroy') return;
  for (const person of realm.society.people) {
    if (person.home === place.id && !person.dead) uproot(realm, person, entry.id);
  }
}
