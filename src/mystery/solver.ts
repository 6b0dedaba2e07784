import { type Brief, type Clue, type ClueOf, cluesOf, isAbout } from './case.ts';
import { hingeOf } from './casebase.ts';
import type { MysteryContent } from './content.ts';
import { partsIn } from './grounds.ts';

/** A claim that has been shown to be false. */
export interface Contradiction {
  account: ClueOf<'account'>;
  hour: number;
  evidence: Clue;
}

/** A ground, the feeling that it turns on, and whether they make a motive. */
export interface Weighing {
  ground: ClueOf<'ground'>;
  feeling: Clue;
  holds: boolean;
}

/** One step of a proof, with the clues that it rests on. */
export type Step = { clues: number[] } & (
  | { kind: 'hour'; timing: ClueOf<'timing'>; hour: number }
  | { kind: 'trail'; origin: string; hour: number }
  | ({ kind: 'lie' } & Contradiction)
  | { kind: 'cleared'; suspect: string; hour: number; haunt: string; by: Clue }
  | { kind: 'harmless'; suspect: string; weighings: Weighing[] }
  | { kind: 'guilty'; suspect: string; weighings: Weighing[] }
);

export interface Solution {
  steps: Step[];
  /** Those who could still have done it. */
  left: string[];
  /** Only when the clues leave one culprit and one motive. */
  answer?: { culprit: string; motive: string };
}

type Motives = Pick<MysteryContent, 'motives'>;

/** People lie only about being alone, and the victim not at all. */
const isReliable = ({ victim }: Brief, { source, stays }: ClueOf<'account'>, hour: number): boolean =>
  source === victim || stays[hour].company.length > 0;

/** Every way in which the clues give the lie to someone's account. */
export function contradictionsIn(brief: Brief, clues: readonly Clue[]): Contradiction[] {
  const accounts = cluesOf(clues, 'account');
  return accounts.flatMap((account) =>
    account.stays.flatMap(({ haunt }, hour) => {
      if (haunt === null || isReliable(brief, account, hour)) return [];
      const witnesses = accounts.filter(
        (other) => isReliable(brief, other, hour) && other.stays[hour].haunt === haunt,
      );
      const traces = cluesOf(clues, 'undisturbed').filter(({ source }) => source === haunt);
      return [...witnesses, ...traces].map((evidence) => ({ account, hour, evidence }));
    }),
  );
}

/** Whether a clue is there to be had, by someone who has these. */
export function isWithinReach(brief: Brief, known: readonly Clue[], clue: Clue): boolean {
  if (clue.kind === 'reply')
    return contradictionsIn(brief, known).some(({ account }) => account.source === clue.source);
  if (clue.kind === 'proof') return cluesOf(known, 'reply').some(({ source }) => source === clue.person);
  return true;
}

/** All that a detective can come to know, in an order in which they could. */
export function reachable(brief: Brief, clues: readonly Clue[]): Clue[] {
  const known: Clue[] = [];
  for (let found = true; found; ) {
    const fresh = clues.filter((clue) => !known.includes(clue) && isWithinReach(brief, known, clue));
    known.push(...fresh);
    found = fresh.length > 0;
  }
  return known;
}

/** Where someone is proved to have been, and the clue that proves it. */
export function provedAt(
  brief: Brief,
  clues: readonly Clue[],
  person: string,
  hour: number,
): { haunt: string; by: Clue } | undefined {
  const by = cluesOf(clues, 'account').find(
    (account) =>
      account.stays[hour].company.includes(person) ||
      (account.source === person && isReliable(brief, account, hour)),
  );
  const haunt = by?.stays[hour].haunt;
  if (by && haunt) return { haunt, by };
  const proof = cluesOf(clues, 'proof').find((each) => each.person === person && each.hour === hour);
  return proof && { haunt: proof.source, by: proof };
}

function hourOf(clues: readonly Clue[]): (Step & { kind: 'hour' }) | undefined {
  const [timing] = cluesOf(clues, 'timing');
  if (typeof timing?.when === 'number')
    return { kind: 'hour', timing, hour: timing.when, clues: [timing.id] };
  const account = cluesOf(clues, 'account').find(({ source }) => source === timing?.source);
  const hours = account?.stays.flatMap(({ haunt }, hour) => (haunt === timing.when ? hour : [])) ?? [];
  return account && hours.length === 1
    ? { kind: 'hour', timing, hour: hours[0], clues: [timing.id, account.id] }
    : undefined;
}

