import type { ComponentChildren, VNode } from 'preact';
import { Bar } from '../../game/widgets/meter.tsx';
import { Notice } from '../../game/widgets/notice.tsx';
import { goTo } from '../navigation.ts';
import { isReviewing } from '../review.ts';
import type { Task } from '../work/task.ts';

interface CardProps {
  title: string;
  /** Shown across from the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Card({ title, tools, children }: CardProps): VNode {
  return (
    <section class="card" aria-label={title}>
      <header>
        <h2>{title}</h2>
        {tools}
      </header>
      {children}
    </section>
  );
}

type AnyTask = Pick<Task<never, unknown>, 'failure' | 'progress' | 'cancel'>;

interface OutcomeProps {
  task: AnyTask;
  isStale: boolean;
  /** What the wait is for. */
  doing: string;
  children: ComponentChildren;
}

/** A task's result. One that no longer answers the design is veiled, so that it is never taken for the new one. */
export function Outcome({ task, isStale, doing, children }: OutcomeProps): VNode {
  const failure = task.failure.value;
  const isBusy = isStale || isReviewing.value;
  return (
    <div class="outcome" aria-busy={isBusy}>
      <Notice>{failure}</Notice>
      <div class="result" inert={isBusy}>
        {children}
      </div>
      {isBusy && !failure && <Wait task={task} doing={doing} />}
    </div>
  );
}

function Wait({ task, doing }: Pick<OutcomeProps, 'task' | 'doing'>): VNode {
  const done = task.progress.value;
  return (
    <p class="wait">
      {doing}
      {done ? <Bar share={done} /> : null}
    </p>
  );
}

/** Starts a long task, and then shows its progress and stops it. */
export function RunButton({
  task,
  label,
  onRun,
}: {
  task: AnyTask;
  label: string;
  onRun?: () => void;
}): VNode {
  const done = task.progress.value;
  return (
    <div class="row run">
      {done !== null && <Bar share={done} />}
      <button
        type="button"
        class={done === null ? 'primary' : ''}
        disabled={done === null && !onRun}
        onClick={done === null ? onRun : () => task.cancel()}
      >
        {done === null ? label : 'Cancel'}
      </button>
    </div>
  );
}

/** Stands in for a form whose file cannot be read. */
export function Unreadable({ path }: { path: string }): VNode {
  return (
    <div class="stack">
      <Notice>This form cannot be shown until the text of {path} is mended.</Notice>
      <button type="button" onClick={() => goTo({ file: path, line: 1, column: 1 })}>
        Open the text
      </button>
    </div>
  );
}
