import type { Realm } from '../society/realm.ts';
import { enter } from '../society/record.ts';
import { type Case, type Clue, cluesOf, type Dossier, isAbout, type Outcome } from './case.ts';
import type { MysteryContent } from './content.ts';
import { contradictionsIn, solve } from './solver.ts';

export interface Accusation {
  culprit: string;
  motive: string;
  /** The id of a clue. */
  evidence: number;
}

/** The clues that tell against the culprit: the trail and whoever puts them on it, their own story, its undoing, and the motive. */
export function evidenceAgainst(content: MysteryContent, file: Case): number[] {
  const { clues, truth } = file;
  const { steps } = solve(content, file, clues);
  const trail = steps.find((step) => step.kind === 'trail');
  const motive = steps.find((step) => step.kind === 'guilty')?.weighings.find(({ holds }) => holds);
  const isDamning = (clue: Clue): boolean =>
    clue.kind === 'trail' ||
    (clue.source === truth.culprit && (clue.kind === 'account' || clue.kind === 'reply')) ||
    (clue.kind === 'account' && clue.stays[trail?.hour ?? 0].company.includes(truth.culprit)) ||
    [motive?.ground, motive?.feeling].includes(clue) ||
    contradictionsIn(file, clues).some(
      ({ account, evidence }) => account.source === truth.culprit && evidence === clue,
    );
  return clues.filter(isDamning).map(({ id }) => id);
}

function outcomeOf(content: MysteryContent, file: Case, { culprit, motive, evidence }: Accusation): Outcome {
  if (culprit !== file.truth.culprit) return 'mistaken';
  return motive === file.truth.motive && evidenceAgainst(content, file).includes(evidence)
    ? 'solved'
    : 'unproved';
}

export function noteFeelings(dossier: Dossier, clues: readonly Clue[]): void {
  for (const { from, to, axis, band } of cluesOf(clues, 'testimony', 'display'))
    dossier.seen = [
      ...dossier.seen.filter((each) => !isAbout(each, { from, to, axis })),
      { from, to, axis, band },
    ];
}

export function shelve(
  dossier: Dossier,
  { name, crime, victim, suspects, truth, clues }: Case,
  outcome: Outcome,
  accused: string | null,
): void {
  const { lies: _lies, ...facts } = truth;
  const grounds = cluesOf(clues, 'ground').map(({ event }) => event);
  dossier.closed.push({
    name,
    crime,
    victim,
    ...facts,
    outcome,
    accused,
    grounds,
    people: [victim, ...suspects],
  });
}

/**
 * The detective names someone before them all, and the society takes it from there: the accused is resented, and
 * resents it if innocent. A confession leaves nobody in doubt.
 */
export function passVerdict(
  content: MysteryContent,
  realm: Realm,
  dossier: Dossier,
  file: Case,
  detective: string,
  accusation: Accusation,
): Outcome {
  const { victim, suspects, place, truth } = file;
  const outcome = outcomeOf(content, file, accusation);
  const teller = outcome === 'solved' ? truth.culprit : detective;
  const witnesses = [detective, ...suspects].filter((id) => id !== teller);
  const blames = outcome === 'mistaken' ? { blames: accusation.culprit } : {};
  enter(
    realm,
    { verb: 'gossip', args: [teller, victim, place] },
    { about: truth.event, witnesses, ...blames },
    [],
  );
  shelve(dossier, file, outcome, accusation.culprit);
  return outcome;
}
