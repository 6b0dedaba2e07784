import { signal } from '@preact/signals';
import type { TargetedEvent, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatDiagnostic } from '../../core/diagnostics.ts';
import { counted, messageOf } from '../widgets/words.ts';
import { draft, ownReading } from './draft.ts';

const MOST_BYTES = 1_000_000;

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

const EXAMPLE = `kill(paladin, witch, graveyard)
drop(witch, jewel, graveyard)
take(paladin, jewel, graveyard)
gain-trust(paladin, king, jewel, palace)`;

/** Why the last file was not opened. */
const refusal = signal<string | null>(null);

/** An empty box is no fault until a file or a keystroke has left it so. */
const isBegun = signal(false);

function setText(name: string, text: string): void {
  refusal.value = null;
  isBegun.value = true;
  draft.ownFile.value = { name, text };
}

async function openFile(file: File): Promise<void> {
  draft.source.value = 'own';
  const refuse = (message: string): void => {
    refusal.value = formatDiagnostic({ file: file.name, line: 1, column: 1, message });
  };
  if (file.size > MOST_BYTES) return refuse('The file is over the limit of 1 MB, so it was not opened.');
  try {
    setText(file.name, await file.text());
  } catch (error) {
    refuse(`The file could not be read. ${messageOf(error)}`);
  }
}

/** Opens a file that is dropped anywhere on the page. */
export function useDroppedStories(): void {
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') openFile(event.dataTransfer.files[0]);
    };
    addEventListener('dragover', onDrag, { signal: listening.signal });
    addEventListener('drop', onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function Verdict(): VNode {
  const { story, diagnostics } = ownReading.value;
  const lines = draft.ownFile.value.text.split(LINE_BREAK);
  return (
    <>
      {story && (
        <p class="ready">
          “{story.title}” is ready: {counted(story.plan.steps.length, 'event')}
          {diagnostics.length > 0 && `, ${counted(diagnostics.length, 'warning')}`}.
        </p>
      )}
      <ul class="stack">
        {diagnostics.map((diagnostic) => (
          <li key={formatDiagnostic(diagnostic)} class={story ? 'notice warning' : 'notice'}>
            <p class="prose">{formatDiagnostic(diagnostic)}</p>
            <code data-line={diagnostic.line}>{lines[diagnostic.line - 1]}</code>
          </li>
        ))}
      </ul>
    </>
  );
}

function pick({ currentTarget: picker }: TargetedEvent<HTMLInputElement>): void {
  const file = picker.files?.[0];
  if (file) openFile(file);
  // Otherwise the same file, once mended, could not be picked again.
  picker.value = '';
}

export function OwnStory(): VNode {
  const { name, text } = draft.ownFile.value;
  return (
    <div class="stack own-story">
      <div class="row">
        <label class="button">
          <input type="file" onChange={pick} />
          Open a file
        </label>
        <label for="story-text" class="prose muted">
          or drop one here, or write an event on each line.
        </label>
      </div>
      <textarea
        id="story-text"
        class="field"
        rows={6}
        wrap="off"
        placeholder={EXAMPLE}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(name, event.currentTarget.value)}
      />
      <div class="stack" role="status">
        {refusal.value && <p class="notice prose">{refusal.value}</p>}
        {isBegun.value && <Verdict />}
      </div>
    </div>
  );
}
