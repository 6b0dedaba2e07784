import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../core/text.ts';
import { PREFERENCES } from '../../player/model.ts';
import type { WorldGraph } from '../../world/graph.ts';
import { keptChoice } from '../kept-choice.ts';
import { commission, sound } from '../review.ts';
import { Card } from '../widgets/card.tsx';
import { Key } from '../widgets/chart.tsx';
import { DesignSeed } from '../widgets/design-seed.tsx';
import { MEASURES } from '../widgets/measures.ts';
import { Outcome } from '../widgets/outcome.tsx';
import { MapView } from '../widgets/painted-map.tsx';
import { Tabs } from '../widgets/tabs.tsx';
import { useFollowing } from '../work/task.ts';
import type { Lineage } from '../work/worlds.ts';
import { FitnessCurve } from './fitness-curve.tsx';
import { Gallery } from './gallery.tsx';
import { LockableGraph } from './locking.tsx';
import { Neighbours } from './neighbours.tsx';
import { PlayerSliders } from './player-sliders.tsx';
import { evolving, paintingTask, type Sitter } from './preview.ts';
import { EvolutionSettings, FitnessWeights } from './settings.tsx';

/** Painting would take a core from the next graph while a slider is still moving. */
const REST_BEFORE_PAINTING_MS = 200;

const PANELS = { Player: PlayerSliders, Fitness: FitnessWeights, Evolution: EvolutionSettings, Neighbours };

const PANEL_NAMES = Object.keys(PANELS) as (keyof typeof PANELS)[];
const panel = keptChoice('world-panel', 'Player', PANEL_NAMES);
const painting = paintingTask();

function Controls(): VNode {
  const Panel = PANELS[panel.value];
  return (
    <aside class="stack">
      <DesignSeed />
      <Tabs label="Settings" names={PANEL_NAMES} chosen={panel} />
      <Panel />
    </aside>
  );
}

function Census({ graph: { regions, links } }: { graph: WorldGraph }): VNode {
  const islands = regions.filter(({ kind }) => kind === 'island').length;
  const counts = {
    island: islands,
    bridge: regions.length - islands,
    loop: links.length - regions.length + 1,
  };
  return (
    <p class="note">
      {Object.entries(counts)
        .map(([noun, count]) => counted(count, noun))
        .join(', ')}
    </p>
  );
}

function Painting({ sitter }: { sitter: Sitter | null }): VNode {
  const { result: map, isStale } = useFollowing(painting, sitter, REST_BEFORE_PAINTING_MS);
  return (
    <Card title="Map">
      <Outcome task={painting} isStale={isStale} doing="Painting">
        <div class="view">{map && <MapView map={map} />}</div>
        <dl class="figures">
          {PREFERENCES.map((preference) => (
            <div key={preference}>
              <dt class="note">{MEASURES[preference].name}</dt>
              <dd>{map ? MEASURES[preference].shown(map.measures[preference]) : '-'}</dd>
            </div>
          ))}
        </dl>
      </Outcome>
    </Card>
  );
}

function Preview(): VNode {
  const { result: lineage, input, isStale } = useFollowing(evolving, commission.value);
  // A new world is shown at its last generation.
  const scrubbed = useSignal<{ lineage?: Lineage; number: number }>({ number: 0 });
  const last = (lineage?.graphs.length ?? 1) - 1;
  const number = scrubbed.value.lineage === lineage ? scrubbed.value.number : last;
  const graph = lineage?.graphs[number];
  const sitter = useMemo(() => (input ? { commission: input, graph } : null), [input, graph]);
  const scrub = (to: number): void => {
    scrubbed.value = { lineage, number: to };
  };
  const colours = Object.entries(sound.value?.digest.colours ?? {});
  return (
    <>
      <div class="pair">
        <Card
          title={number === last ? 'Graph' : `Generation ${number}`}
          tools={graph && <Census graph={graph} />}
        >
          <Outcome task={evolving} isStale={isStale} doing="Evolving">
            {lineage && graph ? (
              <LockableGraph graph={graph} places={lineage.places} />
            ) : (
              <div class="view" />
            )}
            <Key
              entries={colours.filter(([name]) =>
                graph?.regions.some(({ environment }) => environment === name),
              )}
            />
          </Outcome>
        </Card>
        <Painting sitter={isStale ? null : sitter} />
      </div>
      <Card title="Fitness">
        <Outcome task={evolving} isStale={isStale} doing="Evolving">
          {lineage && <FitnessCurve graphs={lineage.graphs} number={number} onScrub={scrub} />}
        </Outcome>
      </Card>
    </>
  );
}

export function WorldTab(): VNode {
  return (
    <div class="split">
      <Controls />
      <div class="stack">
        <Preview />
        <Gallery />
      </div>
    </div>
  );
}
