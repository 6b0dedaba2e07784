import { proxy } from 'comlink';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Notice } from '../../game/widgets/notice.tsx';
import { type Exhibit, GALLERY_SIDE, GOOD_ENOUGH } from '../../world/evolution/gallery.ts';
import { NO_LOCKS } from '../../world/locks.ts';
import { steady } from '../draft.ts';
import { commission } from '../review.ts';
import { Card } from '../widgets/card.tsx';
import { Thumbnail } from '../widgets/graph.tsx';
import { RunButton } from '../widgets/outcome.tsx';
import type { Commission } from '../work/commission.ts';
import { pool } from '../work/crew.ts';
import { Task } from '../work/task.ts';
import { canLock, keepWhole } from './locking.tsx';

/** Drawing a hundred worlds at every report would slow the search. */
const SHOWINGS = 5;

const searching = new Task<Commission, Exhibit[]>((world, { until, report }) => {
  let shown = -1;
  const onRound = (done: number, exhibits: Exhibit[]): void => {
    const showing = Math.floor(done * SHOWINGS);
    report(done, showing > shown ? exhibits : undefined);
    shown = showing;
  };
  return pool.run(until, (jobs) => jobs.fillGallery(world, proxy(onRound)));
});

/** Picking a world keeps it whole, which must not put the gallery that it came from out of date. */
const sought = steady((): Commission | null => {
  const world = commission.value;
  return world && { ...world, locks: world.locks.whole ? NO_LOCKS : world.locks };
});

function summaryOf(exhibits: Exhibit[]): string {
  const good = exhibits.filter(({ isGood }) => isGood).length;
  const advice = canLock()
    ? 'Pick one to keep it whole.'
    : 'One can be kept once the design has a story of its own.';
  const standard = `at least ${GOOD_ENOUGH * 100}% as fit as the best`;
  return `${good} of ${GALLERY_SIDE ** 2} shapes have a world that is ${standard}. ${advice}`;
}

function Wall({ exhibits, isPickable }: { exhibits: Exhibit[]; isPickable: boolean }): VNode {
  const best = Math.max(...exhibits.map(({ graph }) => graph.fitness.total));
  const pick = ({ graph }: Exhibit): void => {
    keepWhole(graph);
    document.querySelector('.pair')?.scrollIntoView({ block: 'nearest' });
  };
  return (
    <div class="gallery">
      <p class="note axis down">← straight roads · winding roads →</p>
      <div class="wall">
        {exhibits.map((exhibit) => {
          const share = `${Math.round((exhibit.graph.fitness.total / best) * 100)}%`;
          return (
            <button
              key={`${exhibit.spread} ${exhibit.bends}`}
              type="button"
              class={exhibit.isGood ? '' : 'faint'}
              style={{ gridColumn: exhibit.spread + 1, gridRow: GALLERY_SIDE - exhibit.bends }}
              aria-label={`Width ${exhibit.spread + 1}, bends ${exhibit.bends + 1}, ${share} as fit as the best`}
              inert={!isPickable}
              onClick={() => pick(exhibit)}
            >
              <Thumbnail graph={exhibit.graph} />
              <span class="note">{share}</span>
            </button>
          );
        })}
      </div>
      <p class="note axis">← tall · wide →</p>
    </div>
  );
}

export function Gallery(): VNode {
  const world = sought.value;
  const latest = searching.latest.value;
  const exhibits = latest?.input === world ? latest.result : undefined;
  const isPickable = canLock();
  const wall = useMemo(
    () => exhibits && <Wall exhibits={exhibits} isPickable={isPickable} />,
    [exhibits, isPickable],
  );
  const search = world ? () => searching.start(world) : undefined;
  return (
    <Card title="Gallery" tools={<RunButton task={searching} label="Find other worlds" onRun={search} />}>
      <Notice>{searching.failure.value}</Notice>
      <p class="note">
        {exhibits
          ? summaryOf(exhibits)
          : 'The best world of each shape for this story and player, from tall to wide and from straight to winding.'}
      </p>
      {wall}
    </Card>
  );
}
