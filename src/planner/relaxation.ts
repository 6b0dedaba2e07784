import FlatQueue from 'flatqueue';
import type { Graph } from './graph.ts';
import { type Code, differences, holds, passes, type State, type Test } from './state.ts';

const UNREACHED = Number.POSITIVE_INFINITY;

/** What everything would cost from one state if nothing were ever undone. Its arrays are reused. */
export class Relaxation {
  /** For each node, the summed cost of the cheapest way to it, and the rule that ends that way. */
  readonly cost: Float64Array;
  readonly maker: Int32Array;
  /** For each rule, the summed cost of its inputs, and how many of them were never reached. */
  readonly inputCost: Float64Array;
  readonly missing: Int32Array;
  /** For each node that `trace` reached, the last rule of the chain to it, and the node before that. */
  readonly chainRule: Int32Array;
  readonly chainFrom: Int32Array;
  private readonly chainCost: Float64Array;
  private readonly inputCounts: Int32Array;
  private readonly unconditional: number[];
  private readonly queue = new FlatQueue<number>();
  private weights: Float64Array = new Float64Array();

  constructor(readonly graph: Graph) {
    const { starts } = graph.inputs;
    this.inputCounts = starts.slice(1).map((end, rule) => end - starts[rule]);
    this.unconditional = [...this.inputCounts.keys()].filter((rule) => this.inputCounts[rule] === 0);
    this.missing = this.inputCounts.slice();
    this.inputCost = new Float64Array(this.inputCounts.length);
    this.cost = new Float64Array(graph.nodes);
    this.chainCost = new Float64Array(graph.nodes);
    this.maker = new Int32Array(graph.nodes);
    this.chainRule = new Int32Array(graph.nodes);
    this.chainFrom = new Int32Array(graph.nodes);
  }

  /** Infinite for an operator that is ruled out. */
  weightOf(rule: number): number {
    return rule < this.weights.length ? this.weights[rule] : 0;
  }

  /** `granted` are nodes that are given besides the state's literals. */
  explore(state: State, weights: Float64Array, granted: readonly number[] = []): void {
    const { cost, queue, graph } = this;
    this.weights = weights;
    cost.fill(UNREACHED);
    this.maker.fill(-1);
    this.inputCost.fill(0);
    this.missing.set(this.inputCounts);
    for (let code = 0; code < graph.literals; code += 2) cost[holds(state, code) ? code : code + 1] = 0;
    for (let code = 0; code < graph.literals; code += 2)
      this.release(holds(state, code) ? code : code + 1, 0);
    for (const node of granted) {
      cost[node] = 0;
      this.release(node, 0);
    }
    for (const rule of this.unconditional) this.fire(rule);
    while (queue.length > 0) {
      const price = queue.peekValue() as number;
      const node = queue.pop() as number;
      if (price === cost[node]) this.release(node, price);
    }
  }

  costOf({ all, choices }: Test): number {
    let total = 0;
    for (const code of all) total += this.cost[code];
    for (const ways of choices)
      total += ways.reduce((least, way) => Math.min(least, this.costOf(way)), UNREACHED);
    return total;
  }

  /**
   * After `explore`, follows what `state` has and `shadow` lacks along chains of causes, and gives the
   * target that is cheapest to reach so. Chains do not pass through `closed` literals,
   * nor, unless leniency was granted, through anything that the shadow has too.
   */
  trace(state: State, shadow: State, targets: readonly Code[], closed: Uint8Array): Code | undefined {
    const { chainCost, queue, graph } = this;
    const { users, outputs } = graph;
    const isOpen = (node: number): boolean => {
      if (closed[node]) return false;
      if (this.cost[graph.leniency] === 0) return true;
      if (node < graph.literals) return !holds(shadow, node);
      const choice = graph.choices[node - graph.literals];
      return !choice || !passes(choice, shadow);
    };
    chainCost.fill(UNREACHED);
    for (const code of differences(state, shadow).filter(isOpen)) {
      chainCost[code] = 0;
      this.chainRule[code] = -1;
      queue.push(code, 0);
    }
    while (queue.length > 0) {
      const price = queue.peekValue() as number;
      const node = queue.pop() as number;
      if (price !== chainCost[node]) continue;
      if (targets.includes(node)) {
        queue.clear();
        return node;
      }
      for (let user = users.starts[node]; user < users.starts[node + 1]; user++) {
        const rule = users.items[user];
        if (this.missing[rule] > 0) continue;
        const onward = price + Math.max(0, this.inputCost[rule] - this.cost[node]) + this.weightOf(rule);
        for (let output = outputs.starts[rule]; output < outputs.starts[rule + 1]; output++) {
          const next = outputs.items[output];
          if (onward >= chainCost[next] || !isOpen(next)) continue;
          chainCost[next] = onward;
          this.chainRule[next] = rule;
          this.chainFrom[next] = node;
          queue.push(next, onward);
        }
      }
    }
    return undefined;
  }

  private release(node: number, price: number): void {
    const { missing, inputCost } = this;
    const { starts, items } = this.graph.users;
    for (let user = starts[node], end = starts[node + 1]; user < end; user++) {
      const rule = items[user];
      inputCost[rule] += price;
      if (--missing[rule] === 0) this.fire(rule);
    }
  }

  private fire(rule: number): void {
    const price = this.inputCost[rule] + this.weightOf(rule);
    if (price === UNREACHED) return;
    const { cost } = this;
    const { starts, items } = this.graph.outputs;
    for (let output = starts[rule], end = starts[rule + 1]; output < end; output++) {
      const node = items[output];
      if (price >= cost[node]) continue;
      cost[node] = price;
      this.maker[node] = rule;
      this.queue.push(node, price);
    }
  }
}
