import { type Literal, toFacts } from '../story/facts.ts';
import type { CausalLink, Deed } from '../story/story.ts';
import type { Director } from './director.ts';
import { brokenBy, leadingTo, trace } from './links.ts';
import { gist, type Plot, type PlotStep, type Situation, without } from './plot.ts';
import { findRepairs, type Harm, type Repair } from './repair.ts';
import { Moment, type Rulebook } from './rulebook.ts';
import { REFUSE } from './rules.ts';

/** What a deed of the player's own choosing means for the story. */
export type Verdict = { bearing: 'planned'; completes: number[] } | { bearing: 'harmless' } | Threat;

export interface Threat {
  bearing: 'threat';
  /** What the story was counting on. */
  broken: Literal[];
  /** None, if no outcome is left within reach. */
  repairs: Repair[];
}

/** The steps that some deeds have done the work of. */
function completedBy(
  director: Director,
  rulebook: Rulebook,
  { steps }: Plot,
  deeds: readonly Deed[],
  [before, after]: Moment[],
): number[] {
  const isAchieved = (step: PlotStep): boolean => {
    const ends = step.args[0] === director.story.hero ? director.endsOf(step, rulebook) : [];
    return ends.every(after.meets) && !ends.every(before.meets);
  };
  const found = deeds.map((deed) => steps.find((step) => gist(step) === gist(deed)));
  found[0] ??= steps.find(isAchieved);
  return found.flatMap((step) => step?.id ?? []);
}

function threat(
  director: Director,
  { facts, plot }: Situation,
  links: readonly CausalLink[],
  harm: Harm & { deeds: readonly string[]; broken: Literal[] },
): Threat {
  const { deeds, broken } = harm;
  const isRepeated = plot.answered.includes(deeds[0]);
  const needed = leadingTo(links);
  const wreck = {
    facts,
    deeds,
    colour: plot.steps.map(({ id }) => id).filter((id) => !needed.has(id)),
    plot: {
      ...plot,
      answered: isRepeated ? plot.answered : [...plot.answered, ...deeds.slice(0, 1)],
      standing: isRepeated ? [...plot.standing, ...broken] : plot.standing,
    },
  };
  return { bearing: 'threat', broken, repairs: findRepairs(director, wreck, { ...harm, isRepeated }) };
}

/** Classes a deed of the hero's, which may be followed by what it sets off, before it is done. */
export function judge(director: Director, situation: Situation, deeds: readonly Deed[]): Verdict {
  const { facts, plot } = situation;
  const rulebook = director.rulebookFor(situation);
  const [before, after] = [Moment.of(facts), Moment.of(facts)];
  const changes = deeds.flatMap((deed) => {
    const made = rulebook.changesOf(deed, after);
    after.apply(made);
    return made;
  });

  const completes = completedBy(director, rulebook, plot, deeds, [before, after]);
  const rest = { ...plot, steps: without(plot.steps, new Set(completes)) };
  if (completes.length > 0 && trace(rulebook, after.facts, rest).isSound)
    return { bearing: 'planned', completes };

  const { links } = trace(rulebook, before.facts, plot);
  const broken = brokenBy(changes, links).map(({ literal }) => literal);
  // A need that can be met in several ways may survive the loss of one.
  if (broken.length === 0 || trace(rulebook, after.facts, plot).isSound) return { bearing: 'harmless' };

  const victim = changes.find(({ fact, holds }) => holds && fact.startsWith('dead '))?.fact.split(' ')[1];
  return threat(director, { facts: toFacts([...after.facts]), plot }, links, {
    verb: deeds[0].verb,
    victim,
    deeds: deeds.map(gist),
    broken: [...new Map(broken.map((literal) => [literal.fact, literal])).values()],
  });
}

/** The hero will not do a step. `instead` is what someone else then does. */
export function judgeRefusal(
  director: Director,
  situation: Situation,
  step: PlotStep,
  instead?: Deed,
): Threat {
  const { facts, plot } = situation;
  const { links } = trace(director.rulebookFor(situation), Object.keys(facts), plot);
  const verbs = director.rules.alike.find((group) => group.includes(step.verb)) ?? [step.verb];
  const refused = verbs.map((verb) => gist({ verb, args: step.args }));
  const refusing: Plot = { ...plot, refused: [...plot.refused, ...refused] };
  if (instead) {
    refusing.lastStep++;
    const kinds = director.kindsOf(instead.verb);
    const sequel = { ...step, ...instead, id: refusing.lastStep, kinds, lines: [], goals: [], needs: [] };
    refusing.steps = plot.steps.toSpliced(plot.steps.indexOf(step), 0, sequel);
  }
  return threat(director, { facts, plot: refusing }, links, { verb: REFUSE, deeds: [], broken: [] });
}

/** A step turns out to be impossible, through nothing that the player was seen to do. */
export function judgeFailure(director: Director, situation: Situation): Threat {
  const { links } = trace(director.rulebookFor(situation), Object.keys(situation.facts), situation.plot);
  return threat(director, situation, links, { verb: '', deeds: [], broken: [] });
}

/** Whether fate foils a deed, so that the story need not pay for it. */
export function isFoiled({ rules }: Director, plot: Plot, deed: Deed, { repairs }: Threat): boolean {
  const { prevents, lines } = rules.intervention;
  const isDire = repairs.length === 0 || (prevents === 'later-outcome' && repairs[0].tier === 4);
  return isDire && plot.interventionsLeft > 0 && Object.hasOwn(lines, deed.verb);
}
