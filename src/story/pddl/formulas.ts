import { failAt, nearMiss, suggest } from '../../core/diagnostics.ts';
import { type Reading, readDeclared } from './declarations.ts';
import { asList, type Expression, splitHead, type Word, writeExpression } from './expression.ts';
import { checkCount } from './limits.ts';
import {
  type Atom,
  DELEGATED,
  type Effect,
  type Formula,
  INTENDS,
  isOfType,
  ROOT_TYPE,
  type Typed,
} from './syntax.ts';
import { refuseUnsupported } from './unsupported.ts';

/** What a formula can mention at one point: the domain's words, and the variables bound round it. */
export interface Scope extends Reading {
  variables: Typed[];
}

const CONNECTIVES = ['and', 'or', 'not', 'imply', 'forall', 'exists', 'when'];

const BUILT_IN_ARITIES = new Map([
  [INTENDS, 2],
  [DELEGATED, 3],
]);

export function readTerm(expression: Expression, { vocabulary, variables, tolerate }: Scope): Typed {
  if (expression.kind === 'list')
    failAt(expression.at, 'Expected a name. Numeric fluents and other functions are not supported.');
  const { text, at } = expression;
  const known = text.startsWith('?') ? variables : vocabulary.constants;
  const term = known.findLast(({ name }) => name === text);
  if (term) return term;
  // Other authors' domains name objects that only the problem declares.
  if (tolerate && !text.startsWith('?')) return { name: text, type: ROOT_TYPE };
  const names = known.map(({ name }) => name);
  return failAt(at, `"${text}" is not declared. ${names.length > 0 ? suggest(text, names) : 'Declare it.'}`);
}

function expectCount(head: Word, rest: Expression[], count: number): Expression[] {
  if (rest.length === count) return rest;
  return failAt(head.at, `"${head.text}" takes ${count} after it, but has ${rest.length}.`);
}

/** A name, or a formula kept as its text, so that a fact about a formula is a string like any other. */
function readArgument(expression: Expression, scope: Scope): string {
  if (expression.kind === 'word') return readTerm(expression, scope).name;
  const [head, negated] = expression.items;
  if (head?.kind === 'word' && head.text === 'not' && negated?.kind === 'word') readTerm(negated, scope);
  else readFormula(expression, scope);
  return writeExpression(expression);
}

function checkAtom(head: Word, rest: Expression[], scope: Scope): void {
  const { predicates } = scope.vocabulary;
  const parameters = predicates.get(head.text);
  if (scope.tolerate) {
    if (parameters?.length === rest.length) return;
    scope.tolerate(head, () => {
      if (parameters)
        return `"${head.text}" is declared with ${parameters.length} after it, but has ${rest.length}.`;
      const meant = nearMiss(head.text, predicates.keys());
      return meant && `"${head.text}" is not in :predicates. Did you mean "${meant}"?`;
    });
    return;
  }
  if (!parameters) {
    failAt(head.at, `"${head.text}" is not in :predicates. ${suggest(head.text, [...predicates.keys()])}`);
  }
  for (const [index, item] of expectCount(head, rest, parameters.length).entries()) {
    const { name, type } = readTerm(item, scope);
    const wanted = parameters[index].type;
    if (!isOfType(scope.vocabulary, type, wanted)) {
      failAt(item.at, `"${head.text}" needs type ${wanted} here, but ${name} has type ${type}.`);
    }
  }
}

function readAtom(expression: Expression, scope: Scope): Atom {
  const [head, rest] = splitHead(asList(expression, 'a fact'), 'a predicate');
  const isDeclared = scope.vocabulary.predicates.has(head.text);
  if (!isDeclared && rest.some(({ kind }) => kind === 'list')) refuseUnsupported(head);
  if (CONNECTIVES.includes(head.text)) failAt(head.at, `Expected one fact here, not "${head.text}".`);
  const arity = isDeclared ? undefined : BUILT_IN_ARITIES.get(head.text);
  if (arity) expectCount(head, rest, arity);
  else checkAtom(head, rest, scope);
  const takesFormulas = isDeclared || arity !== undefined;
  const nested = takesFormulas ? undefined : rest.find(({ kind }) => kind === 'list');
  if (nested) failAt(head.at, `"${head.text}" is not in :predicates. ${suggest(head.text, CONNECTIVES)}`);
  return { kind: 'atom', predicate: head.text, terms: rest.map((item) => readArgument(item, scope)) };
}

function readQuantified<Body>(
  head: Word,
  rest: Expression[],
  scope: Scope,
  readBody: (body: Expression, inner: Scope) => Body,
): { variables: Typed[]; body: Body } {
  const [declared, body] = expectCount(head, rest, 2);
  const variables = readDeclared(asList(declared, 'variables').items, scope, 'variable');
  checkCount(head.at, scope.variables.length + variables.length, 'variables in one place');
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
