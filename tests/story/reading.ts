import { InputError } from '../../src/core/diagnostics.ts';
import { readYaml } from '../../src/core/yaml.ts';
import { loadLore } from '../../src/pack/lore.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { changesOf, unmetNeeds } from '../../src/story/deeds.ts';
import { applyChanges, type Literal, toFacts } from '../../src/story/facts.ts';
import { readStory } from '../../src/story/read.ts';
import type { Story } from '../../src/story/story.ts';
import { designerSchema } from '../../src/world/designer.ts';

export const designer = readYaml(shippedFiles['world/designer.yaml'], designerSchema).data;
export const lore = loadLore(shippedFiles, designer);

export const read = (...lines: string[]) => readStory({ name: 'test.story', text: lines.join('\n') }, lore);

export const eventsOf = (story: Story) => story.plan.steps.map(({ verb, args }) => [verb, ...args].join(' '));

export const spelled = (literals: Literal[]) =>
  literals.map(({ fact, holds }) => (holds ? fact : `not ${fact}`));

/** What some bad input is refused with, as `line:column: message`. */
export function refusalsOf(attempt: () => unknown): string[] {
  try {
    attempt();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.diagnostics.map(({ line, column, message }) => `${line}:${column}: ${message}`);
  }
  throw new Error('It was accepted.');
}

export const refusal = (...lines: string[]) => refusalsOf(() => read(...lines)).join('\n');

/** Performs the steps, and gives the facts at the end. It throws if one cannot be done in its turn. */
export function perform(story: Story, steps = story.plan.steps) {
  const facts = toFacts(story.plan.start);
  for (const step of steps) {
    const unmet = unmetNeeds(lore.domain, story, facts, step);
    if (unmet.length > 0) throw new Error(`Line ${step.line} needs ${spelled(unmet)}`);
    applyChanges(facts, changesOf(lore.domain, story, facts, step));
  }
  return facts;
}
