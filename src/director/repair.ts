import { leastBy } from '../core/maths.ts';
import { orderDeeds } from '../planner/order.ts';
import type { Literal } from '../story/facts.ts';
import { stagingOf } from '../story/staging.ts';
import type { Deed } from '../story/story.ts';
import { appeal, combined, type PlayStyle, type Weights } from '../story/styles.ts';
import type { Director } from './director.ts';
import { callIn, type Newcomer, recast } from './newcomers.ts';
import { gist, type Plot, type PlotStep, type Situation, spelled } from './plot.ts';
import { type Approach, type Draft, rework, type Wreck } from './rework.ts';
import { replan } from './task/replan.ts';

/** 1 restores what was broken, 2 also drops or recasts steps, 3 also drops goals, 4 takes a later outcome. */
export type Tier = 1 | 2 | 3 | 4;

export interface Repair extends Draft {
  tier: Tier;
  weights: Weights;
  newcomer?: Newcomer;
  /** What it changes at once. */
  inherited: Literal[];
}

/** What the player did, as far as it decides who may be called in. */
export interface Harm {
  verb: string;
  /** Whether a repair has answered the same trick before. Then no extra comes to undo it. */
  isRepeated?: boolean;
  /** Whoever it left dead. */
  victim?: string;
}

const PLAIN: Approach = { prefers: 'needs', shuns: [] };
const MOST_OTHER_WAYS = 2;

const involves = (steps: readonly Deed[], { character }: Newcomer): boolean =>
  steps.some(({ args }) => args.includes(character.id));

const planOf = ({ plot }: Draft): string => plot.steps.map(spelled).join();

/** Who is to take part in a repair: the cast alone, or with an extra or an understudy. */
interface Company {
  wreck: Wreck;
  approach: Approach;
  newcomer?: Newcomer;
  /** Only an understudy inherits. */
  inherited?: Literal[];
  /** Whether a draft has a use for the newcomer. */
  employs(draft: Draft): boolean;
}

function newcomersFor(
  director: Director,
  wreck: Wreck,
  { verb, victim, isRepeated }: Harm,
  isLastHope: boolean,
): Company[] {
  const companies: Company[] = [];
  for (const [name, { after, does, calls }] of Object.entries(director.rules.extras)) {
    const isWornOut = wreck.plot.called.filter((extra) => extra === name).length >= calls;
    if (isRepeated || isWornOut || !after.includes(verb)) continue;
    const called = callIn(director, wreck, name);
    const approach = { ...PLAIN, helper: { id: called.newcomer.character.id, does } };
    companies.push({ ...called, approach, employs: ({ added }) => involves(added, called.newcomer) });
  }
  // A task's actions know only the task's own people, so no understudy could do them.
  const recasting = victim === undefined || director.adaptation ? undefined : recast(director, wreck, victim);
  if (!recasting) return companies;
  // A new foe is not brought on only to be beaten, unless the outcome hangs on it.
  const isFoe = wreck.plot.foes.some((id) => id === victim);
  const employs = ({ plot, added }: Draft): boolean =>
    isLastHope ||
    involves(isFoe ? plot.steps.filter((step) => !added.includes(step)) : plot.steps, recasting.newcomer);
  return [...companies, { ...recasting, approach: PLAIN, employs }];
}

/** Drafts that ask something else of the hero than the first does, at no greater cost to the story. */
function otherWays(director: Director, { wreck, approach, employs }: Company, first: Draft): Draft[] {
  if (first.added.length === 0) return [];
  const isChoice = ({ args, kinds }: PlotStep): boolean =>
    kinds[1] === 'person' && args.includes(director.story.hero);
  const drafts = [rework(director, wreck, { ...approach, prefers: 'ends' })];
  const shuns: string[] = [];
  for (let latest: Draft | undefined = first; latest && shuns.length < MOST_OTHER_WAYS; drafts.push(latest)) {
    const verb: string | undefined = latest.added.findLast(isChoice)?.verb;
    if (verb === undefined) break;
    shuns.push(verb);
    latest = rework(director, wreck, { ...approach, shuns: [...shuns] });
  }
  const isNoWorse = (draft: Draft): boolean =>
    draft.lostGoals.length <= first.lostGoals.length && draft.added.length <= first.added.length + 1;
  const ways = new Map(
    drafts.flatMap((draft) => (draft && isNoWorse(draft) && employs(draft) ? [[planOf(draft), draft]] : [])),
  );
  ways.delete(planOf(first));
  return [...ways.values()];
}

