import { type Diagnostic, failAt, nearMiss } from '../../core/diagnostics.ts';
import type { SourceFile } from '../../core/yaml.ts';
import { type Fact, fact } from '../facts.ts';
import { checkKey, readDeclared, readDefinition, type Tolerate } from './declarations.ts';
import { readDomain } from './domain.ts';
import type { Expression, Word } from './expression.ts';
import { readEffect, readFormula, type Scope } from './formulas.ts';
import { checkCount } from './limits.ts';
import type { Domain, Problem } from './syntax.ts';

const SECTIONS = [':domain', ':requirements', ':objects', ':init', ':goal'];
const MOST_WARNINGS = 20;
const MOST_WORDS_DOUBTED = 200;

export interface TaskFiles {
  domain: Domain;
  problem: Problem;
  warnings: Diagnostic[];
}

/** Reads a domain and a problem as other authors write them. Likely slips become warnings. */
export function readTask(domainSource: SourceFile, problemSource: SourceFile): TaskFiles {
  const warnings: Diagnostic[] = [];
  const doubted = new Set<string>();
  const tolerate: Tolerate = ({ text, at }, describe) => {
    if (warnings.length === MOST_WARNINGS || doubted.size === MOST_WORDS_DOUBTED || doubted.has(text)) return;
    doubted.add(text);
    const message = describe();
    if (message) warnings.push({ ...at, message });
  };
  const domain = readDomain(domainSource, tolerate);
  const problem = readProblem(problemSource, domain, tolerate);
  return { domain, problem, warnings };
}

function readProblem(source: SourceFile, domain: Domain, tolerate: Tolerate): Problem {
  const { name, sections } = readDefinition(source, 'problem');
  for (const [head] of sections) checkKey(head, SECTIONS, 'A problem', tolerate);
  const itemsOf = (key: string): Expression[] =>
    sections.flatMap(([head, items]) => (head.text === key ? items : []));
  const scope: Scope = { vocabulary: domain, tolerate, variables: [] };
  const objects = readDeclared(itemsOf(':objects'), scope, 'constant');
  checkCount(name.at, objects.length, 'objects');
  const start = itemsOf(':init').flatMap((item) => readStartingFact(item, scope));

  const [goal, extra] = itemsOf(':goal');
  if (!goal) failAt(name.at, 'The problem has no goal. Add (:goal …).');
  if (extra) failAt(extra.at, 'A problem has one goal. Join the parts with (and …).');
  const problem = { objects, start: [...new Set(start)], goal: readFormula(goal, scope), goalAt: goal.at };

  const declared = new Set([...domain.constants, ...objects].map((object) => object.name));
  for (const word of [goal, ...itemsOf(':init')].flatMap(namesIn)) {
    if (declared.has(word.text)) continue;
    tolerate(word, () => {
      const meant = nearMiss(word.text, declared);
      return `"${word.text}" is not in :objects. ${meant ? `Did you mean "${meant}"?` : 'Declare it.'}`;
    });
  }
  return problem;
}

function readStartingFact(expression: Expression, scope: Scope): Fact[] {
  const head = expression.kind === 'list' ? expression.items[0] : undefined;
  if (head?.kind === 'word' && head.text === '=') failAt(head.at, 'Numeric fluents ("=") are not supported.');
  const effect = readEffect(expression, scope);
  if (effect.kind !== 'set') failAt(expression.at, ':init lists single facts, such as (at hero castle).');
  return effect.holds ? [fact(effect.atom.predicate, ...effect.atom.terms)] : [];
}

/** The objects that a formula names. */
function namesIn(expression: Expression): Word[] {
  if (expression.kind === 'word') return expression.text.startsWith('?') ? [] : [expression];
  const [head, ...rest] = expression.items;
  const isQuantifier = head?.kind === 'word' && (head.text === 'forall' || head.text === 'exists');
  return rest.slice(isQuantifier ? 1 : 0).flatMap(namesIn);
}
