import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { FilePicker, readPicked } from '../widgets/files.tsx';
import { messageOf } from '../widgets/words.ts';
import { draft, ownReading, taskReading } from './draft.ts';
import { closeTask, OwnTask, openPart, partOf } from './own-task.tsx';
import { Verdict } from './verdict.tsx';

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
  closeTask();
  draft.ownFile.value = { name, text };
}

async function openFile(file: File): Promise<void> {
  draft.source.value = 'own';
  try {
    const source = await readPicked(file);
    const part = partOf(source);
    refusal.value = null;
    if (part) openPart(part, source);
    else setText(source.name, source.text);
  } catch (error) {
    refusal.value = messageOf(error);
  }
}

/** A task is two files, which may come together. */
async function openFiles(files: readonly File[]): Promise<void> {
  for (const file of files.slice(0, 2)) await openFile(file);
}

/** Opens a file that is dropped anywhere on the page. */
export function useDroppedStories(): void {
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') openFiles([...event.dataTransfer.files]);
    };
    addEventListener('dragover', onDrag, { signal: listening.signal });
    addEventListener('drop', onDrag, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

function Writing(): VNode {
  const source = draft.ownFile.value;
  return (
    <>
      <textarea
        class="field"
        aria-label="Your story"
        rows={6}
        wrap="off"
        placeholder={EXAMPLE}
        spellcheck={false}
        autocapitalize="off"
        value={source.text}
        onInput={(event) => setText(source.name, event.currentTarget.value)}
      />
      <div class="stack" role="status">
        {isBegun.value && <Verdict reading={ownReading.value} sources={[source]} />}
      </div>
    </>
  );
}

/** Brings the first message into view, as far as that leaves the box that is being typed in. */
function revealVerdict(form: HTMLElement): void {
  for (const part of [form.querySelector('.notice, .ready') ?? form, form.querySelector('textarea:focus')])
    part?.scrollIntoView({ block: 'nearest' });
}

export function OwnStory(): VNode {
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = form.current as HTMLElement;
    const watcher = new MutationObserver(() => revealVerdict(element));
    watcher.observe(element, { childList: true, characterData: true, subtree: true });
    revealVerdict(element);
    return () => watcher.disconnect();
  }, []);
  const isTask = taskReading.value !== null;
  return (
    <div class="stack own-story" ref={form}>
      <div class="row">
        <FilePicker multiple onPick={openFiles}>
          Open a file
        </FilePicker>
        <p class="prose muted">
          {isTask
            ? 'or drop one here.'
            : 'or drop one here (a story or a PDDL task), or write an event on each line.'}
        </p>
      </div>
      {refusal.value && (
        <p class="notice prose" role="status">
          {refusal.value}
        </p>
      )}
      {isTask ? <OwnTask /> : <Writing />}
    </div>
  );
}
