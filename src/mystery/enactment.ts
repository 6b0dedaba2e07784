import { rowOf } from '../society/content.ts';
import type { Realm } from '../society/realm.ts';
import type { ChronicleEntry } from '../story/chronicle.ts';
import { word } from '../story/wording.ts';
import { type Brief, type Case, type Clue, cluesOf, type Dossier, isAbout } from './case.ts';
import { partsIn } from './grounds.ts';
import { type Shift, shiftsBetween, toldPlainly } from './history.ts';
import type { Makings } from './plot.ts';
import { imposeRelations } from './relations.ts';
import { groundClueOf } from './testimony.ts';
import { numbered, type Trial } from './trial.ts';
import type { Draft } from './whereabouts.ts';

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

/** Makes it so: the chronicle gets the grounds, the changes of heart and the crime, and the society the new relations. */
export function enact(
  { content, household, historian, dossier }: Makings,
  realm: Realm,
  trial: Trial,
): { made: Case; events: number[] } {
  const { plot, brief, voice, drafts, tellers } = trial;
  const { parts, motive, thing, evening } = plot;
  const explain = (shift: Shift): ChronicleEntry =>
    historian.explain(shift, voice.pick(content.shifts[shift.axis][shift.way].events));
  const first = realm.society.chronicle.length;

  const changes = changesOfHeart(drafts, dossier);
  for (const { draft, ...shift } of changes)
    draft.aside = voice.say(content.words.clues.since, {
      who: voice.person(shift.from),
      deed: { phrase: toldPlainly(realm, explain(shift).id) },
    });
  for (const shift of shiftsBetween(household.people, household.relations, plot.relations))
    if (!changes.some(({ from, to }) => from === shift.from && to === shift.to)) explain(shift);
  const gossip = plot.grounds.map((ground, index) => {
    const phrase = (): string => voice.pick(rowOf(content.motives, ground.motive).ground.events);
    const entry = historian.groundFor(ground.motive, partsIn(ground, parts.victim), tellers[index], phrase);
    return groundClueOf(voice, ground, parts.victim, {
      teller: tellers[index],
      event: entry.id,
      deed: toldPlainly(realm, entry.id),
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
