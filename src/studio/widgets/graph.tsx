import type { TargetedKeyboardEvent, VNode } from 'preact';
import { shortened } from '../../core/text.ts';
import { capitalised } from '../../story/names.ts';
import type { Region, WorldGraph } from '../../world/graph.ts';
import { sound } from '../review.ts';

const CELL = 40;
const SIDE = { island: 28, bridge: 20 };
/** A small world is not blown up to fill its frame. */
const FEWEST_CELLS = 6;
const LONGEST_LABEL = 18;

const colourOf = ({ environment }: Region): string | undefined => sound.value?.digest.colours[environment];

function frameOf(
  { regions }: WorldGraph,
  margin: number,
): { viewBox: string; style: Record<string, number> } {
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const values = regions.map(({ cell }) => cell[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const span = Math.max(most - least + margin, FEWEST_CELLS);
    return { from: ((least + most - span) / 2) * CELL, span: span * CELL };
  });
  return {
    viewBox: `${across.from} ${down.from} ${across.span} ${down.span}`,
    style: { '--across': across.span / CELL, '--down': down.span / CELL },
  };
}

function Roads({ graph }: { graph: WorldGraph }): VNode {
  const points = new Map(graph.regions.map(({ id, cell }) => [id, `${cell.x * CELL} ${cell.y * CELL}`]));
  return (
    <path
      class="roads"
      d={graph.links.map(([from, to]) => `M${points.get(from)}L${points.get(to)}`).join('')}
    />
  );
}

function Square({ region }: { region: Region }): VNode {
  const side = SIDE[region.kind];
  const [x, y] = [region.cell.x, region.cell.y].map((cells) => cells * CELL - side / 2);
  return <rect class={region.kind} x={x} y={y} width={side} height={side} fill={colourOf(region)} />;
}

/** A world at a glance. */
export function Thumbnail({ graph }: { graph: WorldGraph }): VNode {
  return (
    <svg class="graph thumbnail" viewBox={frameOf(graph, 1.2).viewBox} aria-hidden="true">
      <Roads graph={graph} />
      {graph.regions.map((region) => (
        <Square key={region.id} region={region} />
      ))}
    </svg>
  );
}

/** A name lies on its island, clear of the roads. Those of a row take turns above and below, so as not to meet. */
const labelDrop = ({ cell }: Region): number => (cell.x % 2 === 0 ? 13 : -6);

interface GraphProps {
  graph: WorldGraph;
  places: ReadonlyMap<string, string>;
  marked: ReadonlySet<string>;
  onToggle: (region: Region) => void;
}

/** A world whose regions can be marked for locking. */
export function Graph({ graph, places, marked, onToggle }: GraphProps): VNode {
  const nameOf = ({ place, environment }: Region): string =>
    capitalised(places.get(place ?? '') ?? environment);
  const toggleByKey = (region: Region) => (event: TargetedKeyboardEvent<SVGElement>) => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    onToggle(region);
  };
  return (
    <svg class="graph" {...frameOf(graph, 1.8)} aria-label="The world's graph">
      <Roads graph={graph} />
      {graph.regions.map((region) => (
        // biome-ignore lint/a11y/useSemanticElements: a drawing has no input element.
        <g
          key={region.id}
          role="checkbox"
          tabindex={0}
          aria-checked={marked.has(region.id)}
          aria-label={`${nameOf(region)} at ${region.id}`}
          onClick={() => onToggle(region)}
          onKeyDown={toggleByKey(region)}
        >
          <title>{region.place ? `${nameOf(region)} (${region.environment})` : nameOf(region)}</title>
          {/* The whole cell takes a tap. */}
          <path
            fill="transparent"
            d={`M${(region.cell.x - 0.5) * CELL} ${(region.cell.y - 0.5) * CELL}h${CELL}v${CELL}h${-CELL}z`}
          />
          <Square region={region} />
          {marked.has(region.id) && (
            <path
              class="padlock"
              d={`M${region.cell.x * CELL - 6} ${region.cell.y * CELL - 2}h12v9h-12zm3 0v-5h6v5`}
            />
          )}
        </g>
      ))}
      {graph.regions
        .filter(({ place }) => place !== null)
        .map((region) => (
          <text key={region.id} x={region.cell.x * CELL} y={region.cell.y * CELL + labelDrop(region)}>
            {shortened(nameOf(region), LONGEST_LABEL)}
          </text>
        ))}
    </svg>
  );
}
