import { OPEN } from '../planner/reach.ts';
import type { Literal } from '../story/facts.ts';
import { allOf, type Condition, holdsIn } from '../story/pddl/conditions.ts';
import { type Deed, placeOf } from '../story/story.ts';
import type { Director } from './director.ts';
import { leadingTo, trace } from './links.ts';
import { findPatch } from './patch.ts';
import { gist, type Plot, type PlotStep, type Situation, without } from './plot.ts';
import type { Licence } from './remedies.ts';
import { Moment, type Rulebook } from './rulebook.ts';

/** One way of going about a repair. */
export interface Approach extends Licence {
  /** What to try first for a step that cannot be done: to restore its needs, or to reach its ends without it. */
  prefers: 'needs' | 'ends';
}

/** A plot that the player has broken. */
export interface Wreck extends Situation {
  /** What was just done, as `gist` gives it. */
  deeds: readonly string[];
  /** The steps that led to no aim even before. They are the author's colour, and stay while they can. */
  colour: readonly number[];
}

export interface Draft {
  plot: Plot;
  added: PlotStep[];
  dropped: PlotStep[];
  lostGoals: Literal[][];
}

/** Goes through a broken plot in order, and keeps, mends or drops each step and goal. */
class Reworking {
  private readonly rulebook: Rulebook;
  private moment: Moment;
  private readonly steps: PlotStep[] = [];
  private readonly gone = new Set<number>();
  private readonly dropped: PlotStep[] = [];
  private readonly lostGoals: Literal[][] = [];
  private lastStep: number;

  constructor(
    private readonly director: Director,
    private readonly wreck: Wreck,
    private readonly approach: Approach,
  ) {
    this.rulebook = director.rulebookFor(wreck);
    this.moment = Moment.of(wreck.facts);
    this.lastStep = wreck.plot.lastStep;
  }

  run(): Draft | undefined {
    const { steps, outcomes } = this.wreck.plot;
    for (const [index, step] of steps.entries()) this.review(step, steps.at(index + 1));
    const everything = this.steps.map(({ id }) => id);
    const place = steps.length > 0 ? placeOf(steps[steps.length - 1]) : this.wreck.plot.places[0].id;
    return this.bringAbout(allOf(outcomes[0]), place, everything) ? this.finish() : undefined;
  }

  private review(step: PlotStep, next: PlotStep | undefined): void {
    const isRefused = this.wreck.plot.refused.includes(gist(step));
    if (!isRefused && this.rulebook.allows(step, this.moment)) {
      this.keep(step);
    } else if (this.isSpent(step) || this.isOvertaken(step, next)) {
      this.leaveOut(step, []);
      return;
    } else if (!this.mend(step, isRefused)) {
      this.dropped.push(step);
      this.leaveOut(step, []);
    }
    for (const goal of step.goals) this.passThrough(goal, step);
  }

  /** Whether the player has already done what the step was for. */
  private isSpent(step: PlotStep): boolean {
    if (this.wreck.deeds.includes(gist(step))) return true;
    return !step.repeats && this.director.endsOf(step, this.rulebook).every(this.moment.meets);
  }

  /** Whoever has the jewel already does not wait for it to be dropped. */
  private isOvertaken(step: PlotStep, next: PlotStep | undefined): boolean {
    const isHerosOwn = next?.args[0] === this.director.story.hero;
    const isAboutSameItem = step.args.some(
      (name, index) => step.kinds[index] === 'item' && next?.args.includes(name),
    );
    return isHerosOwn && isAboutSameItem && this.isSpent(next);
  }

  private mend(step: PlotStep, isRefused: boolean): boolean {
    if (isRefused) return this.replace(step);
    // The hero's deeds are not handed to others while the hero could still do them.
    if (this.approach.prefers === 'ends' && step.args[0] !== this.director.story.hero)
      return this.replace(step) || this.restore(step);
    return this.restore(step) || this.replace(step);
  }

  /** The new steps wait for nothing in particular, so the player sees the repair begin at once. */
  private restore(step: PlotStep): boolean {
    const added = this.bringAbout(this.rulebook.needsOf(step), placeOf(step), []);
    if (added) this.keep({ ...step, after: [...step.after, ...added.map(({ id }) => id)] });
    return added !== undefined;
  }