function rated(director: Director, { wreck, newcomer, inherited }: Company, draft: Draft): Repair {
  const planned = new Set(wreck.plot.steps.map(gist));
  const herosOwn = draft.added.filter(
    (step) => step.args.includes(director.story.hero) && !planned.has(gist(step)),
  );
  const weights = combined([
    newcomer?.casting.styles ?? {},
    ...herosOwn.map((step) => stagingOf(director.content.staging, step.verb).styles),
  ]);
  const tier = draft.lostGoals.length > 0 ? 3 : draft.dropped.length > 0 || inherited ? 2 : 1;
  return { ...draft, tier, weights, newcomer, inherited: inherited ?? [] };
}

function candidatesFor(director: Director, wreck: Wreck, harm: Harm): Repair[] {
  const drafted = (company: Company): { company: Company; draft: Draft }[] => {
    const draft = rework(director, company.wreck, company.approach);
    return draft && company.employs(draft) ? [{ company, draft }] : [];
  };
  const cast: Company = { wreck, approach: PLAIN, employs: () => true };
  const replanned = director.adaptation && replan(director, director.adaptation, wreck);
  if (replanned) return [rated(director, cast, replanned)];
  const firsts = drafted(cast);
  // Nobody is called in to save what can be saved without them.
  if (!firsts.some(({ company, draft }) => rated(director, company, draft).tier === 1))
    firsts.push(...newcomersFor(director, wreck, harm, firsts.length === 0).flatMap(drafted));

  const lossOf = ({ dropped, lostGoals }: Draft): number => dropped.length + lostGoals.length;
  const leastLoss = Math.min(...firsts.map(({ draft }) => lossOf(draft)));
  return firsts.flatMap(({ company, draft }) => {
    // Variations are costly, so only the drafts that keep most of the story get any.
    const others = lossOf(draft) === leastLoss ? otherWays(director, company, draft) : [];
    return [draft, ...others].map((way) => rated(director, company, way));
  });
}

/** Every way found to save the best outcome that can be saved, lowest tier first. */
export function findRepairs(director: Director, wreck: Wreck, harm: Harm): Repair[] {
  const { outcomes } = wreck.plot;
  for (let given = 0; given < outcomes.length; given++) {
    const plot = {
      ...wreck.plot,
      outcomes: outcomes.slice(given),
      isDiverted: wreck.plot.isDiverted || given > 0,
    };
    const repairs = candidatesFor(director, { ...wreck, plot }, harm).sort(
      (one, other) => one.tier - other.tier,
    );
    if (repairs.length > 0) return given === 0 ? repairs : repairs.map((repair) => ({ ...repair, tier: 4 }));
  }
  return [];
}

/** Scores this close are equal, whatever order they were summed in. */
const FINENESS = 1e9;

/** The repair that suits the player best. The lower tier wins a tie. */
export const chooseRepair = (
  repairs: readonly Repair[],
  styles: Record<PlayStyle, number>,
): Repair | undefined => leastBy(repairs, ({ weights }) => -Math.round(appeal(weights, styles) * FINENESS));

/** Adds to a repaired plot the orderings that keep its links safe when steps are played side by side. */
export function ordered(director: Director, situation: Situation): Plot {
  const { facts, plot } = situation;
  const { objectsOf } = director.rulebookFor(situation);
  const goals = [...plot.steps.flatMap((step) => step.goals), plot.outcomes[0]];
  const { after } = orderDeeds({ domain: director.domain, objectsOf }, facts, plot.steps, goals);
  const steps = plot.steps.map((step, index) => ({
    ...step,
    after: [...new Set([...step.after, ...after[index].map((number) => plot.steps[number - 1].id)])],
  }));
  return { ...plot, steps };
}
