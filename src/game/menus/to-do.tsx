import type { VNode } from 'preact';
import { followedAmong, thingsToDo } from '../../play/guidance/following.ts';
import type { Objective } from '../../play/objectives.ts';
import { heroHasControl } from '../../play/surroundings.ts';
import type { Session } from '../play/session.ts';
import { TaskLine } from '../widgets/task.tsx';

/** The open objectives, each a button that has the marker follow it. */
export function ToDo({
  session,
  onRefuse,
}: {
  session: Session;
  onRefuse?: (task: Objective) => void;
}): VNode {
  const tasks = thingsToDo(session.game);
  const followed = followedAmong(tasks, session.picked.value);
  const follow = ({ step }: Objective): void => {
    session.picked.value = step;
  };
  return (
    <ul class="to-do">
      {tasks.map((task) => (
        <li key={task.step}>
          <button type="button" class="task" aria-pressed={task === followed} onClick={() => follow(task)}>
            <TaskLine task={task} isFollowed={task === followed} />
          </button>
          {onRefuse && task.refusable && (
            <button
              type="button"
              class="refuse"
              aria-label={`Refuse: ${task.text}`}
              disabled={!heroHasControl(session.game)}
              onClick={() => onRefuse(task)}
            >
              Refuse
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
