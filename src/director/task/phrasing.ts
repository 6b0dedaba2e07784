import { listed } from '../../story/english.ts';
import { type Literal, predicateOf } from '../../story/facts.ts';
import { type Glossary, listing } from '../../story/glossary.ts';
import type { Character } from '../../story/story.ts';
import type { Adaptation, Reading } from './adaptation.ts';
import { type Clause, inThePresent, literalIn, pastTenseOf, REFLEXIVES, stateOf } from './grammar.ts';
import { wordsIn } from './naming.ts';

/** How a deed reads. */
export interface Phrasing {
  /** `take the ark from Indiana` */
  deed: string;
  /** `the Nazis took the ark from Indiana` */
  told: string;
}

/** The words of an action's name, with `pickup` as two. */
function verbWords(verb: string, { particles }: Glossary): string[] {
  const [first = 'act', ...rest] = wordsIn(verb).filter((word) => !/^\d/.test(word));
  const particle = [...particles].find((each) => first.endsWith(each) && first.length > each.length + 2);
  const isGlued = particle !== undefined && particle !== 'over';
  return isGlued ? [first.slice(0, -particle.length), particle, ...rest] : [first, ...rest];
}

/** Builds the sentence for one deed. An argument whose part is unclear is left out, never guessed at. */
class Sentence {
  private readonly glossary: Glossary;
  private readonly objects: string[];

  constructor(
    private readonly adaptation: Adaptation,
    private readonly reading: Reading,
    private readonly subject: string,
    private readonly cast: readonly Character[],
  ) {
    this.glossary = adaptation.lore.glossary;
    const { args } = reading;
    const rest = args.filter((id, index) => index !== args.indexOf(subject) && !id.startsWith('('));
    // An action such as `open-ark` is done to a constant that it does not take as an argument.
    const mentioned = wordsIn(reading.verb)
      .slice(1)
      .filter((word) => adaptation.roster.members.has(word) && !args.some((id) => this.goesBy(id, word)));
    this.objects = [...new Set([...rest, ...mentioned])];
  }

  readonly phraseOf = (id: string): string =>
    (this.cast.find((each) => each.id === id) ?? this.adaptation.named(id)).phrase;

  clauses(): Clause[] {
    const { move } = this.reading;
    const [verb, ...tail] = verbWords(this.reading.verb, this.glossary);
    const end = this.objects.findLast(this.adaptation.isPlace);
    if (this.glossary.particles.has(verb)) return [['go', verb, ...(end ? ['to', this.phraseOf(end)] : [])]];
    if (!move) return [this.deed(verb, tail)];
    const way = ['from', this.phraseOf(move.from), 'to', this.phraseOf(move.to)];
    const others = move.movers.filter((id) => id !== this.subject).map(this.phraseOf);
    if (others.length > 0) return [[this.glossary.carries.has(verb) ? verb : 'take', listed(others), ...way]];
    if (this.glossary.moves.has(verb)) return [[verb, ...way]];
    const going: Clause = ['go', ...way];
    return this.objects.every(this.adaptation.isPlace) ? [going] : [this.deed(verb, tail), going];
  }

  private objectPhrase(id: string): string {
    if (id !== this.subject) return this.phraseOf(id);
    return REFLEXIVES[this.cast.find((each) => each.id === id)?.pronouns ?? 'it'];
  }

  /** Whether a word of the action's name stands for an object, as `book` does in `read-book`. */
  private goesBy(id: string, word: string): boolean {
    const isSaidOf = this.reading.needs.some(({ fact, holds }) => holds && fact === `${word} ${id}`);
    return isSaidOf || [id, ...this.adaptation.member(id).classes].flatMap(wordsIn).includes(word);
  }

  private changesHands(holder: string, thing: string, gains: boolean): boolean {
    const holding = `${this.adaptation.roster.senses.holding} ${holder} ${thing}`;
    return this.reading.effects.some(({ fact, holds }) => fact === holding && holds === gains);
  }

  /** An effect that puts one thing in or on another, or takes it out. */
  private bondOf(inner: string, outer: string): Literal | undefined {
    return this.reading.effects.find(
      ({ fact }) => fact.endsWith(` ${inner} ${outer}`) && this.glossary.prepositions.has(predicateOf(fact)),
    );
  }

