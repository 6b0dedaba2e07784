import { failAt, suggest } from '../../core/diagnostics.ts';
import type { Roster } from '../cast/roster.ts';
import { fact, type Literal } from '../facts.ts';
import { toId } from '../names.ts';
import { type Domain, isOfType } from '../pddl/syntax.ts';
import { type Call, OPENER, readCall } from './call.ts';
import { after, type Span } from './text.ts';

const JOINER = /^[\s,;&.]*(?:and\s)?/i;

/** Reads `has(Wren, salt crown) and not dead(Corvin)`. */
export function readLiterals(value: Span, domain: Domain, roster: Roster): Literal[] {
  const literals: Literal[] = [];
  let left = value;
  while (left.text !== '') {
    if (!OPENER.test(left.text))
      failAt(left.at, 'Write facts here, like has(Wren, key) and not dead(Corvin).');
    const { call, rest } = readCall(left);
    literals.push(toLiteral(call, domain, roster));
    left = after(rest, JOINER);
  }
  return literals;
}

function toLiteral({ head, args }: Call, domain: Domain, roster: Roster): Literal {
  const holds = !toId(head.text).startsWith('not-');
  const predicate = toId(head.text).replace(/^not-/, '');
  const parameters =
    domain.predicates.get(predicate) ??
    failAt(head.at, `"${predicate}" is not a fact. ${suggest(predicate, [...domain.predicates.keys()])}`);
  if (args.length !== parameters.length) {
    const signature = parameters.map(({ name }) => name.slice(1)).join(', ');
    failAt(head.at, `This fact is written ${predicate}(${signature}).`);
  }
  const ids = args.map((name, index) => {
    const { type } = parameters[index];
    return roster.find(name, type, (kind) => isOfType(domain, kind, type)).id;
  });
  return { fact: fact(predicate, ...ids), holds };
}
