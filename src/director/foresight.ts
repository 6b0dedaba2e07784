import { fingerprint } from '../core/hash.ts';
import { toFacts } from '../story/facts.ts';
import type { Deed } from '../story/story.ts';
import type { Director } from './director.ts';
import { judge, type Verdict } from './judge.ts';
import type { Situation } from './plot.ts';
import { menacesIn, withSequels } from './threats.ts';

/** Verdicts worked out ahead of time, by all that each depends on. */
export type Foresight = Map<string, Verdict>;

const foresights = new WeakMap<Director, Foresight>();

export function keepForesight(director: Director, foresight: Foresight): void {
  foresights.set(director, foresight);
}

/** Leaves out the affairs of people who have no part in the story, which change all the time. */
function ofTheStory({ facts, plot }: Situation): Situation {
  const isInStory = (name: string): boolean =>
    !name.includes('#') || [...plot.cast, ...plot.places].some(({ id }) => id === name);
  return { facts: toFacts(Object.keys(facts).filter((fact) => fact.split(' ').every(isInStory))), plot };
}

const keyOf = ({ facts, plot }: Situation, deeds: readonly Deed[]): string =>
  fingerprint(JSON.stringify([facts, plot, deeds]));

/** The first level of the contingency tree: a verdict on each way that the hero could do harm at a place. */
export function lookAhead(director: Director, now: Situation, place: string): Foresight {
  const situation = ofTheStory(now);
  return new Map(
    menacesIn(director, situation, place).map(({ deed }) => {
      const deeds = withSequels(situation.facts, deed);
      return [keyOf(situation, deeds), judge(director, situation, deeds)];
    }),
  );
}

/** A verdict, foreseen or else worked out now. The two are the same, so play never depends on a worker's speed. */
export function foreseen(director: Director, now: Situation, deeds: readonly Deed[]): Verdict {
  const situation = ofTheStory(now);
  return foresights.get(director)?.get(keyOf(situation, deeds)) ?? judge(director, situation, deeds);
}
