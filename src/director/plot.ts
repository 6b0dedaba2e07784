import type { Facts, Literal } from '../story/facts.ts';
import type { Character, Deed, Place, Step } from '../story/story.ts';

export interface PlotStep extends Step {
  /** The author's goals that the story has passed through once this step is done. */
  goals: Literal[][];
  /** What a narrated scene needs, since its verb cannot say. */
  needs: Literal[];
  /** What it brings about was so already, as with a second talk, so nothing else can do its work. */
  repeats: boolean;
  /** A repair added it, and it can play wherever its people are. */
  roams: boolean;
}

/** The story as it now stands to be played. Plain JSON, which the director replaces and never alters. */
export interface Plot {
  /** The story's own, and those who have come into it since. */
  cast: Character[];
  places: Place[];
  /** Those who work against the hero. */
  foes: string[];
  /** What is still to do, in an order that works. */
  steps: PlotStep[];
  /** The highest id that a step has had. */
  lastStep: number;
  /** The endings that are left, best first. The steps lead to the first. With none, the story is over. */
  outcomes: Literal[][];
  /** Whether the author's first outcome has been given up. */
  isDiverted: boolean;
  /** Roles that an understudy has taken over. */
  recast: string[];
  /** Extras, once for each time that they have been called in. */
  called: string[];
  /** The player's tricks that a repair has answered, as `gist` gives them. */
  answered: string[];
  /** What the player has broken twice, and no repair may restore. */
  standing: Literal[];
  /** Deeds that the hero will not do. */
  refused: string[];
  interventionsLeft: number;
}

export interface Situation {
  facts: Facts;
  plot: Plot;
}

export const spelled = ({ verb, args }: Deed): string => `${verb} ${args.join(' ')}`;

/** A deed wherever it is done. One that names only a place keeps it. */
export const gist = ({ verb, args }: Deed): string =>
  [verb, ...(args.length > 2 ? args.slice(0, -1) : args)].join(' ');

/** Takes steps out. Their goals pass to the step before, and whatever waited for them waits as they did. */
export function without(steps: readonly PlotStep[], gone: ReadonlySet<number>): PlotStep[] {
  const awaitedBy = new Map<number, number[]>();
  const left: PlotStep[] = [];
  for (const step of steps) {
    const after = [...new Set(step.after.flatMap((id) => awaitedBy.get(id) ?? id))];
    const previous = left.at(-1);
    if (gone.has(step.id)) awaitedBy.set(step.id, after);
    if (!gone.has(step.id)) left.push({ ...step, after });
    else if (previous) previous.goals = [...previous.goals, ...step.goals];
  }
  return left;
}

/** The plot once some steps are done. What their goals ask and is now so, has been passed through. */
export function afterSteps({ facts, plot }: Situation, done: readonly number[]): Plot {
  const unmet = (goal: Literal[]): Literal[] =>
    goal.filter(({ fact, holds }) => (facts[fact] === true) !== holds);
  const steps = plot.steps.map((step) =>
    done.includes(step.id)
      ? { ...step, goals: step.goals.map(unmet).filter((goal) => goal.length > 0) }
      : step,
  );
  return { ...plot, steps: without(steps, new Set(done)) };
}
