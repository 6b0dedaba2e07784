import type { WorldGraph } from '../../world/graph.ts';
import type { Commission } from '../work/commission.ts';
import { grower, painter } from '../work/crew.ts';
import type { PaintedMap } from '../work/pictures.ts';
import { Task } from '../work/task.ts';
import type { Lineage } from '../work/worlds.ts';

export const evolvingTask = (): Task<Commission, Lineage> =>
  new Task((commission, { until }) => grower.run(until, (jobs) => jobs.evolveLineage(commission)));

export const evolving = evolvingTask();

export interface Sitter {
  commission: Commission;
  graph?: WorldGraph;
}

export const paintingTask = (): Task<Sitter, PaintedMap> =>
  new Task(({ commission, graph }, { until }) =>
    painter.run(until, (jobs) => jobs.paintWorld(commission, graph)),
  );
