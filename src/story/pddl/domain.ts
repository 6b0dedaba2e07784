import { failAt, suggest } from '../../core/diagnostics.ts';
import type { SourceFile } from '../../core/yaml.ts';
import { asList, asWord, type Expression, readExpressions, splitHead, type Word } from './expression.ts';
import { readDeclared, readEffect, readFormula, readTerm, readTypedWords } from './formulas.ts';
import { type Action, type Domain, isOfType, ROOT_TYPE } from './syntax.ts';

const MOST_CHARACTERS = 1_000_000;
const ACTION_KEYS = [':parameters', ':precondition', ':effect', ':agents'];

type SectionReader = (items: Expression[], domain: Domain, head: Word) => void;

/** In the order in which they are read, whatever their order in the file: each needs those before it. */
const SECTIONS = new Map<string, SectionReader>([
  // Declared requirements do not tell what a file really uses.
  [':requirements', () => {}],
  [':types', readTypes],
  [':constants', readConstants],
  [':predicates', readPredicates],
  [':action', readAction],
]);

/** Reads a PDDL domain, and checks every name, count and type in it. */
export function readDomain(source: SourceFile): Domain {
  const { name, body } = readDefinition(source);
  const sections = body.map((section) => splitHead(asList(section, 'a section'), 'a key such as :action'));
  for (const [{ text, at }] of sections) {
    if (!SECTIONS.has(text)) failAt(at, `"${text}" is not supported. ${suggest(text, [...SECTIONS.keys()])}`);
  }
  const domain: Domain = { name, types: new Map(), constants: [], predicates: new Map(), actions: new Map() };
  for (const [key, read] of SECTIONS) {
    for (const [head, items] of sections) if (head.text === key) read(items, domain, head);
  }
  return domain;
}

function readDefinition(source: SourceFile): { name: string; body: Expression[] } {
  const start = { file: source.name, line: 1, column: 1 };
  const shape = 'A domain is written (define (domain NAME) …).';
  if (source.text.length > MOST_CHARACTERS) failAt(start, 'The file is over the limit of 1 MB.');
  const [definition, extra] = readExpressions(source);
  if (definition?.kind !== 'list') failAt(definition?.at ?? start, shape);
  if (extra) failAt(extra.at, 'This is outside (define …). Look for a ")" too many before it.');
  const [define, [header, ...body]] = splitHead(definition, '"define"');
  if (define.text !== 'define' || header?.kind !== 'list') failAt(define.at, shape);
  const [keyword, [name]] = splitHead(header, '"domain"');
  if (keyword.text !== 'domain' || !name) failAt(keyword.at, shape);
  return { name: asWord(name, "the domain's name").text, body };
}

function readTypes(items: Expression[], domain: Domain): void {
  for (const { word, type: parent } of readTypedWords(items)) {
    if (word.text === ROOT_TYPE) continue;
    if (isOfType(domain, parent.text, word.text)) {
      failAt(word.at, `The type "${word.text}" descends from itself. Give it another parent.`);
    }
    domain.types.set(word.text, parent.text);
    if (parent.text !== ROOT_TYPE && !domain.types.has(parent.text)) domain.types.set(parent.text, ROOT_TYPE);
  }
}

function readConstants(items: Expression[], domain: Domain): void {
  domain.constants = domain.constants.concat(readDeclared(items, domain, 'constant'));
}

function readPredicates(items: Expression[], domain: Domain): void {
  for (const item of items) {
    const [name, parameters] = splitHead(asList(item, 'a predicate'), "the predicate's name");
    if (domain.predicates.has(name.text)) failAt(name.at, `"${name.text}" is declared twice. Rename one.`);
    domain.predicates.set(name.text, readDeclared(parameters, domain, 'variable'));
  }
}

function readAction([first, ...pairs]: Expression[], domain: Domain, head: Word): void {
  const name = asWord(first ?? failAt(head.at, 'Give the action a name.'), "the action's name");
  if (domain.actions.has(name.text)) failAt(name.at, `"${name.text}" is defined twice. Rename one.`);
  const values = readKeyed(pairs);
  const valueAt = (key: string): Expression => values.get(key) ?? { kind: 'list', items: [], at: name.at };
  const parameters = readDeclared(asList(valueAt(':parameters'), 'parameters').items, domain, 'variable');
  const scope = { vocabulary: domain, variables: parameters };
  const action: Action = {
    name: name.text,
    parameters,
    precondition: readFormula(valueAt(':precondition'), scope),
    effect: readEffect(valueAt(':effect'), scope),
    agents: asList(valueAt(':agents'), 'agents').items.map((agent) => readTerm(agent, scope).name),
    at: name.at,
  };
  domain.actions.set(action.name, action);
}

function readKeyed(pairs: Expression[]): Map<string, Expression> {
  const values = new Map<string, Expression>();
  for (let index = 0; index < pairs.length; index += 2) {
    const { text, at } = asWord(pairs[index], 'a key such as :effect');
    if (!ACTION_KEYS.includes(text)) failAt(at, `An action has no "${text}". ${suggest(text, ACTION_KEYS)}`);
    if (values.has(text)) failAt(at, `"${text}" is given twice. Join the two.`);
    values.set(text, pairs[index + 1] ?? failAt(at, `"${text}" has nothing after it. Add its value.`));
  }
  return values;
}