/** Nothing, until a feeling is known for each of a suspect's grounds. */
function weigh(content: Motives, { victim }: Brief, clues: readonly Clue[], suspect: string): Weighing[] {
  const grounds = cluesOf(clues, 'ground').filter((ground) => ground.suspect === suspect);
  const weighings = grounds.flatMap((ground) => {
    const hinge = hingeOf(content, ground.motive, partsIn(ground, victim));
    const feeling = cluesOf(clues, 'testimony', 'display').find((each) => isAbout(each, hinge));
    return feeling ? { ground, feeling, holds: feeling.band * hinge.sign > 0 } : [];
  });
  return weighings.length === grounds.length ? weighings : [];
}

const cluesWeighed = (weighings: readonly Weighing[]): number[] =>
  weighings.flatMap(({ ground, feeling }) => [ground.id, feeling.id]);

function lieOf(brief: Brief, clues: readonly Clue[], person: string): Step[] {
  const lie = contradictionsIn(brief, clues).find(({ account }) => account.source === person);
  return lie ? [{ kind: 'lie', ...lie, clues: [lie.account.id, lie.evidence.id] }] : [];
}

/** The steps that show a suspect away from one of the places where the culprit must have been. */
function alibiOf(brief: Brief, clues: readonly Clue[], suspect: string, path: [number, string][]): Step[] {
  const alibis = path.flatMap(([hour, required]) => {
    const proved = provedAt(brief, clues, suspect, hour);
    return proved && proved.haunt !== required ? { suspect, hour, ...proved } : [];
  });
  const alibi = alibis.find(({ by }) => by.kind === 'account') ?? alibis.at(0);
  if (!alibi) return [];
  const cleared: Step = { kind: 'cleared', ...alibi, clues: [alibi.by.id] };
  if (alibi.by.kind === 'account') return [cleared];
  const replies = cluesOf(clues, 'reply').filter(({ source }) => source === suspect);
  return [
    ...lieOf(brief, clues, suspect),
    { ...cleared, clues: [...replies.map(({ id }) => id), alibi.by.id] },
  ];
}

/** Reasons from some clues. It is given nothing that a player is not. */
export function solve(content: Motives, brief: Brief, clues: readonly Clue[]): Solution {
  const steps: Step[] = [];
  const path: [number, string][] = [];
  const timed = hourOf(clues);
  const [trail] = cluesOf(clues, 'trail');
  if (timed) {
    steps.push(timed);
    path.push([timed.hour, brief.scene]);
  }
  if (timed && trail) {
    steps.push({ kind: 'trail', origin: trail.origin, hour: timed.hour - 1, clues: [trail.id] });
    path.push([timed.hour - 1, trail.origin]);
  }
  const alibis = new Map(brief.suspects.map((suspect) => [suspect, alibiOf(brief, clues, suspect, path)]));
  steps.push(...[...alibis.values()].sort((one, other) => one.length - other.length).flat());
  const left: string[] = [];
  for (const suspect of brief.suspects.filter((id) => alibis.get(id)?.length === 0)) {
    const weighings = weigh(content, brief, clues, suspect);
    if (weighings.length === 0 || weighings.some(({ holds }) => holds)) left.push(suspect);
    else steps.push({ kind: 'harmless', suspect, weighings, clues: cluesWeighed(weighings) });
  }
  const [culprit] = left;
  const weighings = left.length === 1 ? weigh(content, brief, clues, culprit) : [];
  const motives = weighings.filter(({ holds }) => holds);
  if (motives.length !== 1) return { steps, left };
  steps.push(...lieOf(brief, clues, culprit), {
    kind: 'guilty',
    suspect: culprit,
    weighings,
    clues: cluesWeighed(weighings),
  });
  return { steps, left, answer: { culprit, motive: motives[0].ground.motive } };
}

export const hasMotive = (content: Motives, brief: Brief, clues: readonly Clue[], suspect: string): boolean =>
  weigh(content, brief, clues, suspect).some(({ holds }) => holds);
