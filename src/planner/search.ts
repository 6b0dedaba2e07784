import FlatQueue from 'flatqueue';
import type { Operator } from './task.ts';

export interface Estimate {
  distance: number;
  /** The steps to try first, best first. */
  promising: Operator[];
}

/** Something to search through. */
export interface Space<Position> {
  operators: readonly Operator[];
  keyOf(position: Position): string;
  isGoal(position: Position): boolean;
  /** Undefined where the step cannot be taken. */
  follow(position: Position, operator: Operator): Position | undefined;
  /** Undefined at a dead end. */
  estimate(position: Position): Estimate | undefined;
  /** A last, costly say on a step that leads somewhere new. */
  admits(position: Position, operator: Operator): boolean;
  /** Asked before each node. False stops the search. */
  spend(): boolean;
}

export type Found = Operator[] | 'exhausted' | 'stopped';

interface Node<Position> {
  position: Position;
  cameBy?: { parent: Node<Position>; operator: Operator };
}

/** A node and the steps from it that are still to be tried. */
interface Branching<Position> {
  node: Node<Position>;
  operators: readonly Operator[];
  next: number;
}

/** Turns in a row that promising steps get after the search comes nearer than ever. */
const REWARD = 1000;
/** Among equals the older node goes first, which keeps plans short. */
const AGEING = 1e-9;

function pathTo<Position>(node: Node<Position>): Operator[] {
  const path: Operator[] = [];
  for (let link = node.cameBy; link; link = link.parent.cameBy) path.push(link.operator);
  return path.reverse();
}

/**
 * Greedy best-first search. A step's result is worked out only when its turn comes, and promising steps
 * take turns with all the rest, so no plan is missed.
 */
export function search<Position>(space: Space<Position>, start: Position): Found {
  const promising = new FlatQueue<Branching<Position>>();
  const others = new FlatQueue<Branching<Position>>();
  const seen = new Set<string>();
  let nearest = Number.POSITIVE_INFINITY;
  let credit = 0;

  const visit = (node: Node<Position>): Found | undefined => {
    const key = space.keyOf(node.position);
    if (seen.has(key)) return undefined;
    const isGoal = space.isGoal(node.position);
    if ((node.cameBy || !isGoal) && !space.spend()) return 'stopped';
    const estimate = isGoal ? undefined : space.estimate(node.position);
    const isDeadEnd = !isGoal && !estimate;
    if (!isDeadEnd && node.cameBy && !space.admits(node.cameBy.parent.position, node.cameBy.operator))
      return undefined;
    if (isGoal) return pathTo(node);
    seen.add(key);
    if (!estimate) return undefined;
    const priority = estimate.distance + seen.size * AGEING;
    promising.push({ node, operators: estimate.promising, next: 0 }, priority);
    others.push({ node, operators: space.operators, next: 0 }, priority);
    if (estimate.distance < nearest) {
      nearest = estimate.distance;
      credit = REWARD;
    }
    return undefined;
  };

  const nextFrom = (queue: FlatQueue<Branching<Position>>): Node<Position> | undefined => {
    for (let branching = queue.peek(); branching; branching = queue.peek()) {
      const { node: parent, operators } = branching;
      while (branching.next < operators.length) {
        const operator = operators[branching.next++];
        const position = space.follow(parent.position, operator);
        if (position) return { position, cameBy: { parent, operator } };
      }
      queue.pop();
    }
    return undefined;
  };

  let node: Node<Position> | undefined = { position: start };
  while (node) {
    const found = visit(node);
    if (found) return found;
    const [first, second] = credit > 0 ? [promising, others] : [others, promising];
    credit += credit > 0 ? -1 : 1;
    node = nextFrom(first) ?? nextFrom(second);
  }
  return 'exhausted';
}
