import { failAt, type Location } from '../../core/diagnostics.ts';
import { CONTROL_CODE, LOST_CHARACTER, NOT_UTF8, type SourceFile } from '../../core/source.ts';
import { checkCount } from './limits.ts';

/** PDDL ignores case, so `text` is in lower case. */
export interface Word {
  kind: 'word';
  text: string;
  at: Location;
}

export interface List {
  kind: 'list';
  items: Expression[];
  at: Location;
}

export type Expression = Word | List;

/** Everything that reads an expression recurses, so depth is bounded here, once. */
const DEEPEST = 100;

/** A comment, a bracket or a word. A `?` begins a new word, as in `(dead?who)`. */
const TOKEN = /;.*|[()]|\??[^\s();?]+|\?/g;

/** The s-expressions of a file, each with its position. */
export function readExpressions(source: SourceFile): Expression[] {
  const outermost: Expression[] = [];
  const open: List[] = [];
  for (const [index, line] of source.text.split(/\r\n|\r|\n/).entries()) {
    for (const { 0: token, index: offset } of line.matchAll(TOKEN)) {
      const at = { file: source.name, line: index + 1, column: offset + 1 };
      const siblings = open.at(-1)?.items ?? outermost;
      if (token === '(') {
        if (open.length === DEEPEST) failAt(at, `Brackets are nested more than ${DEEPEST} deep.`);
        const list: List = { kind: 'list', items: [], at };
        siblings.push(list);
        open.push(list);
      } else if (token === ')') {
        if (!open.pop()) failAt(at, 'This ")" closes nothing. Remove it, or add a "(" before it.');
      } else if (!token.startsWith(';')) {
        checkCount(at, token.length, 'characters in a name');
        if (token.includes(LOST_CHARACTER)) failAt(at, NOT_UTF8);
        if (/\p{Cc}/u.test(token)) failAt(at, CONTROL_CODE);
        siblings.push({ kind: 'word', text: token.toLowerCase(), at });
      }
    }
  }
  const unclosed = open.at(-1);
  if (unclosed) failAt(unclosed.at, 'This "(" is never closed. Add a ")".');
  return outermost;
}

export function writeExpression(expression: Expression): string {
  return expression.kind === 'word'
    ? expression.text
    : `(${expression.items.map(writeExpression).join(' ')})`;
}

export function asList(expression: Expression, wanted: string): List {
  if (expression.kind === 'list') return expression;
  return failAt(expression.at, `Expected ${wanted} in brackets, not "${expression.text}".`);
}

export function asWord(expression: Expression, wanted: string): Word {
  if (expression.kind === 'word') return expression;
  return failAt(expression.at, `Expected ${wanted}, not something in brackets.`);
}

/** The word that begins a list, and the rest of the list. */
export function splitHead(list: List, wanted: string): [Word, Expression[]] {
  const [head, ...rest] = list.items;
  if (!head) failAt(list.at, `Expected ${wanted} in these brackets.`);
  return [asWord(head, wanted), rest];
}
