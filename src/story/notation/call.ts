import { failAt } from '../../core/diagnostics.ts';
import { toId } from '../names.ts';
import { after, QUOTE, type Span, slice, unquoted } from './text.ts';

/** `head(argument, …)`: an event, or a fact in a goal. */
export interface Call {
  head: Span;
  args: Span[];
}

const LONGEST_NAME = 60;

export const OPENER = /[([（［]/;
export const BRACKET = /[()[\]（）［］]/;
export const SEPARATOR = /[,;|，、；｜،]/;
const CLOSER = /^[)\]）］]/;
const NAME_END = new RegExp(`${SEPARATOR.source}|${BRACKET.source}`);
/** Its closing mark is the one before a separator, so `'Maud's cottage'` is one name. */
const QUOTED_NAME = new RegExp(`^${QUOTE}.*?${QUOTE}(?=\\s*(?:\\t|${SEPARATOR.source}|[)\\]）］]))`, 'u');

/** A name as the player will see it. */
export function readName(span: Span): Span {
  const { text, at } = unquoted(span);
  if (text === '') failAt(at, 'A name is missing here. Add it, or remove the extra separator.');
  if (/^["“][^"“”]*$/.test(text))
    failAt(at, 'This quotation mark is never closed. Add another after the name.');
  if ([...text].length > LONGEST_NAME) {
    failAt(at, `This name is over the limit of ${LONGEST_NAME} characters. Shorten it.`);
  }
  if (toId(text) === '') failAt(at, `"${text}" is not a name. Use at least one letter or digit.`);
  return { text: text.replace(/\s+/g, ' '), at };
}

/** Tabs part names only where nothing else does; beside commas they just line columns up. */
function splitAtTabs(span: Span): Span[] {
  return [...span.text.matchAll(/[^\t]*[^\s][^\t]*/g)].map(({ 0: text, index }) =>
    slice(span, index, index + text.length),
  );
}

/** Reads the call that a span begins with. The span must hold an opening bracket. */
export function readCall(span: Span): { call: Call; rest: Span } {
  const opener = span.text.search(OPENER);
  const head = slice(span, 0, opener);
  const names: Span[] = [];
  let rest = slice(span, opener + 1);
  while (!CLOSER.test(rest.text)) {
    const quoted = QUOTED_NAME.exec(rest.text)?.[0].length ?? 0;
    const unquotedEnd = rest.text.slice(quoted).search(NAME_END);
    if (unquotedEnd < 0)
      failAt(slice(span, opener).at, 'This bracket is never closed. Add ")" after the last name.');
    names.push(slice(rest, 0, quoted + unquotedEnd));
    rest = slice(rest, quoted + unquotedEnd);
    if (OPENER.test(rest.text[0])) {
      failAt(rest.at, 'A bracket opens inside another. Close the first, or put the name in quotes.');
    }
    if (SEPARATOR.test(rest.text[0])) rest = slice(rest, 1);
  }
  const args = names.length === 1 ? splitAtTabs(names[0]) : names;
  return { call: { head, args: args.map(readName) }, rest: after(rest, CLOSER) };
}
