import { groundDeed, type Names, objectsIn, objectsNamed } from '../deeds.ts';
import { fact, type Literal } from '../facts.ts';
import type { Lore } from '../lore.ts';
import type { Directions } from '../notation/directions.ts';
import type { StoryEvent } from '../notation/events.ts';
import { Faults } from '../notation/faults.ts';
import type { ObjectsOf } from '../pddl/ground.ts';
import { isOfType } from '../pddl/syntax.ts';
import { type Plan, placeOf, type Step } from '../story.ts';
import { aimsOf, checkAims, type Result } from './aims.ts';
import { Givens, withoutStatics } from './givens.ts';
import { Ledger } from './ledger.ts';
import { Wordsmith } from './wordsmith.ts';

/** A narrated scene needs nothing, but must not drift past the death or capture of someone in it. */
const ABSENCES = ['dead', 'confined'];

/** Turns events into a plan: what is true at the start, what causes what, and what must come first. */
export function planStory(
  events: readonly StoryEvent[],
  names: Names,
  directions: Directions,
  lore: Lore,
): Plan {
  const wordsmith = new Wordsmith(lore, names, directions.givens);
  const ledger = new Ledger(lore.lexicon.exclusive);
  const faults = new Faults();
  for (const { literals, at } of directions.givens) {
    for (const literal of literals) {
      const rival = ledger.assume(literal)?.obstacle?.literal;
      if (rival) faults.add(at, wordsmith.explainGivens(literal, rival));
    }
  }
  faults.throwIfAny();

  const givens = new Givens(lore.domain, ledger.start);
  const lastGates = new Map<string, Literal>();
  const kinds = new Map(objectsNamed(names).map(({ name, type }) => [name, type]));
  const everyOne = objectsIn(lore.domain, names);
  // Going through the whole cast at every rescue would take time by the square of the story's length.
  const objectsOf: ObjectsOf = (type, guard) => {
    const named = guard && givens.matching(guard);
    if (named) return named.filter((id) => isOfType(lore.domain, kinds.get(id) ?? type, type));
    const sole = guard && ledger.soleMatch(guard);
    return sole ? [sole] : everyOne(type);
  };

  const results = events.map((event, index): Result => {
    const step = index + 1;
    // A place's events after an unlock lie behind its gate.
    const gate = lastGates.get(placeOf(event));
    if (gate && ledger.truth(gate.fact)) ledger.need(step, { kind: 'literal', literal: gate });

    const action = groundDeed(lore.domain, objectsOf, event);
    if (!action) {
      for (const id of event.args) for (const absence of ABSENCES) ledger.keep(step, fact(absence, id));
      return { agents: [], changes: [] };
    }
    const clash = ledger.need(step, withoutStatics(lore.domain, action.needs(), ledger.truth));
    if (clash) faults.add(event.at, wordsmith.explain(clash, event, events));
    const changes = clash && !clash.obstacle ? [] : ledger.perform(step, action.effects());
    const opened = changes.find((change) => change.holds && change.fact.startsWith('unlocked '));
    if (opened) lastGates.set(placeOf(event), opened);
    return { agents: action.agents, changes };
  });
  faults.throwIfAny();
  checkAims(ledger.start, results, directions, wordsmith);

  const blocks = blocksOf(events);
  const resultsByBlock = blocks.map((block) => block.map((step) => results[step - 1]));
  return {
    start: ledger.start,
    steps: orderSteps(events, blocks, ledger),
    links: ledger.links,
    ...aimsOf(resultsByBlock, directions, lore.lexicon),
  };
}

/** The steps' ids, block by block. */
function blocksOf(events: readonly StoryEvent[]): number[][] {
  const blocks: number[][] = [];
  for (const [index, { block }] of events.entries()) {
    if (block !== events[index - 1]?.block) blocks.push([]);
    blocks[blocks.length - 1].push(index + 1);
  }
  return blocks;
}

/** Each block waits for the whole of the one before. Within a block, only the ledger orders steps. */
function orderSteps(events: readonly StoryEvent[], blocks: readonly number[][], ledger: Ledger): Step[] {
  let looseEnds: number[] = [];
  return blocks.flatMap((block) => {
    const steps = block.map((id): Step => {
      const { verb, args, kinds, lines, at } = events[id - 1];
      const inBlock = ledger.before(id).filter((earlier) => earlier >= block[0]);
      const after = inBlock.length > 0 ? inBlock.sort((one, other) => one - other) : [...looseEnds];
      return { id, verb, args, kinds, line: at.line, after, lines };
    });
    const awaited = new Set(steps.flatMap(({ after }) => after));
    looseEnds = block.filter((id) => !awaited.has(id));
    return steps;
  });
}
