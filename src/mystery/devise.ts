import { leastBy } from '../core/maths.ts';
import { Random } from '../core/random.ts';
import { rowOf } from '../society/content.ts';
import type { Realm } from '../society/realm.ts';
import { clauseOf, plainly } from '../society/sentences.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { capitalised } from '../story/names.ts';
import { word } from '../story/wording.ts';
import {
  type Brief,
  type Case,
  type Circle,
  type Clue,
  cluesOf,
  type Derivation,
  type Dossier,
  isAbout,
} from './case.ts';
import { distanceOf, hingeOf, storedCaseOf } from './casebase.ts';
import { type Difficulty, FEWEST_SUSPECTS, type MysteryContent } from './content.ts';
import type { Company } from './evening.ts';
import { isFair } from './fairness.ts';
import { partsIn } from './grounds.ts';
import { Historian, type Shift, shiftsBetween } from './history.ts';
import { drawPlot, type Makings, type Plot } from './plot.ts';
import { bandOf, feelingIn, imposeRelations, mayFancy, relationsAmong } from './relations.ts';
import { canShow, displayOf, gossipOf, testimonyOf } from './testimony.ts';
import { Voice } from './voice.ts';
import { accountsAndTraces, type Draft, repliesAndProofs, timingOf } from './whereabouts.ts';

/** A scene, the place that the culprit came from, and two for everyone else. */
export const FEWEST_HAUNTS = 4;
const MOST_TRIES = 200;

export interface Commission {
  circle: Circle;
  difficulty: Difficulty;
  victim: string;
}

/** The rules and the people allow no fair case. */
export class NoCase extends Error {}

function castCompany({ circle, victim }: Commission, most: number, random: Random): Company {
  const suspects = random.shuffled(circle.people.filter((id) => id !== victim)).slice(0, most);
  // Drawn once and evenly, so that no way of picking a favourite beats chance.
  return { victim, suspects, culprit: random.pick(suspects) };
}

const inTitleCase = (text: string): string => text.split(' ').map(capitalised).join(' ');

function nameOf({ deed, thing }: Plot, { closed }: Dossier): string {
  const title = word(deed.title, { item: { phrase: inTitleCase(thing) } });
  const namesakes = closed.filter(({ name }) => name.startsWith(title)).length;
  return namesakes === 0 ? title : `${title}, No. ${namesakes + 1}`;
}

/** The feelings that the grounds turn on. A few are shown, and the rest are told. */
function feelingsIn({ content, circle, level }: Makings, plot: Plot, voice: Voice, random: Random): Draft[] {
  const haunts = random.shuffled(circle.haunts.filter((haunt) => haunt !== plot.evening.scene));
  let shown = 0;
  return plot.grounds.map((ground) => {
    const { from, to, axis } = hingeOf(content, ground.motive, partsIn(ground, plot.parts.victim));
    const sentiment = { from, to, axis, band: bandOf(feelingIn(plot.relations, from, to, axis)) };
    const isShown = shown < level.displays && canShow(sentiment);
    return isShown
      ? displayOf(voice, sentiment, haunts[shown++ % haunts.length])
      : testimonyOf(voice, sentiment);
  });
}

/** Each ground is told by whichever bystander has least to say, so that talk gives nobody away. */
function tellersFor(
  { grounds }: Plot,
  suspects: readonly string[],
  drafts: readonly Draft[],
  random: Random,
): string[] {
  const speakers = drafts.map(({ source }) => source);
  return grounds.map(({ suspect, third }) => {
    const bystanders = random.shuffled(suspects.filter((id) => id !== suspect && id !== third));
    const teller = leastBy(bystanders, (id) => speakers.filter((each) => each === id).length) as string;
    speakers.push(teller);
    return teller;
  });
}

/** The feelings that the detective last saw otherwise, which must be explained however they came to change. */
function changesOfHeart(drafts: readonly Draft[], { seen }: Dossier): (Shift & { draft: Draft })[] {
  return drafts.flatMap((draft) => {
    if (draft.kind !== 'testimony' && draft.kind !== 'display') return [];
    const earlier = seen.find((each) => isAbout(each, draft));
    if (!earlier || Math.sign(earlier.band) === Math.sign(draft.band)) return [];
    return {
      from: draft.from,
      to: draft.to,
      axis: draft.axis,
      way: draft.band > earlier.band ? 'up' : 'down',
      draft,
    };
  });
}

/** A plot that has passed the test. */
interface Trial {
  plot: Plot;
  brief: Brief;
  voice: Voice;
  /** All of the clues but the grounds, whose events have yet to be written. */
  drafts: Draft[];
  tellers: string[];
}

const numbered = (drafts: readonly Draft[]): Clue[] =>
  drafts.map((draft, index) => ({ ...draft, id: index + 1 }));

function tryPlot(
  makings: Makings,
  realm: Realm,
  company: Company,
  difficulty: Difficulty,
  random: Random,
): Trial | undefined {
  const { content, circle, dossier, level } = makings;
  const plot = drawPlot(makings, company, random);
  if (!plot) return undefined;
  const { crime, deed, thing, evening, secrets, grounds } = plot;
  const { victim, culprit, suspects } = company;
  const voice = new Voice(content, realm, evening.hours, random);
  const subjects = { ...voice.haunt(evening.scene), other: voice.person(victim), item: { phrase: thing } };
  const brief = {
    ...{
      name: nameOf(plot, dossier),
      crime,
      difficulty,
      place: circle.place,
      victim,
      suspects: [...suspects],
    },
    ...{ scene: evening.scene, hours: evening.hours, complaint: voice.say([deed.found], subjects) },
  };
  const drafts = [
    ...accountsAndTraces(voice, evening),
    timingOf(voice, evening, victim, word(deed.sound, subjects), level.isRoundabout),
    ...feelingsIn(makings, plot, voice, random),
    ...repliesAndProofs(voice, evening, secrets),
  ];
  const tellers = tellersFor(plot, suspects, drafts, random);
  const gossip = grounds.map((ground, index) =>
    gossipOf(voice, ground, victim, { teller: tellers[index], event: 0, deed: '' }),
  );
  const passes = isFair(content, brief, numbered([...drafts, ...gossip]), { culprit, motive: plot.motive });
  return passes
    ? { plot, brief, voice: new Voice(content, realm, evening.hours, random), drafts, tellers }
    : undefined;
}

