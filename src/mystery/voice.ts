import type { Random } from '../core/random.ts';
import { rowOf } from '../society/content.ts';
import type { Realm } from '../society/realm.ts';
import { listed } from '../story/english.ts';
import { capitalised } from '../story/names.ts';
import { type Subject, type Subjects, word } from '../story/wording.ts';
import type { Parts } from './casebase.ts';
import type { MysteryContent } from './content.ts';

/** Puts a case into words. It goes through all of a list's lines before it says one again. */
export class Voice {
  private readonly said = new Set<string>();

  constructor(
    readonly content: MysteryContent,
    private readonly realm: Realm,
    private readonly hours: readonly number[],
    private readonly random: Random,
  ) {}

  pick(lines: readonly string[]): string {
    if (lines.every((line) => this.said.has(line))) for (const line of lines) this.said.delete(line);
    const line = this.random.pick(lines.filter((each) => !this.said.has(each)));
    this.said.add(line);
    return line;
  }

  say(lines: readonly string[], subjects: Subjects = {}): string {
    return capitalised(word(this.pick(lines), subjects));
  }

  person(id: string): Subject {
    return this.realm.person(id);
  }

  people(ids: readonly string[]): Subject {
    return { phrase: listed(ids.map((id) => this.person(id).phrase)) };
  }

  /** `{who}` is the suspect, `{other}` the victim and `{third}` the third party. */
  parts({ culprit, victim, third }: Parts): Subjects {
    return { who: this.person(culprit), other: this.person(victim), third: this.person(third) };
  }

  haunt(haunt: string): Subjects {
    const { name, there } = rowOf(this.content.haunts, haunt);
    return { place: { phrase: name }, there: { phrase: there } };
  }

  /** The hours count from the first of the case. */
  hour(hour: number): Subjects {
    return { hour: { phrase: hourName(this.content, this.hours[hour]) } };
  }
}

export function hourName({ words: { hours } }: MysteryContent, clock: number): string {
  return hours[(clock + hours.length - 1) % hours.length];
}
