import type { Fact } from '../facts.ts';
import type { Condition } from './conditions.ts';
import { readExpressions, writeExpression } from './expression.ts';
import { readFormula } from './formulas.ts';
import { groundGoal, type ObjectsOf } from './ground.ts';
import { DELEGATED, type Domain, INTENDS } from './syntax.ts';

/** What an `intends` fact says that someone wants, or a `delegated` fact that they asked for. */
export interface Wish {
  character: string;
  wants: Condition;
}

export const isIntention = (fact: Fact): boolean => fact.startsWith(`${INTENDS} `);
export const isDelegation = (fact: Fact): boolean => fact.startsWith(`${DELEGATED} `);

/** Undefined where a domain uses these predicates for plain names. */
export function wishIn(fact: Fact, vocabulary: Domain, objectsOf: ObjectsOf): Wish | undefined {
  const [, character, formula] = readExpressions({ name: fact, text: fact });
  if (formula?.kind !== 'list') return undefined;
  const wants = readFormula(formula, { vocabulary, variables: [], tolerate: () => {} });
  return { character: writeExpression(character), wants: groundGoal(wants, objectsOf, vocabulary.at) };
}
