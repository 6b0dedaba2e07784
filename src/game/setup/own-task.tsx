import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { SourceFile } from '../../core/yaml.ts';
import { capitalised } from '../../story/names.ts';
import type { TaskSources } from '../../story/story.ts';
import { messageOf } from '../widgets/words.ts';
import { solveInWorker, stopSolving } from '../worker/worker.ts';
import { draft, taskReading } from './draft.ts';
import { Verdict } from './verdict.tsx';

type Part = keyof TaskSources;

const PARTS: readonly Part[] = ['domain', 'problem'];

const DEFINITION = /^\s*\(\s*define\s*\(\s*(domain|problem)\b/i;

const files = signal<Partial<TaskSources>>({});
const isSolving = signal(false);
/** Why the task gave no story, if the fault is at no line. */
const failure = signal<string | null>(null);

/** Which half of a PDDL task a file is, if either. One too faulty to tell goes by its name. */
export function partOf({ name, text }: SourceFile): Part | undefined {
  const defined = DEFINITION.exec(text.replace(/;.*/g, ''))?.[1].toLowerCase();
  if (defined) return defined as Part;
  if (!/\.pddl$/i.test(name)) return undefined;
  return /domain/i.test(name) || /\(\s*:action/i.test(text) ? 'domain' : 'problem';
}

async function solve(hero?: string): Promise<void> {
  const { domain, problem } = files.value;
  taskReading.value = { story: null, diagnostics: [] };
  draft.changes.value = {};
  failure.value = null;
  if (!domain || !problem) return;
  isSolving.value = true;
  try {
    taskReading.value = await solveInWorker({ domain, problem }, hero);
  } catch (error) {
    failure.value = messageOf(error);
  }
  isSolving.value = false;
}

export function openPart(part: Part, file: SourceFile): void {
  files.value = { ...files.value, [part]: file };
  solve();
}

export function openTask({ domain, problem }: TaskSources, hero: string): void {
  files.value = { domain, problem };
  solve(hero);
}

export function closeTask(): void {
  stopSolving();
  files.value = {};
  isSolving.value = false;
  taskReading.value = null;
}

export function OwnTask(): VNode {
  const reading = taskReading.value;
  const story = reading?.story;
  const missing = PARTS.find((part) => !files.value[part]);
  return (
    <>
      <p class="prose">
        A planning task: {PARTS.flatMap((part) => files.value[part]?.name ?? []).join(' and ')}.
      </p>
      <div class="stack" role="status">
        {missing && <p class="prose">Now open or drop its {missing}.</p>}
        {isSolving.value && <p class="prose muted">Looking for a plan…</p>}
        {failure.value && <p class="notice prose">{failure.value}</p>}
        {reading && <Verdict reading={reading} sources={Object.values(files.value)} />}
      </div>
      {story && story.cast.length > 1 && (
        <div class="row">
          <label for="task-hero">Play as</label>
          <select
            id="task-hero"
            class="field"
            value={story.hero}
            onChange={(event) => solve(event.currentTarget.value)}
          >
            {story.cast.map(({ id, phrase }) => (
              <option key={id} value={id}>
                {capitalised(phrase)}
              </option>
            ))}
          </select>
        </div>
      )}
      <button type="button" onClick={closeTask}>
        Write a story instead
      </button>
    </>
  );
}
