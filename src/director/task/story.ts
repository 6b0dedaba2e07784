import { failAt } from '../../core/diagnostics.ts';
import type { SourceFile } from '../../core/yaml.ts';
import { orderDeeds } from '../../planner/order.ts';
import type { PlannedStep } from '../../planner/reasons.ts';
import { DEFAULT_BUDGET, type Solution, solve } from '../../planner/solve.ts';
import { groundOutcome, groundTask, type Task } from '../../planner/task.ts';
import { Unsolved } from '../../planner/unsolved.ts';
import { consequencesOf, type Names, objectsIn } from '../../story/deeds.ts';
import { type Fact, fact, type Literal, toFacts } from '../../story/facts.ts';
import type { Lore } from '../../story/lore.ts';
import { capitalised } from '../../story/names.ts';
import { placeOf, type Step, type Story } from '../../story/story.ts';
import { Moment, Rulebook } from '../rulebook.ts';
import { Adaptation } from './adaptation.ts';
import { castOf, findHero, itemFor, likelyHero, NOWHERE, peopleOf, placeFor } from './casting.ts';
import { marked } from './domain.ts';
import { wordsIn } from './naming.ts';
import { outcomeAt } from './replan.ts';
import { Dramatist } from './scenes.ts';

export interface TaskOptions {
  /** One of the task's people. The default is whoever does most. */
  hero?: string;
  /** The most nodes to search. */
  budget?: number;
}

const MOST_EVENTS = 500;
const MOST_PLACES = 100;
const MOST_BYSTANDERS = 30;
/** Spent on looking for a plan in which nobody does anything to themselves. */
const SECOND_THOUGHTS = 10_000;

function planFor(adaptation: Adaptation, task: Task, budget: number): PlannedStep[] {
  const request = { goals: [groundOutcome(task, adaptation.files.problem)], lenient: true, budget };
  const first = solve(task, request);
  if (first.kind !== 'plan') throw new Unsolved(first.kind);
  const { isReflexive } = adaptation;
  const second: Solution = first.steps.some((step) => step.happens && isReflexive(step))
    ? solve(task, { ...request, budget: Math.min(budget, SECOND_THOUGHTS), forbids: isReflexive })
    : first;
  return second.kind === 'plan' ? second.steps : first.steps;
}

/** Where the task puts someone at the start. */
function homeOf({ files, roster }: Adaptation, id: string): string | undefined {
  const opening = `${roster.senses.located} ${id} `;
  return files.problem.start.find((each) => each.startsWith(opening))?.slice(opening.length);
}

/** The things that anyone holds, or could come to hold. */
function itemsIn(adaptation: Adaptation, { table, start }: Task): string[] {
  const held = [...start, ...table.facts]
    .map((each) => each.split(' '))
    .filter(([predicate]) => predicate === adaptation.roster.senses.holding)
    .map(([, , id]) => id);
  return [...new Set(held)].filter((id) => id !== undefined && adaptation.member(id).kind === 'thing');
}

function startFor(adaptation: Adaptation, names: Names): Fact[] {
  const { files, roster, domain } = adaptation;
  const { alive, dead } = roster.senses;
  const own = [...names.cast, ...names.places].filter(({ id }) => roster.members.has(id));
  const people = own.filter(({ id }) => adaptation.isPerson(id));
  // Someone who is not called alive at the start, such as a spirit, is not thereby a corpse.
  const mortals = people.filter(({ id }) => (alive ? files.problem.start.includes(fact(alive, id)) : dead));
  const moment = new Moment([
    ...files.problem.start.map(marked),
    ...own.map(({ id }) => fact('in-task', id)),
    ...mortals.map(({ id }) => fact('mortal', id)),
    ...people.flatMap(({ id }) =>
      [homeOf(adaptation, id) ?? []].flat().map((home) => fact('waits', id, home)),
    ),
  ]);
  moment.apply(consequencesOf(domain, names, toFacts([...moment.facts])));
  return [...moment.facts];
}

