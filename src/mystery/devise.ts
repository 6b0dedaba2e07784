import { Random } from '../core/random.ts';
import type { Realm } from '../society/realm.ts';
import type { Case, Circle, Derivation, Dossier } from './case.ts';
import { distanceOf, storedCaseOf } from './casebase.ts';
import { type Difficulty, FEWEST_SUSPECTS, type MysteryContent } from './content.ts';
import { enact } from './enactment.ts';
import type { Company } from './evening.ts';
import { Historian } from './history.ts';
import { mayFancy, relationsAmong } from './relations.ts';
import { tryPlot } from './trial.ts';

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

/** Whoever was last accused is always suspected again, since they have something to say about it. */
function castCompany(
  { circle, victim }: Commission,
  { closed }: Dossier,
  most: number,
  random: Random,
): Company {
  const isUsual = (id: string): number => Number(id === closed.at(-1)?.accused);
  const others = random.shuffled(circle.people.filter((id) => id !== victim));
  const suspects = random.shuffled(others.sort((one, other) => isUsual(other) - isUsual(one)).slice(0, most));
  // Drawn once and evenly, so that no way of picking a favourite beats chance.
  return { victim, suspects, culprit: random.pick(suspects) };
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
  const company = castCompany(commission, dossier, level.suspects, random);
  const people = [company.victim, ...company.suspects];
  const before = relationsAmong(realm, people);
  const household = {
    people,
    relations: before,
    mayFancy: (from: string, to: string) => mayFancy(realm, from, to),
  };
  const historian = new Historian(content, realm, circle.place, dossier);
  const makings = {
    content,
    circle,
    household,
    historian,
    dossier,
    level,
    isByFeelings: random.chance(level.byFeelings),
  };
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
