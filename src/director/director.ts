import { changingPredicates } from '../planner/reach.ts';
import { findVillains } from '../story/cast/characters.ts';
import type { Names } from '../story/deeds.ts';
import { type Fact, fact, type Literal, predicateOf, toFacts } from '../story/facts.ts';
import type { Lore } from '../story/lore.ts';
import type { Domain } from '../story/pddl/syntax.ts';
import type { Staging } from '../story/staging.ts';
import type { Deed, Kind, Story } from '../story/story.ts';
import type { Plot, PlotStep, Situation } from './plot.ts';
import { Moment, Rulebook } from './rulebook.ts';
import type { DirectorRules } from './rules.ts';
import { Adaptation } from './task/adaptation.ts';

/** The parts of a pack that direct a story. */
export interface DirectorContent {
  lore: Lore;
  staging: Staging;
  director: DirectorRules;
}

/** Remembered answers, past which they are forgotten so that memory stays bounded. */
const MOST_REMEMBERED = 20_000;

/** What the director knows of one story, whatever the player has done to it. */
export class Director {
  readonly rules: DirectorRules;
  readonly domain: Domain;
  /** For a story that was made from a PDDL task. */
  readonly adaptation?: Adaptation;
  /** Every verb that a repair may give to someone of the cast. */
  readonly remedies: string[];
  private readonly changing: Set<string>;
  private readonly rulebooks = new Map<string, Rulebook>();
  private readonly patches = new Map<string, Deed[] | null>();

  constructor(
    readonly content: DirectorContent,
    readonly story: Story,
  ) {
    this.rules = content.director;
    this.adaptation = story.task && new Adaptation(story.task, content.lore);
    this.domain = this.adaptation?.domain ?? content.lore.domain;
    this.remedies = [
      ...new Set(Object.values(this.rules.remedies).flatMap((lists) => Object.values(lists).flat())),
    ];
    this.changing = changingPredicates(this.domain);
  }

  readonly isStatic = (each: Fact): boolean => !this.changing.has(predicateOf(each));

  namesIn({ cast, places }: Plot): Names {
    return { cast, places, items: this.story.items, secrets: this.story.secrets };
  }

  kindsOf(verb: string): Kind[] {
    return this.domain.actions.get(verb)?.parameters.map(({ type }) => type as Kind) ?? [];
  }

  /** Static facts change only when an understudy takes them on. */
  rulebookFor({ facts, plot }: Situation): Rulebook {
    const key = `${plot.cast.map(({ id }) => id)} ${plot.places.map(({ id }) => id)} ${plot.recast}`;
    const rulebook =
      this.rulebooks.get(key) ?? new Rulebook(this.domain, this.namesIn(plot), facts, this.isStatic);
    this.rulebooks.set(key, rulebook);
    return rulebook;
  }

  rememberedPatch(key: string, find: () => Deed[] | null): Deed[] | null {
    const known = this.patches.get(key);
    if (known !== undefined) return known;
    if (this.patches.size > MOST_REMEMBERED) this.patches.clear();
    const patch = find();
    this.patches.set(key, patch);
    return patch;
  }

  /** What a step is for: its effects, less the particular means and whatever it only tidies away. */
  endsOf(deed: Deed, rulebook: Rulebook): Literal[] {
    const { wordings } = this.content.lore.lexicon;
    const effects = rulebook.effectsOf(deed).map(({ literal }) => literal);
    const made = effects.filter((each) => each.holds && !wordings.get(predicateOf(each.fact))?.means);
    return made.length > 0 ? made : effects.filter(({ holds }) => !holds);
  }

  /** The story before the player has done anything. */
  opening(): Situation {
    const { plan, cast, places, interventions } = this.story;
    const plot: Plot = {
      cast,
      places,
      foes: this.foes(),
      steps: [],
      lastStep: plan.steps.length,
      outcomes: plan.outcomes,
      isDiverted: false,
      recast: [],
      called: [],
      answered: [],
      standing: [],
      refused: [],
      interventionsLeft: interventions ?? this.rules.intervention.budget,
    };
    const facts = toFacts(plan.start);
    return { facts, plot: { ...plot, steps: this.openingSteps(this.rulebookFor({ facts, plot })) } };
  }

  /** The villains, and whoever the hero is to overcome. */
  private foes(): string[] {
    const { plan, hero } = this.story;
    const { foe, friend } = this.rules.remedies.hero;
    const overcome = plan.steps
      .filter(({ verb, args }) => args[0] === hero && foe.includes(verb) && !friend.includes(verb))
      .map(({ args }) => args[1]);
    return [...new Set([...findVillains(plan.steps, hero, this.content.lore.lexicon.casting), ...overcome])];
  }

  private openingSteps(rulebook: Rulebook): PlotStep[] {
    const { start, steps, goals } = this.story.plan;
    const moment = new Moment(start);
    const waiting = [...goals];
    const passed = (): Literal[][] => {
      const reached = waiting.findIndex((goal) => !goal.every(moment.meets));
      return waiting.splice(0, reached < 0 ? waiting.length : reached);
    };
    passed();
    return steps.map((step) => {
      const people = step.args.filter((_, index) => step.kinds[index] === 'person');
      const alive = people.map((id) => ({ fact: fact('dead', id), holds: false })).filter(moment.meets);
      const needs = this.domain.actions.has(step.verb) ? [] : alive;
      const repeats = this.endsOf(step, rulebook).every(moment.meets);
      moment.apply(rulebook.changesOf(step, moment));
      return { ...step, goals: passed(), needs, repeats, roams: false };
    });
  }
}
