import { autocompletion } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, EditorState, type Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Diagnostic, Location } from '../../core/diagnostics.ts';
import { clamp } from '../../core/maths.ts';
import { STORY_FILE } from '../../pack/design.ts';
import { rewrite, textOf } from '../draft.ts';
import { goTo, sought } from '../navigation.ts';
import { faults, warnings } from '../review.ts';
import { languageOf } from './languages.ts';
import './editor.css';

/** Marks a change that came from the design, such as an undo, and so need not be told to it. */
const fromDesign = Annotation.define<true>();

function offsetOf(text: Text, { line, column }: Location): number {
  const { from, to } = text.line(clamp(line, 1, text.lines));
  return Math.min(from + column - 1, to);
}

/** Replaces only what differs, so that the cursor and the scroll stay where they are. */
function showText(view: EditorView, given: string): void {
  const [now, text] = [view.state.doc.toString(), view.state.toText(given).toString()];
  if (now === text) return;
  let [from, kept] = [0, 0];
  while (from < now.length && now[from] === text[from]) from++;
  while (from + kept < Math.min(now.length, text.length) && now.at(-1 - kept) === text.at(-1 - kept)) kept++;
  const changes = { from, to: now.length - kept, insert: text.slice(from, text.length - kept) };
  view.dispatch({ changes, annotations: fromDesign.of(true) });
}

function underline(
  view: EditorView,
  diagnostics: readonly Diagnostic[],
  severity: 'error' | 'warning',
): void {
  const marks = diagnostics.map((diagnostic) => {
    const from = offsetOf(view.state.doc, diagnostic);
    return { from, to: view.state.wordAt(from)?.to ?? from, severity, message: diagnostic.message };
  });
  view.dispatch(setDiagnostics(view.state, marks));
}

/** The studio has one undo for everything, so the editor has none of its own. */
function viewOf(path: string): EditorView {
  const extensions = [
    lineNumbers(),
    lintGutter(),
    highlightActiveLine(),
    bracketMatching(),
    autocompletion({ icons: false }),
    syntaxHighlighting(classHighlighter),
    keymap.of([...defaultKeymap, ...searchKeymap]),
    languageOf(path),
    // Wrapping would break up a file's indents and drawings.
    path === STORY_FILE ? EditorView.lineWrapping : [],
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ 'aria-label': `The text of ${path}`, tabindex: '0' }),
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromDesign)))
        rewrite(path, state.doc.toString());
    }),
  ];
  return new EditorView({ state: EditorState.create({ doc: textOf(path), extensions }) });
}

/** One of the design's texts, with its faults underlined and listed. */
export function Editor({ path }: { path: string }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const view = useMemo(() => viewOf(path), [path]);
  const text = textOf(path);
  const severity = faults.value.length > 0 ? 'error' : 'warning';
  const all = severity === 'error' ? faults.value : warnings.value;
  const diagnostics = useMemo(() => all.filter(({ file }) => file === path), [all, path]);
  const place = sought.value;

  useLayoutEffect(() => {
    frame.current?.replaceChildren(view.dom);
    return () => view.destroy();
  }, [view]);
  useLayoutEffect(() => showText(view, text), [view, text]);
  useEffect(() => underline(view, diagnostics, severity), [view, diagnostics, severity]);
  useEffect(() => {
    if (place?.file !== path) return;
    const anchor = offsetOf(view.state.doc, place);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view.focus();
    sought.value = null;
  }, [view, path, place]);

  return (
    <div class="editor">
      <div ref={frame} class="editor-text" />
      <ul class={`messages ${severity}`} aria-label="Messages" aria-live="polite">
        {diagnostics.map((diagnostic) => (
          <li key={`${diagnostic.line} ${diagnostic.message}`}>
            <button type="button" class="plain prose" onClick={() => goTo(diagnostic)}>
              {severity === 'warning' ? 'Warning, line' : 'Line'} {diagnostic.line}: {diagnostic.message}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
