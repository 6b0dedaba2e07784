import { solve } from '../../planner/solve.ts';
import { groundOutcome, groundTask, type Task } from '../../planner/task.ts';
import { fact, type Literal } from '../../story/facts.ts';
import { mannerOf } from '../../story/staging.ts';
import { type Deed, placeOf } from '../../story/story.ts';
import type { Director } from '../director.ts';
import { supportOf, trace } from '../links.ts';
import type { PlotStep, Situation } from '../plot.ts';
import type { Draft } from '../rework.ts';
import { Moment } from '../rulebook.ts';
import type { Adaptation } from './adaptation.ts';
import { marked, ownDeed, ownFacts } from './domain.ts';
import { Dramatist } from './scenes.ts';

const NODE_BUDGET = 4000;

/** The literals by which the task's goal holds, at a moment when it does. */
export function outcomeAt({ files }: Adaptation, task: Task, { truth }: Moment): Literal[] {
  return supportOf(groundOutcome(task, files.problem), (each) => truth(marked(each))).map((literal) => ({
    ...literal,
    fact: marked(literal.fact),
  }));
}

/** One of the task's deeds wherever it is done. A journey keeps its places. */
function keyOf(adaptation: Adaptation, { verb, args }: Deed): string {
  const isJourney = args.filter(adaptation.isPlace).length > 1;
  return [verb, ...args.filter((id) => isJourney || !adaptation.isPlace(id))].join(' ');
}

/** The task's own deed in a refusal, which is kept as `gist` gives it. */
function refusedIn(gist: string): Deed {
  const [verb, ...args] = gist.split(' ');
  return ownDeed({ verb, args: [...args, ''] });
}

/** A new plan for the task's goal from the present facts, in the task's own actions. */
export function replan(director: Director, adaptation: Adaptation, situation: Situation): Draft | undefined {
  const { facts, plot } = situation;
  const { hero, items, places, cast } = director.story;
  const { domain, problem } = adaptation.files;
  const moment = Moment.of(facts);
  const refused = new Set(plot.refused.filter(mannerOf).map((gist) => keyOf(adaptation, refusedIn(gist))));
  const isGone = (id: string): boolean => moment.truth(fact('dead', id)) && !moment.truth(fact('mortal', id));
  const isAbsent = (id: string): boolean => adaptation.isPerson(id) && !cast.some((each) => each.id === id);
  const restores = (deed: Deed): boolean =>
    plot.standing.length > 0 &&
    adaptation
      .read(deed)
      .effects.some((effect) =>
        plot.standing.some(({ fact, holds }) => fact === marked(effect.fact) && holds === effect.holds),
      );
  const forbids = (deed: Deed): boolean =>
    refused.has(keyOf(adaptation, deed)) ||
    adaptation.isReflexive(deed) ||
    deed.args.some((id) => isGone(id) || isAbsent(id)) ||
    restores(deed);

  const task = groundTask(domain, { objects: problem.objects, start: ownFacts(moment.facts).sort() });
  const goals = [groundOutcome(task, problem)];
  const solution = solve(task, { goals, lenient: true, budget: NODE_BUDGET, forbids });
  if (solution.kind !== 'plan') return undefined;

  const rulebook = director.rulebookFor(situation);
  const company = { hero, cast, items: items.map(({ id }) => id), places: places.map(({ id }) => id) };
  const place = plot.steps.map(placeOf).find((id) => company.places.includes(id)) ?? places[0].id;
  const steps = new Dramatist(adaptation, rulebook, company)
    .stage(solution.steps, { moment, place, lastStep: plot.lastStep })
    .map((step): PlotStep => ({ ...step, goals: [], needs: [], roams: false, repeats: false }));
  const outcomes = [outcomeAt(adaptation, task, moment)];
  const mended = { ...plot, steps, outcomes, lastStep: plot.lastStep + steps.length };
  if (!trace(rulebook, Object.keys(facts), mended).isSound) return undefined;

  const ownKeyOf = (step: Deed): string => keyOf(adaptation, mannerOf(step.verb) ? ownDeed(step) : step);
  const missingFrom = (others: readonly Deed[]) => (step: Deed) =>
    !others.some((other) => ownKeyOf(other) === ownKeyOf(step));
  return {
    plot: mended,
    added: steps.filter(missingFrom(plot.steps)),
    dropped: plot.steps.filter(missingFrom(steps)),
    lostGoals: [],
  };
}
