import { leastBy } from '../core/maths.ts';
import { listAt } from './graph.ts';
import type { Relaxation } from './relaxation.ts';
import { type Code, opposite, type Test } from './state.ts';

/** A plan that would work if nothing were ever undone, read off an explored relaxation. */
export class Sketch {
  cost = 0;
  private readonly rules = new Set<number>();
  private readonly nodes = new Set<number>();

  constructor(private readonly relaxation: Relaxation) {}

  /** The test must be within reach. */
  cover({ all, choices }: Test): this {
    this.support([...all]);
    for (const ways of choices) this.cover(leastBy(ways, (way) => this.relaxation.costOf(way)) as Test);
    return this;
  }

  /** Takes in the chain that `trace` found to a literal. */
  coverChain(end: Code): this {
    const { chainRule, chainFrom, graph } = this.relaxation;
    const sideNeeds: number[] = [];
    for (let node = end; chainRule[node] >= 0; node = chainFrom[node]) {
      if (node < graph.literals) this.nodes.add(node);
      this.take(chainRule[node]);
      for (const input of listAt(graph.inputs, chainRule[node]))
        if (input !== chainFrom[node]) sideNeeds.push(input);
    }
    this.support(sideNeeds);
    return this;
  }

  /** The sketch's rules that wait for no other step. */
  openings(): number[] {
    return [...this.rules].filter((rule) => this.isReady(rule));
  }

  /** The openings, and every other ready way to what they are there for. */
  openingsAndRivals(): number[] {
    const { maker, graph } = this.relaxation;
    const rules = new Set(this.openings());
    for (const node of this.nodes) {
      if (maker[node] < 0 || !this.isReady(maker[node])) continue;
      for (const rival of listAt(graph.makers, node)) if (this.isReady(rival)) rules.add(rival);
    }
    return [...rules];
  }

  /** How many things a rule undoes that are so now and that the sketch counts on. */
  harmOf(rule: number): number {
    const { cost, graph } = this.relaxation;
    let harm = 0;
    for (const code of listAt(graph.outputs, rule)) {
      if (code < graph.literals && cost[opposite(code)] === 0 && this.nodes.has(opposite(code))) harm++;
    }
    return harm;
  }

  private isReady(rule: number): boolean {
    const { missing, inputCost } = this.relaxation;
    return missing[rule] === 0 && inputCost[rule] === 0 && Number.isFinite(this.relaxation.weightOf(rule));
  }

  private take(rule: number): boolean {
    if (this.rules.has(rule)) return false;
    this.rules.add(rule);
    this.cost += this.relaxation.weightOf(rule);
    return true;
  }

  private support(waiting: number[]): void {
    const { maker, graph } = this.relaxation;
    for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
      if (this.nodes.has(node)) continue;
      this.nodes.add(node);
      const rule = maker[node];
      if (rule < 0 || !this.take(rule)) continue;
      for (let input = graph.inputs.starts[rule]; input < graph.inputs.starts[rule + 1]; input++) {
        waiting.push(graph.inputs.items[input]);
      }
    }
  }
}
