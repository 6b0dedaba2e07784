import type { Names } from '../deeds.ts';
import { type Literal, predicateOf } from '../facts.ts';
import type { Lore } from '../lore.ts';
import type { Aim } from '../notation/directions.ts';
import type { StoryEvent } from '../notation/events.ts';
import { NO_CHOICE } from '../pddl/conditions.ts';
import { type Named, placeOf } from '../story.ts';
import type { Clash } from './ledger.ts';

/** Puts facts, and the contradictions between them, into an author's words. */
export class Wordsmith {
  private readonly named: Map<string, Named>;

  constructor(
    private readonly lore: Lore,
    { cast, items, secrets, places }: Names,
    private readonly givens: readonly Aim[] = [],
  ) {
    this.named = new Map([...cast, ...items, ...secrets, ...places].map((each) => [each.id, each]));
  }

  /** `the witch is dead`. */
  say({ fact, holds }: Literal): string {
    const [predicate, ...args] = fact.split(' ');
    const wording = this.lore.lexicon.wordings.get(predicate);
    if (wording) return this.fill(holds ? wording.is : wording.not, fact, 'phrase');
    const subjects = args.map((id) => this.nameOf(id, 'phrase')).join(' and ');
    return `"${predicate.replace(/[-_]/g, ' ')}" is ${holds}${subjects && ` of ${subjects}`}`;
  }

  explain({ wanted, obstacle }: Clash, event: StoryEvent, events: readonly StoryEvent[]): string {
    if (!obstacle) return this.explainImpossible(wanted, event);
    const line = obstacle.step > 0 ? events[obstacle.step - 1].at.line : this.lineGiving(obstacle.literal);
    const standing = this.say(obstacle.literal);
    const cause =
      obstacle.how === 'made'
        ? `after line ${line} ${standing}`
        : `on line ${line} ${standing}, and nothing since has changed that`;
    const wording = this.lore.lexicon.wordings.get(predicateOf(obstacle.literal.fact));
    const mend =
      (obstacle.literal.holds ? wording?.mendIs : wording?.mendNot) ?? 'Change one of the two lines.';
    const advice = this.fill(mend, obstacle.literal.fact, 'name', placeOf(event));
    return `Line ${event.at.line} can happen only if ${this.say(wanted)}, but ${cause}. ${advice}`;
  }

  explainGivens(literal: Literal, rival: Literal): string {
    return `Here ${this.say(literal)}, but on line ${this.lineGiving(rival)} ${this.say(rival)}. Remove one of the two.`;
  }

  private lineGiving({ fact, holds }: Literal): number | undefined {
    const gives = ({ literals }: Aim): boolean =>
      literals.some((each) => each.fact === fact && each.holds === holds);
    return this.givens.find(gives)?.at.line;
  }

  private explainImpossible(wanted: Literal, { verb }: StoryEvent): string {
    if (wanted === NO_CHOICE) return `"${verb}" needs someone or something that the story does not have.`;
    if (!wanted.fact.startsWith('= ')) {
      return `"${verb}" can happen only if ${this.say(wanted)}, which no event can bring about. Say so in a "given:" line.`;
    }
    const [one, other] = wanted.fact
      .split(' ')
      .slice(1)
      .map((id) => this.nameOf(id, 'phrase'));
    return wanted.holds
      ? `"${verb}" needs ${one} and ${other} to be the same. Change one of the names.`
      : `"${verb}" needs two different names, but has ${one} twice. Change one of them.`;
  }

  private fill(template: string, fact: string, form: 'name' | 'phrase', here = ''): string {
    const [predicate, ...args] = fact.split(' ');
    const parameters = this.lore.domain.predicates.get(predicate) ?? [];
    return template.replace(/\{(.*?)\}/g, (_, blank) =>
      this.nameOf(args[parameters.findIndex(({ name }) => name === `?${blank}`)] ?? here, form),
    );
  }

  /** A constant of the domain has only its id. */
  private nameOf(id: string, form: 'name' | 'phrase'): string {
    return this.named.get(id)?.[form] ?? `the ${id.replace(/[-_]/g, ' ')}`;
  }
}
