import type { ComponentChildren, VNode } from 'preact';
import { Bar } from '../../game/widgets/meter.tsx';
import { Notice } from '../../game/widgets/notice.tsx';
import { isReviewing } from '../review.ts';
import type { Task } from '../work/task.ts';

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
