import {
  type CompletionContext,
  type CompletionResult,
  nextSnippetField,
  snippetCompletion,
} from '@codemirror/autocomplete';
import { yaml } from '@codemirror/lang-yaml';
import { StreamLanguage, type StringStream } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { STORY_FILE } from '../../pack/design.ts';
import { sound } from '../review.ts';
import { offersAfter } from '../story/completion.ts';

/** The first pattern that matches gives the colour. */
const colouring =
  (patterns: [RegExp, string | null][]) =>
  (stream: StringStream): string | null => {
    const found = patterns.find(([pattern]) => stream.match(pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  };

const lineOpening = colouring([
  [/^\s*(#|\/\/).*/, 'comment'],
  [/^\s*(any order:|end\s*$)/i, 'keyword'],
  [/^[^():]+:/, 'propertyName'],
  [/^[^()]+(?=\()/, 'keyword'],
]);

const restOfLine = colouring([
  [/^\{\w+\}/, 'atom'],
  [/^[^{]+/, null],
]);

function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const vocabulary = sound.peek()?.digest.vocabulary;
  if (!vocabulary) return null;
  const { typed, offers } = offersAfter(state.sliceDoc(state.doc.lineAt(pos).from, pos), vocabulary);
  if (typed === '' && !explicit) return null;
  const options = offers.map(({ label, detail, snippet }) =>
    snippet ? snippetCompletion(snippet, { label, detail }) : { label, detail },
  );
  return { from: pos - typed.length, options };
}

/** In a verb's blanks, a comma goes to the next and a bracket steps over the one that is there. */
const fillingIn = keymap.of([
  { key: ',', run: nextSnippetField },
  {
    key: ')',
    run(view) {
      const { head, empty } = view.state.selection.main;
      const isThere = empty && view.state.sliceDoc(head, head + 1) === ')';
      if (isThere) view.dispatch({ selection: { anchor: head + 1 } });
      return isThere;
    },
  },
]);

const story = StreamLanguage.define({
  token: (stream) => (stream.sol() ? lineOpening : restOfLine)(stream),
  languageData: { autocomplete: complete, commentTokens: { line: '#' } },
});

const pddl = StreamLanguage.define({
  token: colouring([
    [/^;.*/, 'comment'],
    [/^:[\w-]+/, 'keyword'],
    [/^\?[\w-]+/, 'propertyName'],
    [/^(and|or|not|imply|forall|exists|when)(?![\w-])/, 'atom'],
    [/^[\w-]+/, null],
  ]),
  languageData: { commentTokens: { line: ';' } },
});

export function languageOf(path: string): Extension {
  if (path === STORY_FILE) return [story, fillingIn];
  return path.endsWith('.pddl') ? pddl : yaml();
}
