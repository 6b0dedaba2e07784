import type { PlannedStep } from '../../planner/reasons.ts';
import { listed } from '../../story/english.ts';
import { fact } from '../../story/facts.ts';
import { capitalised } from '../../story/names.ts';
import type { Character, Deed, Kind, SpokenLine, Step } from '../../story/story.ts';
import type { Moment, Rulebook } from '../rulebook.ts';
import type { Adaptation, Reading } from './adaptation.ts';
import { marked, stagedDeed } from './domain.ts';
import { stateOf } from './grammar.ts';
import { wordsIn } from './naming.ts';
import { phrase } from './phrasing.ts';

/** Who and what a task's plan can be staged with. */
export interface Company {
  hero: string;
  cast: readonly Character[];
  items: readonly string[];
  /** A step at any other place happens where the last one did. */
  places: readonly string[];
}

/** The start of a plan that is to be staged. */
export interface Outset {
  /** It is carried forward through the plan. */
  moment: Moment;
  place: string;
  /** The steps' ids follow this. */
  lastStep: number;
}

/** Turns a task's plan into steps, one after another, each with its place, its people and its lines. */
export class Dramatist {
  private readonly wantsTold = new Set<string>();
  /** Lines name the hero by a slot, since the player may choose another name. */
  private readonly cast: Character[];

  constructor(
    private readonly adaptation: Adaptation,
    private readonly rulebook: Rulebook,
    private readonly company: Company,
  ) {
    this.cast = company.cast.map((each) => (each.id === company.hero ? { ...each, phrase: '{hero}' } : each));
  }

  stage(plan: readonly PlannedStep[], { moment, place, lastStep }: Outset): Step[] {
    const { hero, places } = this.company;
    const { fatal } = this.adaptation.lore.glossary;
    const isLeftOut = !plan.some(({ happens, args }) => happens && args.includes(hero));
    const steps: Step[] = [];
    let here = place;
    for (const [index, planned] of plan.entries()) {
      if (!planned.happens) continue;
      const id = lastStep + steps.length + 1;
      const reading = this.adaptation.read(planned);
      here = this.settingsOf(reading, moment).find((each) => each && places.includes(each)) ?? here;
      // A story that opens with the hero's journey opens at its start.
      const origin =
        id === 1 && reading.actor === hero && reading.move?.movers.includes(hero)
          ? reading.move?.from
          : undefined;
      const deed = this.deedFor(reading, origin ?? here, origin !== undefined, isLeftOut);
      const kinds = this.kindsIn(deed, reading, moment);
      const living = this.cast.filter((each) => !moment.truth(fact('dead', each.id)));
      moment.apply(this.rulebook.changesOf(deed, moment));
      const fallen = living.filter((each) => moment.truth(fact('dead', each.id)));
      const lines = [
        ...this.wantsOf(planned),
        '{told}',
        ...(fallen.length > 0 && !wordsIn(planned.verb).some((word) => fatal.has(word))
          ? [`that was the end of ${listed(fallen.map((each) => each.phrase))}`]
          : []),
        ...this.hopesAfter(plan, index),
      ].map(narrated);
      steps.push({ ...deed, id, line: 0, kinds, after: steps.length > 0 ? [id - 1] : [], lines });
    }
    return steps;
  }

  private whereIs(id: string | undefined, moment: Moment): string | undefined {
    const { located } = this.adaptation.roster.senses;
    const opening = `${marked(located ?? '')} ${id} `;
    return [...moment.facts].find((each) => each.startsWith(opening))?.slice(opening.length);
  }

  /** Best first: the end of its journey, the last place that it names, or wherever its first person is known to be. */
  private settingsOf({ move, args, actor }: Reading, moment: Moment): (string | undefined)[] {
    const { isPerson, isPlace } = this.adaptation;
    return [move?.to, args.findLast(isPlace), this.whereIs(actor ?? args.find(isPerson), moment)];
  }

  /** The hero looks on at what befalls nobody, and at everything if the plan gives them no part. */
  private deedFor(reading: Reading, place: string, isDeparture: boolean, isLeftOut: boolean): Deed {
    const { hero } = this.company;
    const isInCast = (id: string | undefined): boolean => this.cast.some((each) => each.id === id);
    const isStranger = !this.adaptation.roster.members.has(hero);
    const doer = reading.actor ?? (isStranger ? hero : undefined);
    if (doer === undefined || !isInCast(doer) || (isLeftOut && !isStranger))
      return stagedDeed(
        'happening',
        reading,
        isLeftOut ? hero : (reading.args.find(isInCast) ?? hero),
        place,
      );
    const arrives = reading.move?.to === place && (isStranger || reading.move.movers.includes(doer));
    return stagedDeed(isDeparture ? 'departure' : arrives ? 'journey' : 'deed', reading, doer, place);
  }

  /** Whoever and whatever is not on the stage is only spoken of, as a secret is. */
  private kindsIn({ args }: Deed, { move }: Reading, moment: Moment): Kind[] {
    const { items } = this.company;
    const here = [args[args.length - 1], move?.from];
    return args.map((id, index): Kind => {
      if (index === args.length - 1) return 'place';
      if (args.indexOf(id) < index) return 'secret';
      if (items.includes(id)) return 'item';
      const whereabouts = this.whereIs(id, moment);
      const isHere = index === 0 || whereabouts === undefined || here.includes(whereabouts);
      return isHere && this.cast.some((each) => each.id === id) ? 'person' : 'secret';
    });
  }

  private readonly phraseOf = (id: string): string =>
    (this.cast.find((each) => each.id === id) ?? this.adaptation.named(id)).phrase;

  /** Each want is told once, at the first step that serves it. */
  private wantsOf({ reasons }: PlannedStep): string[] {
    return reasons.flatMap(({ character, wants }) => {
      const parts = wants.flatMap((literal) => {
        const state = stateOf(literal, this.phraseOf, this.adaptation.lore.glossary);
        if (!state) return [];
        const whom = state.subject === character ? [] : [this.phraseOf(state.subject)];
        const clause = state.clause.join(' ');
        if (clause === 'be alive') return [...whom, literal.holds ? 'to live' : 'to die'].join(' ');
        return [...whom, literal.holds ? 'to' : 'not to', clause].join(' ');
      });
      const line = `${this.phraseOf(character)} wanted ${listed(parts)}`;
      if (parts.length === 0 || this.wantsTold.has(line)) return [];
      this.wantsTold.add(line);
      return line;
    });
  }

  /** The last of the steps that are meant to follow one, and never do. */
  private hopesAfter(plan: readonly PlannedStep[], index: number): string[] {
    const next = plan.findIndex((step, later) => later > index && step.happens);
    const hope = plan.slice(index + 1, next < 0 ? undefined : next).at(-1);
    const reading = hope && this.adaptation.read(hope);
    if (!reading?.actor) return [];
    const { deed } = phrase(this.adaptation, reading, reading.actor, this.cast);
    return [`the plan was for ${this.phraseOf(reading.actor)} to ${deed}, but it would never come to that`];
  }
}

const narrated = (clause: string): SpokenLine => ({
  speaker: null,
  text: `${clause.startsWith('{') ? `{${capitalised(clause.slice(1))}` : capitalised(clause)}.`,
});
