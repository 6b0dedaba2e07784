import { ALWAYS, type Change, type Code, codesIn, type Test } from './state.ts';
import type { Operator, Task } from './task.ts';

/** Lists of numbers packed end to end: list `n` is `items[starts[n]]` up to `items[starts[n + 1]]`. */
export interface Lists {
  starts: Int32Array;
  items: Int32Array;
}

/**
 * A task with nothing ever undone, as rules that lead from inputs to outputs. Its nodes are the literals'
 * codes, then one for each choice and each guarded effect. Rule `n` is operator `n`; later rules are free.
 */
export interface Graph {
  literals: number;
  nodes: number;
  /** The node that lets promises count. */
  trust: number;
  /** The node that lets whatever a step's guards consult count as a cause of all that it does. */
  leniency: number;
  /** The test that a choice's node stands for. */
  choices: (Test | undefined)[];
  inputs: Lists;
  outputs: Lists;
  users: Lists;
  makers: Lists;
}

function packed(lists: readonly (readonly number[])[]): Lists {
  const starts = new Int32Array(lists.length + 1);
  for (const [index, list] of lists.entries()) starts[index + 1] = starts[index] + list.length;
  const items = new Int32Array(starts[lists.length]);
  for (const [index, list] of lists.entries()) items.set(list, starts[index]);
  return { starts, items };
}

function inverted(lists: readonly (readonly number[])[], size: number): Lists {
  const owners = Array.from({ length: size }, (): number[] => []);
  for (const [index, list] of lists.entries()) for (const item of list) owners[item].push(index);
  return packed(owners);
}

export const listAt = ({ starts, items }: Lists, index: number): Int32Array =>
  items.subarray(starts[index], starts[index + 1]);

/** `gateOf` adds to what an operator needs. */
export function buildGraph(
  { table, operators, axioms }: Task,
  gateOf: (operator: Operator) => Test = () => ALWAYS,
): Graph {
  const literals = 2 * table.facts.length;
  const trust = literals;
  const leniency = trust + 1;
  let nodes = leniency + 1;
  const inputs: number[][] = operators.map(() => []);
  const outputs: number[][] = operators.map(() => []);
  const choices: (Test | undefined)[] = [];
  const choiceNodes = new Map<string, number>();
  const addRule = (from: number[], to: number[]): void => {
    inputs.push([...new Set(from)]);
    outputs.push(to);
  };

  const nodeOfChoice = (ways: Test[]): number => {
    const wayNodes = ways.map(nodesOf);
    const key = wayNodes.join(';');
    const known = choiceNodes.get(key);
    if (known !== undefined) return known;
    const node = nodes++;
    choiceNodes.set(key, node);
    choices[node - literals] = { all: [], choices: [ways] };
    for (const way of wayNodes) addRule(way, [node]);
    return node;
  };
  const nodesOf = (test: Test): number[] => [...test.all, ...test.choices.map(nodeOfChoice)];

  const outputsOf = (
    changes: readonly Change[],
    promises: readonly Change[],
    isDeliberate: boolean,
  ): number[] => {
    const certain = changes.flatMap(({ when, codes }) => (when === ALWAYS ? codes : []));
    const guarded = changes.filter(({ when }) => when !== ALWAYS);
    if (guarded.length + promises.length === 0) return certain;
    const done = nodes++;
    for (const { when, codes } of guarded) addRule([done, ...nodesOf(when)], codes);
    for (const { when, codes } of promises) addRule([done, trust, ...nodesOf(when)], codes);
    const outputs = [...certain, done];
    if (isDeliberate)
      for (const code of new Set(guarded.flatMap(({ when }) => codesIn(when))))
        addRule([done, leniency, code], outputs);
    return outputs;
  };

  for (const operator of operators) {
    inputs[operator.index] = [...new Set([...nodesOf(operator.needs), ...nodesOf(gateOf(operator))])];
    outputs[operator.index] = outputsOf(operator.changes, operator.promises, operator.agents.length > 0);
  }
  for (const { needs, changes } of axioms) addRule(nodesOf(needs), outputsOf(changes, [], false));
  return {
    literals,
    nodes,
    trust,
    leniency,
    choices,
    inputs: packed(inputs),
    outputs: packed(outputs),
    users: inverted(inputs, nodes),
    makers: inverted(outputs, nodes),
  };
}

/** Marks with 1 each rule from which a chain of causes could lead to one of the tests. */
export function rulesLeadingTo({ nodes, inputs, makers }: Graph, tests: readonly Test[]): Uint8Array {
  const leading = new Uint8Array(inputs.starts.length - 1);
  const wanted = new Uint8Array(nodes);
  const waiting: Code[] = tests.flatMap(codesIn);
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (wanted[node]) continue;
    wanted[node] = 1;
    for (let maker = makers.starts[node]; maker < makers.starts[node + 1]; maker++) {
      const rule = makers.items[maker];
      if (leading[rule]) continue;
      leading[rule] = 1;
      for (let input = inputs.starts[rule]; input < inputs.starts[rule + 1]; input++) {
        if (!wanted[inputs.items[input]]) waiting.push(inputs.items[input]);
      }
    }
  }
  return leading;
}