  private replace(step: PlotStep): boolean {
    if (step.repeats || this.wreck.colour.includes(step.id)) return false;
    const added = this.bringAbout(
      allOf(this.director.endsOf(step, this.rulebook)),
      placeOf(step),
      step.after,
    );
    if (!added) return false;
    const moved = added.find((each) => gist(each) === gist(step));
    // Narration describes the place that it was written for.
    if (moved)
      moved.lines = step.lines.filter(({ speaker }) => speaker !== null || placeOf(moved) === placeOf(step));
    else this.dropped.push(step);
    this.leaveOut(step, added);
    return true;
  }

  private passThrough(goal: Literal[], step: PlotStep): void {
    const added = this.bringAbout(allOf(goal), placeOf(step), [step.id]);
    if (added) this.steps[this.steps.length - 1].goals.push(goal);
    else this.lostGoals.push(goal);
  }

  private keep(step: PlotStep): void {
    this.steps.push({ ...step, goals: [] });
    this.moment.apply(this.rulebook.changesOf(step, this.moment));
  }

  /** It holds its place until the end, so that what waited for it waits for whatever replaces it. */
  private leaveOut(step: PlotStep, replacements: readonly PlotStep[]): void {
    this.steps.push({ ...step, goals: [], after: [...step.after, ...replacements.map(({ id }) => id)] });
    this.gone.add(step.id);
  }

  /** Adds the steps that make a condition true, if there are any such. */
  private bringAbout(wanted: Condition, place: string, after: number[]): PlotStep[] | undefined {
    if (holdsIn(wanted, this.moment.truth)) return [];
    const { director, rulebook, moment, approach } = this;
    const licence = { helper: approach.helper, shuns: approach.shuns };
    const patch = findPatch({ director, rulebook, moment, licence, place, plot: this.wreck.plot }, wanted);
    if (!patch) return undefined;

    // The planner saw only the names that seemed to matter, so its answer is tried on all the facts.
    const trial = new Moment(moment.facts);
    const added = patch.map((deed, index) => this.stepFor(deed, place, index, after));
    for (const step of added) {
      if (!rulebook.allows(step, trial)) return undefined;
      trial.apply(rulebook.changesOf(step, trial));
    }
    // Nobody is sent to steal the crown only so that it can be given back.
    const setsBack = this.wreck.plot.outcomes[0].some(
      (aim) => aim.holds && moment.meets(aim) && !trial.meets(aim),
    );
    if (setsBack || !holdsIn(wanted, trial.truth)) return undefined;
    this.moment = trial;
    this.steps.push(...added);
    this.lastStep += added.length;
    return added;
  }

  private stepFor({ verb, args }: Deed, place: string, index: number, after: number[]): PlotStep {
    const id = this.lastStep + index + 1;
    return {
      id,
      verb,
      args: args.map((name) => (name === OPEN ? place : name)),
      kinds: this.director.kindsOf(verb),
      after: index === 0 ? after : [id - 1],
      line: 0,
      lines: [],
      goals: [],
      needs: [],
      repeats: false,
      roams: args.includes(OPEN),
    };
  }

  /** Drops the errands that served only what has been lost. */
  private finish(): Draft {
    const { facts, plot, colour } = this.wreck;
    const workable = without(this.steps, this.gone);
    const { links } = trace(this.rulebook, Object.keys(facts), { steps: workable, outcomes: plot.outcomes });
    const needed = leadingTo(links, colour);
    const idle = workable.filter(({ id }) => !needed.has(id));
    const lean = without(workable, new Set(idle.map(({ id }) => id)));
    // An idle step can still tip which way a later one goes.
    const isLeanSound =
      idle.length > 0 && trace(this.rulebook, Object.keys(facts), { ...plot, steps: lean }).isSound;
    const steps = isLeanSound ? lean : workable;
    return {
      plot: { ...plot, steps, lastStep: this.lastStep },
      added: steps.filter(({ id }) => id > plot.lastStep),
      dropped: [...this.dropped, ...(isLeanSound ? idle.filter(({ id }) => id <= plot.lastStep) : [])],
      lostGoals: this.lostGoals,
    };
  }
}

/** A plot that reaches the wreck's first outcome, if this approach can find one. */
export const rework = (director: Director, wreck: Wreck, approach: Approach): Draft | undefined =>
  new Reworking(director, wreck, approach).run();
