import { hashText } from '../core/hash.ts';
import type { Random } from '../core/random.ts';
import { remembered } from '../core/remembered.ts';
import { MOODS, type Mood } from './behaviours.ts';
import { capitalised } from './names.ts';
import { RULE, type Subjects, slotsIn, word } from './wording.ts';

/** It is met when the speaker has one of the traits, or with `holds` false, none of them. */
export interface TraitTest {
  traits: string[];
  holds: boolean;
}

export interface Rule {
  /** Only the first group that fits is drawn on, so that a captive never has a free person's lines. */
  isSwitch: boolean;
  groups: { when: TraitTest[]; lines: string[] }[];
}

export type Grammar = ReadonlyMap<string, Rule>;

/** Who is speaking, of what, and to someone who has heard what. */
export interface Occasion {
  traits: ReadonlySet<string>;
  subjects: Subjects;
  /** The marks of the lines that have been heard, the latest last. */
  heard: readonly number[];
  random: Random;
}

export interface Utterance {
  text: string;
  mood?: Mood;
  /** The marks of the lines that went into it. */
  marks: number[];
  isFresh: boolean;
}

export const MOOD_MARK = /^\((\w+)\) /;
/** The innermost `[this|that]`. */
export const ALTERNATIVES = /\[([^[\]]*\|[^[\]]*)\]/;
/** Each trait that a line asks for makes it this many times likelier. */
const APTNESS = 3;

export const rulesIn = (line: string): string[] =>
  [...line.matchAll(RULE)].map(([, name]) => name.toLowerCase());

/** A short number that stands for a line in the memory of what has been heard. */
const markOf = (line: string): number => hashText(line) >>> 8;

/** A line that only calls on rules is as fresh as they are. */
const hasOwnWords = (line: string): boolean => /\p{L}/u.test(line.replace(MOOD_MARK, '').replace(RULE, ''));

/** What a line needs, and how it is remembered. */
interface Reading {
  line: string;
  slots: string[];
  rules: string[];
  mark: number | null;
}

const readingsOf = remembered((lines: readonly string[]): Reading[] =>
  lines.map((line) => ({
    line,
    slots: slotsIn(line),
    rules: rulesIn(line),
    mark: hasOwnWords(line) ? markOf(line) : null,
  })),
);

interface Candidate {
  line: string;
  weight: number;
  /** 0 if it is unheard, and otherwise higher the more lately it was heard. */
  staleness: number;
}

const leastStale = (candidates: Candidate[]): number =>
  Math.min(...candidates.map(({ staleness }) => staleness));

class Expansion {
  readonly marks: number[] = [];
  mood?: Mood;
  private readonly open = new Map<string, Candidate[]>();

  constructor(
    private readonly grammar: Grammar,
    private readonly occasion: Occasion,
  ) {}

  /** The lines whose slots can be filled and whose rules have something to say. */
  candidates(lines: readonly string[], weight = 1): Candidate[] {
    const { subjects, heard } = this.occasion;
    return readingsOf(lines).flatMap(({ line, slots, rules, mark }) => {
      if (!slots.every((slot) => subjects[slot as keyof Subjects])) return [];
      const called = rules.map((name) => this.linesOf(name));
      if (called.some((each) => each.length === 0)) return [];
      const staleness = mark === null ? Math.max(...called.map(leastStale)) : heard.indexOf(mark) + 1;
      return { line, weight, staleness };
    });
  }

  private linesOf(name: string): Candidate[] {
    const known = this.open.get(name);
    if (known) return known;
    const { isSwitch, groups } = this.grammar.get(name) as Rule;
    const found: Candidate[] = [];
    for (const { when, lines } of groups) {
      if (!when.every(({ traits, holds }) => traits.some((each) => this.occasion.traits.has(each)) === holds))
        continue;
      const weight = when.reduce((total, { holds }) => (holds ? total * APTNESS : total), 1);
      found.push(...this.candidates(lines, weight));
      if (isSwitch && found.length > 0) break;
    }
    this.open.set(name, found);
    return found;
  }

  expand(candidates: Candidate[]): string {
    const { random } = this.occasion;
    const least = leastStale(candidates);
    const { line } = random.weighted(
      candidates.filter(({ staleness }) => staleness === least),
      ({ weight }) => weight,
    );
    if (hasOwnWords(line)) this.marks.push(markOf(line));
    const mood = MOODS.find((each) => each === MOOD_MARK.exec(line)?.[1]);
    this.mood ??= mood;
    let text = mood ? line.replace(MOOD_MARK, '') : line;
    while (ALTERNATIVES.test(text))
      text = text.replace(ALTERNATIVES, (_, all: string) => random.pick(all.split('|')));
    return text.replace(RULE, (_, name: string) => {
      const words = this.expand(this.linesOf(name.toLowerCase()));
      return name === name.toLowerCase() ? words : capitalised(words);
    });
  }
}

/** Words one of some lines: an unheard one, or else the one heard longest ago. Nothing, if none fits. */
export function utter(grammar: Grammar, lines: readonly string[], occasion: Occasion): Utterance | undefined {
  const expansion = new Expansion(grammar, occasion);
  const candidates = expansion.candidates(lines);
  if (candidates.length === 0) return undefined;
  // Slots are filled last, so that nothing in a name is taken for grammar.
  const text = word(expansion.expand(candidates), occasion.subjects);
  return { text, mood: expansion.mood, marks: expansion.marks, isFresh: leastStale(candidates) === 0 };
}
