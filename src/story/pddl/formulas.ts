import { failAt, suggest } from '../../core/diagnostics.ts';
import { asList, asWord, type Expression, splitHead, type Word } from './expression.ts';
import {
  type Atom,
  type Effect,
  type Formula,
  isOfType,
  ROOT_TYPE,
  type Typed,
  type Vocabulary,
} from './syntax.ts';

/** What a formula can mention at one point: the domain's words, and the variables bound round it. */
export interface Scope {
  vocabulary: Vocabulary;
  variables: Typed[];
}

/** Reads `a b - type c`. A name with no type after it has the root type. */
export function readTypedWords(items: Expression[]): { word: Word; type: Word }[] {
  const typed: { word: Word; type: Word }[] = [];
  let waiting: Word[] = [];
  for (let index = 0; index < items.length; index++) {
    const word = asWord(items[index], 'a name');
    if (word.text !== '-') {
      waiting.push(word);
      continue;
    }
    const next = items[++index];
    if (!next || waiting.length === 0) failAt(word.at, 'A "-" goes between names and their type.');
    const type = asWord(next, 'the name of one type');
    for (const each of waiting) typed.push({ word: each, type });
    waiting = [];
  }
  return [...typed, ...waiting.map((word) => ({ word, type: { ...word, text: ROOT_TYPE } }))];
}

export function readDeclared(
  items: Expression[],
  { types }: Vocabulary,
  what: 'variable' | 'constant',
): Typed[] {
  const seen = new Set<string>();
  return readTypedWords(items).map(({ word, type }) => {
    if (word.text.startsWith('?') !== (what === 'variable')) {
      failAt(word.at, `"${word.text}" should be a ${what}. Only variables begin with "?".`);
    }
    if (seen.has(word.text)) failAt(word.at, `"${word.text}" is declared twice. Rename one.`);
    seen.add(word.text);
    if (type.text !== ROOT_TYPE && !types.has(type.text)) {
      failAt(type.at, `"${type.text}" is not in :types. ${suggest(type.text, [ROOT_TYPE, ...types.keys()])}`);
    }
    return { name: word.text, type: type.text };
  });
}

export function readTerm(expression: Expression, { vocabulary, variables }: Scope): Typed {
  const { text, at } = asWord(expression, 'a variable or a constant');
  const known = [...vocabulary.constants, ...variables];
  const term = known.findLast(({ name }) => name === text);
  if (term) return term;
  const names = known.map(({ name }) => name);
  return failAt(at, `"${text}" is not declared. ${names.length > 0 ? suggest(text, names) : 'Declare it.'}`);
}

function expectCount(head: Word, rest: Expression[], count: number): Expression[] {
  if (rest.length === count) return rest;
  return failAt(head.at, `"${head.text}" takes ${count} after it, but has ${rest.length}.`);
}

function readAtom(expression: Expression, scope: Scope): Atom {
  const [head, rest] = splitHead(asList(expression, 'a fact'), 'a predicate');
  const { predicates } = scope.vocabulary;
  const parameters =
    predicates.get(head.text) ??
    failAt(head.at, `"${head.text}" is not in :predicates. ${suggest(head.text, [...predicates.keys()])}`);
  const terms = expectCount(head, rest, parameters.length).map((item, index) => {
    const { name, type } = readTerm(item, scope);
    const wanted = parameters[index].type;
    if (!isOfType(scope.vocabulary, type, wanted)) {
      failAt(item.at, `"${head.text}" needs type ${wanted} here, but ${name} has type ${type}.`);
    }
    return name;
  });
  return { kind: 'atom', predicate: head.text, terms };
}

function readQuantified<Body>(
  head: Word,
  rest: Expression[],
  scope: Scope,
  readBody: (body: Expression, inner: Scope) => Body,
): { variables: Typed[]; body: Body } {
  const [declared, body] = expectCount(head, rest, 2);
  const variables = readDeclared(asList(declared, 'variables').items, scope.vocabulary, 'variable');
  return { variables, body: readBody(body, { ...scope, variables: [...scope.variables, ...variables] }) };
}

export function readFormula(expression: Expression, scope: Scope): Formula {
  const list = asList(expression, 'a condition');
  if (list.items.length === 0) return { kind: 'and', parts: [] };
  const [head, rest] = splitHead(list, 'a predicate, "and", "or" or "not"');
  const read = (part: Expression): Formula => readFormula(part, scope);
  switch (head.text) {
    case 'and':
    case 'or':
      return { kind: head.text, parts: rest.map(read) };
    case 'not':
      return { kind: 'not', part: read(expectCount(head, rest, 1)[0]) };
    case 'imply': {
      const [premise, conclusion] = expectCount(head, rest, 2).map(read);
      return { kind: 'imply', premise, conclusion };
    }
    case '=':
      return { kind: 'equal', terms: expectCount(head, rest, 2).map((term) => readTerm(term, scope).name) };
    case 'forall':
    case 'exists':
      return { kind: head.text, ...readQuantified(head, rest, scope, readFormula) };
    default:
      return readAtom(list, scope);
  }
}

export function readEffect(expression: Expression, scope: Scope): Effect {
  const list = asList(expression, 'an effect');
  if (list.items.length === 0) return { kind: 'and', parts: [] };
  const [head, rest] = splitHead(list, 'a predicate, "and" or "not"');
  switch (head.text) {
    case 'and':
      return { kind: 'and', parts: rest.map((part) => readEffect(part, scope)) };
    case 'not':
      return { kind: 'set', atom: readAtom(expectCount(head, rest, 1)[0], scope), holds: false };
    case 'forall':
      return { kind: 'forall', ...readQuantified(head, rest, scope, readEffect) };
    case 'when': {
      const [condition, body] = expectCount(head, rest, 2);
      return { kind: 'when', condition: readFormula(condition, scope), body: readEffect(body, scope) };
    }
    case 'or':
    case 'imply':
    case 'exists':
    case '=':
      return failAt(head.at, `An effect cannot use "${head.text}". Use "and", "not", "forall" or "when".`);
    default:
      return { kind: 'set', atom: readAtom(list, scope), holds: true };
  }
}
