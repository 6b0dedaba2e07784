import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { randomSeed } from '../../game/setup/seed.ts';
import type { Region, WorldGraph } from '../../world/graph.ts';
import { locksOn, NO_LOCKS, regionIdAt } from '../../world/locks.ts';
import { warningsOnLocks } from '../../world/stale-locks.ts';
import { draft, revise } from '../draft.ts';
import { sound } from '../review.ts';
import { Graph } from '../widgets/graph.tsx';

export const keepWhole = (graph: WorldGraph): void =>
  revise({ locks: { whole: true, regions: locksOn(graph, () => true) } });

/** Places differ from one written tale to the next, so there would be nothing to lock. */
export const canLock = (): boolean => draft.value.story.trim() !== '';

interface LockableGraphProps {
  graph: WorldGraph;
  places: ReadonlyMap<string, string>;
}

/** Marking changes nothing until it is confirmed, or the world would regrow under the designer's hand. */
export function LockableGraph({ graph, places }: LockableGraphProps): VNode {
  const { locks } = draft.value;
  const marking = useSignal<{ graph: WorldGraph; ids: Set<string> } | null>(null);
  const locked = canLock() ? locks.regions.map(({ x, y }) => regionIdAt(x, y)) : [];
  const marked = marking.value?.graph === graph ? marking.value.ids : new Set(locked);
  const toggle = ({ id }: Region): void => {
    const ids = new Set(marked);
    if (!ids.delete(id)) ids.add(id);
    if (canLock()) marking.value = { graph, ids };
  };
  const reroll = (): void =>
    revise({
      seed: randomSeed(),
      locks: { whole: false, regions: locksOn(graph, ({ id }) => marked.has(id)) },
    });
  const unlock = (): void => {
    marking.value = null;
    if (locked.length > 0) revise({ locks: NO_LOCKS });
  };

  const environments = Object.keys(sound.value?.digest.colours ?? {});
  const warnings = canLock() ? warningsOnLocks(locks, places, environments) : [];
  const advice = (): string => {
    if (!canLock()) return 'Regions can be locked once the design has a story of its own.';
    if (marking.value?.graph === graph) return 'The marked regions are locked when you reroll.';
    if (locks.whole && warnings.length === 0)
      return 'Every player of this story gets this world, whatever they answer.';
    return locked.length > 0
      ? 'The locked regions are in every world of this story.'
      : "Islands are the story's places, and bridges the land between. Click any to lock it.";
  };
  return (
    <>
      <div class="view scrolling">
        <Graph graph={graph} places={places} marked={marked} onToggle={toggle} />
      </div>
      <div class="row wrapping">
        <button type="button" disabled={marked.size === graph.regions.length} onClick={reroll}>
          {marked.size > 0 ? 'Reroll the rest' : 'Reroll'}
        </button>
        <button type="button" disabled={!canLock() || locks.whole} onClick={() => keepWhole(graph)}>
          Keep it whole
        </button>
        <button type="button" disabled={marked.size === 0} onClick={unlock}>
          Unlock all
        </button>
      </div>
      <p class="note">{advice()}</p>
      {warnings.map((warning) => (
        <p key={warning} class="caution prose">
          {warning}
        </p>
      ))}
    </>
  );
}