  private deed(verb: string, tail: string[]): Clause {
    const { fillers, particles, prepositions, auxiliaries, idioms, links } = this.glossary;
    const { isPerson, isPlace } = this.adaptation;
    if (auxiliaries.has(verb) && tail.length > 0) {
      const [next, ...rest] = tail[0] === 'to' && tail.length > 1 ? tail.slice(1) : tail;
      return [verb, 'to', ...this.deed(next, rest)];
    }
    const namedBy = (word: string): string | undefined => this.objects.find((id) => this.goesBy(id, word));
    const named = tail.map(namedBy).find(Boolean);
    const things = this.objects.filter((id) => !isPerson(id) && !isPlace(id));
    const [person] = this.objects.filter(isPerson);
    const passed = things.find((thing) =>
      [this.subject, person].some((holder) => this.changesHands(holder, thing, true)),
    );
    // In `load-truck`, it is the package that is loaded.
    const contents = named && things.find((thing) => this.bondOf(thing, named));
    const object = contents ?? named ?? passed ?? person ?? things.at(0) ?? this.placeActedOn();

    const name = [verb, ...tail].join(' ');
    const idiom = [...idioms].find(([ending]) => name.endsWith(ending) && name !== ending && !named)?.[1];
    if (idiom) {
      const [first, ...rest] = idiom.replace('{name}', name).split(' ');
      if (!prepositions.has(rest[rest.length - 1])) return [first, ...rest];
      return [first, ...(object ? [...rest, this.objectPhrase(object)] : rest.slice(0, -1))];
    }

    const words = tail.filter((word) => !fillers.has(word) && !namedBy(word));
    const ending = prepositions.has(words.at(-1) ?? '') ? words.pop() : undefined;
    if (!object) return [verb, ...words, ...this.errands()];
    const isPhrasal = words.every((word) => particles.has(word));
    const extras = [...this.complements(object), ...this.errands()];
    const linked = listing(links, verb);
    const link = (extras.length > 0 && isPhrasal ? undefined : ending) ?? linked;
    if (link) return [verb, ...words, link, this.objectPhrase(object), ...extras];
    if (!isPhrasal) return [verb, ...words, ...(isPerson(object) ? ['with', this.objectPhrase(object)] : [])];
    if (object === this.subject) return [verb, this.objectPhrase(object), ...words, ...extras];
    return [verb, ...words, this.objectPhrase(object), ...extras];
  }

  /** A place that the deed itself changes, as in `(burn hero barn)`, and that is no mere setting. */
  private placeActedOn(): string | undefined {
    const changed = this.reading.effects.map(({ fact }) => fact.split(' ').slice(1).join(' '));
    return this.objects.find((id) => changed.includes(id));
  }

  /** How each further argument bears on the one that the deed is done to. */
  private complements(object: string): string[] {
    const { needs } = this.reading;
    const { isPerson, isPlace, roster } = this.adaptation;
    const prepositionFor = (id: string): string | undefined => {
      if (isPlace(id)) return undefined;
      if (isPerson(id)) {
        if (this.changesHands(id, object, true)) return 'to';
        return this.changesHands(this.subject, object, true) ? 'from' : undefined;
      }
      const bond = this.bondOf(object, id);
      if (bond) return bond.holds ? predicateOf(bond.fact) : 'from';
      const inHand = `${roster.senses.holding} ${this.subject} ${id}`;
      return needs.some(({ fact, holds }) => holds && fact === inHand) ? 'with' : undefined;
    };
    const isOrder = this.errands().length > 0;
    return this.objects
      .filter((id) => id !== object && !isOrder)
      .flatMap((id) => {
        const preposition = prepositionFor(id);
        return preposition ? `${preposition} ${this.objectPhrase(id)}` : [];
      })
      .sort((one, other) => Number(one.startsWith('with ')) - Number(other.startsWith('with ')));
  }

  /** What an order asks for. */
  private errands(): string[] {
    return this.reading.args
      .filter((id) => id.startsWith('('))
      .map(literalIn)
      .flatMap((literal) => {
        const state = stateOf(literal, this.phraseOf, this.glossary);
        if (!state) return [];
        return `to see that ${this.phraseOf(state.subject)} ${inThePresent(state.clause, literal.holds)}`;
      });
  }
}

/** Puts one of a task's deeds into English. With no `doer`, it is told of its first argument. */
export function phrase(
  adaptation: Adaptation,
  reading: Reading,
  doer: string | undefined,
  cast: readonly Character[],
): Phrasing {
  const { glossary } = adaptation.lore;
  const [verb, ...tail] = wordsIn(reading.verb);
  const subject = doer ?? reading.args.at(0) ?? tail.find((word) => adaptation.roster.members.has(word));
  if (subject === undefined) {
    const name = [verb, ...tail].join(' ');
    return { deed: name, told: `then came the ${name}` };
  }
  // `close-ark` is told as "the ark closed".
  const own = doer || reading.args.length > 0 ? reading : { ...reading, args: [subject] };
  const ownWords = (word: string): boolean => doer !== undefined || !wordsIn(subject).includes(word);
  const bare = { ...own, verb: [verb, ...tail.filter(ownWords)].join('-') };
  const sentence = new Sentence(adaptation, bare, subject, cast);
  const clauses = sentence.clauses();
  const joined = (formOf: (verb: string) => string): string =>
    clauses.map(([first, ...rest]) => [formOf(first), ...rest].filter(Boolean).join(' ')).join(' and ');
  return {
    deed: joined((plain) => plain),
    told: `${sentence.phraseOf(subject)} ${joined((plain) => pastTenseOf(plain, glossary))}`,
  };
}
