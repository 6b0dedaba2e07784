import { failAt } from '../../core/diagnostics.ts';
import { sum } from '../../core/maths.ts';
import type { SourceFile } from '../../core/yaml.ts';
import {
  checkKey,
  type Reading,
  readDeclared,
  readDefinition,
  readTypedWords,
  type Tolerate,
} from './declarations.ts';
import { asList, asWord, type Expression, splitHead, type Word } from './expression.ts';
import { readEffect, readFormula, readTerm } from './formulas.ts';
import { checkCount } from './limits.ts';
import { type Action, type Domain, isOfType, ROOT_TYPE, requiredAtoms } from './syntax.ts';

/** What an action and an axiom call the same parts. */
interface RuleKeys {
  parameters: string;
  precondition: string;
  effect: string;
  agents?: string;
}

const ACTION_KEYS = {
  parameters: ':parameters',
  precondition: ':precondition',
  effect: ':effect',
  agents: ':agents',
};
const AXIOM_KEYS = { parameters: ':vars', precondition: ':context', effect: ':implies' };

interface DomainReading extends Reading {
  vocabulary: Domain;
}

type SectionReader = (items: Expression[], reading: DomainReading, head: Word) => void;

/** In the order in which they are read, whatever their order in the file: each needs those before it. */
const SECTIONS = new Map<string, SectionReader>([
  // Declared requirements do not tell what a file really uses.
  [':requirements', () => {}],
  [':types', readTypes],
  [':constants', readConstants],
  [':predicates', readPredicates],
  [':action', readAction],
  [':axiom', readAxiom],
]);

/** Reads a PDDL domain. Unless told to `tolerate` slips, it checks every name, count and type. */
export function readDomain(source: SourceFile, tolerate?: Tolerate): Domain {
  const { name, sections: own } = readDefinition(source, 'domain');
  const sections = source.more ? [...own, ...readDefinition(source.more, 'domain').sections] : own;
  for (const [head] of sections) checkKey(head, [...SECTIONS.keys()], 'A domain', tolerate);
  const rules = sections.filter(([head]) => head.text === ':action' || head.text === ':axiom');
  for (const [index, [head]] of rules.entries()) checkCount(head.at, index + 1, 'actions and axioms');
  const domain: Domain = {
    name: name.text,
    types: new Map(),
    constants: [],
    predicates: new Map(),
    actions: new Map(),
    axioms: [],
    at: name.at,
  };
  for (const [key, read] of SECTIONS) {
    for (const [head, items] of sections)
      if (head.text === key) read(items, { vocabulary: domain, tolerate }, head);
  }
  return domain;
}

function readTypes(items: Expression[], { vocabulary }: DomainReading): void {
  for (const { word, types: parents } of readTypedWords(items)) {
    if (word.text === ROOT_TYPE) continue;
    for (const { text: parent } of parents) {
      if (vocabulary.types.get(word.text)?.includes(parent)) continue;
      if (isOfType(vocabulary, parent, word.text)) {
        failAt(word.at, `The type "${word.text}" descends from itself. Give it another parent.`);
      }
      vocabulary.types.set(word.text, [...(vocabulary.types.get(word.text) ?? []), parent]);
      if (parent !== ROOT_TYPE && !vocabulary.types.has(parent)) vocabulary.types.set(parent, []);
      // A type counts once for each of its parents.
      const count = sum([...vocabulary.types.values()].map(({ length }) => length || 1));
      checkCount(word.at, count, 'types');
    }
  }
}

function readConstants(items: Expression[], reading: DomainReading, head: Word): void {
  const { vocabulary } = reading;
  vocabulary.constants = vocabulary.constants.concat(readDeclared(items, reading, 'constant'));
  checkCount(head.at, vocabulary.constants.length, 'constants');
}

function readPredicates(items: Expression[], reading: DomainReading): void {
  const { predicates } = reading.vocabulary;
  for (const item of items) {
    const [name, parameters] = splitHead(asList(item, 'a predicate'), "the predicate's name");
    if (reading.tolerate) {
      // Only the count is used then. Real files repeat a variable here, or name a constant.
      const typed = readTypedWords(parameters).map(({ word, types }) => ({
        name: word.text,
        type: types[0].text,
      }));
      predicates.set(name.text, typed);
      continue;
    }
    if (predicates.has(name.text)) failAt(name.at, `"${name.text}" is declared twice. Rename one.`);
    predicates.set(name.text, readDeclared(parameters, reading, 'variable'));
  }
}

function readAction([first, ...pairs]: Expression[], reading: DomainReading, head: Word): void {
  const { actions } = reading.vocabulary;
  const name = asWord(first ?? failAt(head.at, 'Give the action a name.'), "the action's name");
  if (name.text.startsWith(':')) failAt(name.at, 'Give the action a name.');
  if (actions.has(name.text)) failAt(name.at, `"${name.text}" is defined twice. Rename one.`);
  actions.set(
    name.text,
    readRule(name, readKeyed(pairs, ACTION_KEYS, 'An action', reading), ACTION_KEYS, reading),
  );
}

function readAxiom(pairs: Expression[], reading: DomainReading, head: Word): void {
  reading.vocabulary.axioms.push(
    readRule(head, readKeyed(pairs, AXIOM_KEYS, 'An axiom', reading), AXIOM_KEYS, reading),
  );
}

function readRule(name: Word, values: Map<string, Expression>, keys: RuleKeys, reading: Reading): Action {
  const valueAt = (key = ''): Expression => values.get(key) ?? { kind: 'list', items: [], at: name.at };
  const parameters = readDeclared(asList(valueAt(keys.parameters), 'parameters').items, reading, 'variable');
  const scope = { ...reading, variables: parameters };
  const precondition = readFormula(valueAt(keys.precondition), scope);
  checkCount(name.at, requiredAtoms(precondition).length, 'facts that one precondition requires');
  return {
    name: name.text,
    parameters,
    precondition,
    effect: readEffect(valueAt(keys.effect), scope),
    agents: asList(valueAt(keys.agents), 'agents').items.map((agent) => readTerm(agent, scope).name),
    at: name.at,
  };
}

function readKeyed(
  pairs: Expression[],
  keys: RuleKeys,
  owner: string,
  { tolerate }: Reading,
): Map<string, Expression> {
  const values = new Map<string, Expression>();
  for (let index = 0; index < pairs.length; index += 2) {
    const key = asWord(pairs[index], `a key such as ${keys.effect}`);
    const { text, at } = key;
    checkKey(key, Object.values(keys), owner, tolerate);
    if (values.has(text)) failAt(at, `"${text}" is given twice. Join the two.`);
    values.set(text, pairs[index + 1] ?? failAt(at, `"${text}" has nothing after it. Add its value.`));
  }
  return values;
}
