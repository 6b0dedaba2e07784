import { graphlib, layout } from '@dagrejs/dagre';
import type { Point } from '../../core/maths.ts';
import type { PlanChart } from './plan.ts';

const BOX = { width: 176, height: 62 };
/** Past this many links, laying them out takes too long, and only those from each event to the next are drawn. */
const MOST_LINKS = 400;
const MARGIN = 8;

/** The point is its middle. */
export type Box = Point & typeof BOX;

export interface Arrow {
  from: string;
  to: string;
  /** Causes are needed, a sequel only comes after, and a motive leads to an intention. */
  kind: 'cause' | 'sequel' | 'motive';
  text: string;
  points: Point[];
}

export interface PlanLayout {
  width: number;
  height: number;
  eventBoxes: Box[];
  intentionBoxes: Box[];
  arrows: Arrow[];
}

const eventKey = (id: number): string => `event ${id}`;
const intentionKey = (index: number): string => `intention ${index}`;

function arrowsOf({ events, intentions }: PlanChart): Omit<Arrow, 'points'>[] {
  const ordering = events.flatMap(({ id, needs, after }) =>
    [...new Set([...needs.map(({ from }) => from), ...after])]
      .filter((from) => from > 0)
      .map((from) => {
        const texts = needs.filter((need) => need.from === from).map(({ text }) => text);
        const kind = texts.length > 0 ? ('cause' as const) : ('sequel' as const);
        return { from: eventKey(from), to: eventKey(id), kind, text: texts.join('; ') };
      }),
  );
  const motives = intentions.flatMap(({ metBy }, index) =>
    metBy === undefined
      ? []
      : { from: eventKey(metBy), to: intentionKey(index), kind: 'motive' as const, text: '' },
  );
  return [...ordering, ...motives];
}

/** Time runs down the page. */
export function layOutPlan(chart: PlanChart): PlanLayout {
  const all = arrowsOf(chart);
  const arrows =
    all.length > MOST_LINKS
      ? all.filter(({ from, to }) =>
          chart.events.some(({ id }) => from === eventKey(id - 1) && to === eventKey(id)),
        )
      : all;
  const graph = new graphlib.Graph().setGraph({
    nodesep: 18,
    edgesep: 12,
    ranksep: 26,
    marginx: MARGIN,
    marginy: MARGIN,
  });
  const keys = [
    ...chart.events.map(({ id }) => eventKey(id)),
    ...chart.intentions.map((_, index) => intentionKey(index)),
  ];
  for (const key of keys) graph.setNode(key, { ...BOX });
  for (const { from, to, kind } of arrows) graph.setEdge(from, to, { weight: kind === 'sequel' ? 3 : 1 });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const boxes = keys.map((key): Box => graph.node(key));
  return {
    width,
    height,
    eventBoxes: boxes.slice(0, chart.events.length),
    intentionBoxes: boxes.slice(chart.events.length),
    arrows: arrows.map((arrow) => ({ ...arrow, points: graph.edge(arrow.from, arrow.to).points })),
  };
}
