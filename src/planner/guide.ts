import { remembered } from '../core/remembered.ts';
import { buildGraph, rulesLeadingTo } from './graph.ts';
import { Relaxation } from './relaxation.ts';
import { ALWAYS, codesIn, NEVER, type Test } from './state.ts';
import type { Motive, Operator, Task } from './task.ts';

/** How many wants keep their operators, since a long game asks about ever new ones. */
const MOST_REMEMBERED = 2000;

/** The operators from which a chain of causes could lead to a want. */
export interface Means {
  includes: Uint8Array;
  operators: Operator[];
}

/** The task's own intentions as conditions: an agent acts only while intending something that the step could serve. */
export interface Gates {
  tests: Test[];
  relaxation: Relaxation;
}

/** All that can be worked out about a task before its start and goals are known. */
export class Guide {
  readonly plain: Relaxation;
  /** Marks the `intends` literals. To come by a motive is not yet to have done anything. */
  readonly mental: Uint8Array;
  private readonly means = new Map<string, Means>();
  private builtGates?: Gates;

  constructor(private readonly task: Task) {
    this.plain = new Relaxation(buildGraph(task));
    this.mental = new Uint8Array(this.plain.graph.literals);
    for (const { held } of task.motives) if (held !== undefined) this.mental[held] = 1;
  }

  meansTo(want: Test): Means {
    const key = codesIn(want).join(' ');
    const known = this.means.get(key);
    if (known) return known;
    if (this.means.size === MOST_REMEMBERED) this.means.clear();
    const includes = rulesLeadingTo(this.plain.graph, [want]);
    const means = { includes, operators: this.task.operators.filter(({ index }) => includes[index]) };
    this.means.set(key, means);
    return means;
  }

  get gates(): Gates {
    this.builtGates ??= this.buildGates();
    return this.builtGates;
  }

  private buildGates(): Gates {
    const owned = new Map<string, { way: Test; means: Means }[]>();
    for (const [character, motives] of byCharacter(this.task.motives)) {
      owned.set(
        character,
        motives.map(({ held, test }) => ({
          way: { all: [held as number], choices: [] },
          means: this.meansTo(test),
        })),
      );
    }
    const tests = this.task.operators.map(({ index, agents }): Test => {
      const choices = agents.map((agent) =>
        (owned.get(agent) ?? []).filter(({ means }) => means.includes[index]).map(({ way }) => way),
      );
      if (choices.some((ways) => ways.length === 0)) return NEVER;
      return choices.length === 0 ? ALWAYS : { all: [], choices };
    });
    return { tests, relaxation: new Relaxation(buildGraph(this.task, ({ index }) => tests[index])) };
  }
}

export function byCharacter(motives: readonly Motive[]): Map<string, Motive[]> {
  const groups = new Map<string, Motive[]>();
  for (const motive of motives) {
    const group = groups.get(motive.reason.character);
    if (group) group.push(motive);
    else groups.set(motive.reason.character, [motive]);
  }
  return groups;
}

export const guideTo = remembered((task: Task): Guide => new Guide(task));