/** Makes it so: the chronicle gets the grounds, the changes of heart and the crime, and the society the new relations. */
function enact(
  { content, household, historian, dossier }: Makings,
  realm: Realm,
  trial: Trial,
): { made: Case; events: number[] } {
  const { plot, brief, voice, drafts, tellers } = trial;
  const { parts, motive, thing, evening } = plot;
  const told = (entry: ChronicleEntry): string =>
    clauseOf(realm, entry, plainly(realm), entry.args[0], { placeless: true });
  const explain = (shift: Shift): ChronicleEntry =>
    historian.explain(shift, voice.pick(content.shifts[shift.axis][shift.way].events));
  const first = realm.society.chronicle.length;

  const changes = changesOfHeart(drafts, dossier);
  for (const { draft, ...shift } of changes)
    draft.aside = voice.say(content.words.clues.since, {
      who: voice.person(shift.from),
      deed: { phrase: told(explain(shift)) },
    });
  for (const shift of shiftsBetween(household.people, household.relations, plot.relations))
    if (!changes.some(({ from, to }) => from === shift.from && to === shift.to)) explain(shift);
  const gossip = plot.grounds.map((ground, index) => {
    const phrase = (): string => voice.pick(rowOf(content.motives, ground.motive).ground.events);
    const entry = historian.groundFor(ground.motive, partsIn(ground, parts.victim), tellers[index], phrase);
    return gossipOf(voice, ground, parts.victim, {
      teller: tellers[index],
      event: entry.id,
      deed: told(entry),
    });
  });
  const events = realm.society.chronicle.slice(first).flatMap(({ id, wording }) => (wording ? id : []));

  const clues = inReadingOrder(brief, [...drafts, ...gossip]);
  const cause = cluesOf(clues, 'ground').find(
    (each) => each.suspect === parts.culprit && each.motive === motive,
  );
  const done = word(plot.deed.done, { item: { phrase: thing } });
  const crime = historian.commit(rowOf(content.crimes, plot.crime), parts, done, cause?.event as number);
  imposeRelations(realm, household.people, plot.relations);
  const liars = evening.evasions.filter(({ claim }) => claim !== null).map(({ person }) => person);
  const lies = cluesOf(clues, 'account').flatMap(({ id, source }) => (liars.includes(source) ? id : []));
  const truth = {
    culprit: parts.culprit,
    motive,
    third: parts.third,
    thing,
    event: crime.id,
    lies,
    secrets: plot.secrets,
  };
  return { made: { ...brief, clues, truth }, events };
}

/** Each person's words together, then what is seen, and last what a confrontation brings out. */
function inReadingOrder({ victim, suspects }: Brief, drafts: readonly Draft[]): Clue[] {
  const people = [victim, ...suspects];
  const placeOf = (draft: Draft): number => {
    if (draft.kind === 'reply') return people.length + 1 + people.indexOf(draft.source);
    if (draft.kind === 'proof') return people.length + 1 + people.indexOf(draft.person);
    return people.includes(draft.source) ? people.indexOf(draft.source) : people.length;
  };
  return numbered(drafts.toSorted((one, other) => placeOf(one) - placeOf(other)));
}

/** Makes a case that is proved fair, writes it into the society's history, and keeps it in the dossier's case base. */
export function deviseCase(
  content: MysteryContent,
  realm: Realm,
  dossier: Dossier,
  commission: Commission,
): { made: Case; derivation: Derivation } {
  const { circle, difficulty } = commission;
  if (circle.people.length <= FEWEST_SUSPECTS)
    throw new NoCase(
      `A case needs a victim and ${FEWEST_SUSPECTS} suspects, and the cast has only ${circle.people.length} people.`,
    );
  if (circle.haunts.length < FEWEST_HAUNTS)
    throw new NoCase(
      `A case needs ${FEWEST_HAUNTS} haunts, and this place has only ${circle.haunts.length}.`,
    );
  const random = new Random(realm.society.seed, 'case', dossier.closed.length, circle.place);
  const level = content.difficulties[difficulty];
  const company = castCompany(commission, level.suspects, random);
  const people = [company.victim, ...company.suspects];
  const before = relationsAmong(realm, people);
  const household = {
    people,
    relations: before,
    mayFancy: (from: string, to: string) => mayFancy(realm, from, to),
  };
  const historian = new Historian(content, realm, circle.place, dossier);
  const makings = { content, circle, household, historian, dossier, level };
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const trial = tryPlot(makings, realm, company, difficulty, random);
    if (!trial) continue;
    const { made, events } = enact(makings, realm, trial);
    const { retrieved, relations: after, parts } = trial.plot;
    dossier.learned.push(storedCaseOf(made.name, trial.plot, parts, after));
    return {
      made,
      derivation: { retrieved, distance: distanceOf(content, trial.plot, retrieved), before, after, events },
    };
  }
  throw new NoCase(
    `No fair case was found in ${MOST_TRIES} tries. Give the crimes more motives, or more things.`,
  );
}
