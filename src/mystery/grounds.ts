import type { Random } from '../core/random.ts';
import { rowOf } from '../society/content.ts';
import { type Adaptation, canPlay, type Household } from './adaptation.ts';
import type { Ground } from './case.ts';
import { type Charge, type Hinge, hingeOf, type Parts } from './casebase.ts';
import type { Level, MysteryContent } from './content.ts';
import type { Historian } from './history.ts';
import { feelingIn, MODERATE, pairOf, type Relations, setFeeling } from './relations.ts';

/** How much likelier a ground is if its event has really happened. */
const PULL_OF_HISTORY = 8;
/** The chance that someone who is cleared in another way has a motive all the same. */
const SHARE_WITH_MOTIVES = 0.6;

export interface Suspicion {
  charge: Charge;
  adaptation: Adaptation;
  suspects: readonly string[];
  /** The innocents whom only the want of a motive can clear. */
  unaccounted: readonly string[];
  historian: Pick<Historian, 'find'>;
}

export const partsIn = ({ suspect, third }: Ground, victim: string): Parts => ({
  culprit: suspect,
  victim,
  third,
});

/** The nearest feeling that leaves no doubt either way. A weak one would be a matter of opinion. */
function settled(relations: Relations, { from, to, axis, sign }: Hinge, isLive: boolean): number {
  const level = feelingIn(relations, from, to, axis) * sign;
  return (isLive ? Math.max(level, MODERATE) : Math.min(level, 0)) * sign + 0;
}

/**
 * Gives every suspect a grievance or two, and changes the adaptation's relations so that the right ones are motives.
 * No two turn on the same pair's feelings, so that a reader need never tell one axis from another.
 */
export function chooseGrounds(
  content: MysteryContent,
  household: Household,
  { charge, adaptation: { parts, relations }, suspects, unaccounted, historian }: Suspicion,
  level: Level,
  random: Random,
): Ground[] {
  const { culprit, victim } = parts;
  const grounds: Ground[] = [{ suspect: culprit, motive: charge.motive, third: parts.third }];
  const hingeIn = (ground: Ground): Hinge => hingeOf(content, ground.motive, partsIn(ground, victim));
  const pairIn = (ground: Ground): string => pairOf(hingeIn(ground).from, hingeIn(ground).to);
  const eventIn = (ground: Ground): string => {
    const { by, to } = rowOf(content.motives, ground.motive).ground;
    const cast = partsIn(ground, victim);
    return `${ground.motive} ${cast[by]} ${cast[to]}`;
  };
  const isTwin = (one: Ground, other: Ground): boolean =>
    pairIn(one) === pairIn(other) ||
    eventIn(one) === eventIn(other) ||
    (one.suspect === other.suspect && one.motive === other.motive);

  const add = (suspect: string, isLive: boolean): void => {
    const choices = rowOf(content.crimes, charge.crime)
      .motives.flatMap((motive) => suspects.map((third) => ({ suspect, motive, third })))
      .filter((ground) => ground.third !== suspect && !grounds.some((other) => isTwin(ground, other)))
      .filter((ground) => canPlay(content, household, ground.motive, partsIn(ground, victim)));
    if (choices.length === 0) return;
    const ground = random.weighted(choices, (choice) => {
      const hinge = hingeIn(choice);
      const shift = Math.abs(
        settled(relations, hinge, isLive) - feelingIn(relations, hinge.from, hinge.to, hinge.axis),
      );
      const sameness = grounds.filter(({ motive }) => motive === choice.motive).length;
      const pull = historian.find(choice.motive, partsIn(choice, victim)) ? PULL_OF_HISTORY : 1;
      return pull / ((1 + shift) * (1 + 3 * sameness * sameness));
    });
    const hinge = hingeIn(ground);
    setFeeling(relations, hinge.from, hinge.to, hinge.axis, settled(relations, hinge, isLive));
    grounds.push(ground);
  };
  for (const suspect of suspects.filter((id) => id !== culprit))
    add(suspect, !unaccounted.includes(suspect) && random.chance(SHARE_WITH_MOTIVES));
  for (const suspect of suspects) if (random.chance(level.secondGrounds)) add(suspect, false);
  return random.shuffled(grounds);
}