interface Staged {
  names: Pick<Story, 'cast' | 'items' | 'secrets' | 'places'>;
  start: Fact[];
  steps: Step[];
  outcome: Literal[];
}

/** Stages a plan among some of the task's places, with whoever takes part in it or is not elsewhere. */
function stageAmong(
  adaptation: Adaptation,
  task: Task,
  plan: PlannedStep[],
  hero: string,
  places: string[],
): Staged {
  const hasPart = (id: string): boolean => plan.some(({ happens, args }) => happens && args.includes(id));
  const people = peopleOf(adaptation).filter((id) => id !== hero);
  const locals = people.filter((id) => !hasPart(id) && places.includes(homeOf(adaptation, id) ?? places[0]));
  const items = itemsIn(adaptation, task);
  const names = {
    cast: castOf(
      adaptation,
      [hero, ...people.filter(hasPart), ...locals.slice(0, MOST_BYSTANDERS)],
      hero,
      plan,
    ),
    items: items.map((id) => itemFor(adaptation, id)),
    secrets: [],
    places: places.map((id) => placeFor(adaptation, id, plan)),
  };
  const start = startFor(adaptation, names);
  const rulebook = new Rulebook(adaptation.domain, names, toFacts(start), () => false);
  const moment = new Moment(start);
  const dramatist = new Dramatist(adaptation, rulebook, { hero, cast: names.cast, items, places });
  const steps = dramatist.stage(plan, { moment, place: places[0], lastStep: 0 });
  const outcome = outcomeAt(adaptation, task, moment);
  return { names, start, steps, outcome };
}

/**
 * Solves a PDDL task and stages its plan as a story. Bad input is thrown as an `InputError`, and a task
 * with no plan found as `Unsolved`.
 */
export function storyFromTask(
  domain: SourceFile,
  problem: SourceFile,
  options: TaskOptions,
  lore: Lore,
): Story {
  const adaptation = new Adaptation({ domain, problem }, lore);
  const { files } = adaptation;
  const chosen = options.hero === undefined ? undefined : findHero(adaptation, options.hero);
  const task = groundTask(files.domain, files.problem);
  const plan = planFor(adaptation, task, options.budget ?? DEFAULT_BUDGET);
  const deeds = plan.filter(({ happens }) => happens).map((step) => adaptation.read(step));
  const refuse = (message: string): never => failAt(files.problem.goalAt, message);
  if (deeds.length === 0) refuse('The goal is true at the start, so there is no story. Ask for a change.');
  if (deeds.length > MOST_EVENTS) refuse(`The plan is over the limit of ${MOST_EVENTS} events.`);

  const hero = chosen ?? likelyHero(adaptation, deeds);
  const named = deeds.flatMap(({ args, move }) =>
    move ? [move.from, move.to] : args.filter(adaptation.isPlace),
  );
  const homes = peopleOf(adaptation).flatMap((id) => homeOf(adaptation, id) ?? []);
  const known = [...new Set([homeOf(adaptation, hero) ?? [], named, homes].flat())];
  // A world holds only the places where something happens, and a first staging shows which those are.
  const trial = stageAmong(adaptation, task, plan, hero, known.length > 0 ? known : [NOWHERE.id]);
  const places = [...new Set(trial.steps.map(placeOf))];
  if (places.length > MOST_PLACES) refuse(`The plan is over the limit of ${MOST_PLACES} places.`);
  const { names, start, steps, outcome } = stageAmong(adaptation, task, plan, hero, places);

  const objectsOf = objectsIn(adaptation.domain, names);
  const { links } = orderDeeds({ domain: adaptation.domain, objectsOf }, start, steps);
  const titleWords = wordsIn(files.domain.name).filter((word) => word !== 'domain');
  return {
    title: titleWords.map(capitalised).join(' ') || 'A Task',
    hero,
    ...names,
    plan: { start, steps, links, goals: [], outcomes: [outcome], intentions: [] },
    understudies: [],
    task: { domain, problem },
    warnings: files.warnings,
  };
}
