import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Point } from '../../core/maths.ts';
import { STORY_FILE } from '../../pack/design.ts';
import { goTo } from '../navigation.ts';
import { commission } from '../review.ts';
import { trial } from '../trial.ts';
import { Outcome } from '../widgets/outcome.tsx';
import type { Commission } from '../work/commission.ts';
import { grower } from '../work/crew.ts';
import type { PlanChart, PlanEvent } from '../work/plan.ts';
import type { Arrow, Box, PlanLayout } from '../work/plan-layout.ts';
import { Task, useFollowing } from '../work/task.ts';

const REST_MS = 150;

const charting = new Task<Commission, PlanChart & PlanLayout>((world, { until }) =>
  grower.run(until, (jobs) => jobs.drawPlan(world)),
);

/** A curve that rounds each corner of a line. */
function pathThrough(points: Point[]): string {
  const [first, ...rest] = points;
  const bends = rest.map(({ x, y }, index) => {
    const next = rest[index + 1];
    return next ? `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}` : `L${x} ${y}`;
  });
  return `M${first.x} ${first.y}${bends.join('')}`;
}

const placed = ({ x, y, width, height }: Box): Record<string, string> => ({
  left: `${x - width / 2}px`,
  top: `${y - height / 2}px`,
  width: `${width}px`,
  height: `${height}px`,
});

function Arrows({ plan, isLit }: { plan: PlanLayout; isLit: (arrow: Arrow) => boolean }): VNode {
  return (
    <svg width={plan.width} height={plan.height} aria-hidden="true">
      <marker
        id="arrowhead"
        viewBox="0 0 8 8"
        refX="7"
        refY="4"
        markerWidth="9"
        markerHeight="9"
        markerUnits="userSpaceOnUse"
        orient="auto"
      >
        <path d="M0 0L8 4L0 8z" fill="context-stroke" />
      </marker>
      {plan.arrows.map((arrow) => (
        <path
          key={`${arrow.from} ${arrow.to}`}
          class={`arrow ${arrow.kind} ${isLit(arrow) ? 'lit' : ''}`}
          d={pathThrough(arrow.points)}
          marker-end="url(#arrowhead)"
        >
          <title>{arrow.text}</title>
        </path>
      ))}
    </svg>
  );
}

function EventDetail({ event, world }: { event: PlanEvent; world: Commission }): VNode {
  const needs = event.needs.toSorted((one, other) => other.from - one.from);
  return (
    <section class="card event-detail" aria-label={`Event ${event.id}`}>
      <p class="prose">
        <strong>
          {event.id}. {event.text}
        </strong>{' '}
        {needs.length > 0 &&
          `It needs that ${needs.map(({ from, text }) => `${text}${from > 0 ? ` (from event ${from})` : ''}`).join('; ')}.`}
      </p>
      <div class="row wrapping">
        <button
          type="button"
          class="primary"
          onClick={() => trial.start({ commission: world, event: event.id })}
        >
          Play from this event
        </button>
        {world.story.trim() !== '' && (
          <button type="button" onClick={() => goTo({ file: STORY_FILE, line: event.line, column: 1 })}>
            Show its line
          </button>
        )}
      </div>
    </section>
  );
}

export function Plan(): VNode {
  const { result: plan, input: world, isStale } = useFollowing(charting, commission.value, REST_MS);
  const picked = useSignal({ event: 1, intention: -1 });
  const { event, intention } = picked.value;
  const pick = (next: typeof picked.value) => (): void => {
    picked.value = next;
  };
  const detail = plan?.events[event - 1];
  const serving = plan?.intentions[intention]?.events ?? [];
  return (
    <Outcome task={charting} isStale={isStale} doing="Planning">
      <p class="note">
        A gold arrow gives an event something that it needs. A dotted one only comes before it. A violet one
        fulfils an intention: pick that to see the events that serve it.
      </p>
      <div class="scrolling plan-frame">
        {plan && (
          <div class="plan" style={{ width: `${plan.width}px`, height: `${plan.height}px` }}>
            <Arrows plan={plan} isLit={({ from, to }) => [from, to].includes(`event ${event}`)} />
            {plan.events.map(({ id, actor, text }) => (
              <button
                key={id}
                type="button"
                class={`prose ${actor === plan.hero ? 'heros' : ''} ${serving.includes(id) ? 'serving' : ''}`}
                style={placed(plan.eventBoxes[id - 1])}
                title={text}
                aria-pressed={id === event}
                onClick={pick({ event: id, intention: -1 })}
              >
                <span>
                  {id}. {text}
                </span>
              </button>
            ))}
            {plan.intentions.map(({ text, metBy = event }, index) => (
              <button
                key={index}
                type="button"
                class="prose intention"
                style={placed(plan.intentionBoxes[index])}
                title={text}
                aria-pressed={index === intention}
                onClick={pick({ event: metBy, intention: index })}
              >
                <span>{text}</span>
              </button>
            ))}
          </div>
        )}
      </div>
      {detail && world && <EventDetail event={detail} world={world} />}
    </Outcome>
  );
}
