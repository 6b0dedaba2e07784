import type { Command } from 'commander';
import { counted } from '../core/text.ts';
import { type Branch, type Contingencies, contingencies } from '../director/contingencies.ts';
import { Director } from '../director/director.ts';
import { gist } from '../director/plot.ts';
import type { Deed } from '../story/story.ts';
import { contentFor } from './content.ts';
import { addModelOptions, type ModelOptions, playerFor } from './models.ts';
import { wholeNumber } from './numbers.ts';
import { Exit, JSON_FLAG, type JsonOption, report } from './output.ts';
import { NEEDED_STORY, neededStory } from './stories.ts';

interface ContingencyOptions extends ModelOptions, JsonOption {
  depth: number;
  budget: number;
  show: number;
  tree?: boolean;
}

const MOST_BRANCHES = 1_000_000;

/** The tree knows no map, so places are left out. A newcomer goes by their part: `extra#fairy` is the fairy. */
const written = (deed: Deed): string => {
  const [verb, ...names] = gist(deed).split(' ');
  const parts = names.map((id) =>
    id.replace(/^extra#/, 'the ').replace(/^understudy#/, 'the understudy of '),
  );
  return `${verb}(${parts.join(', ')})`;
};

function linesOf(branch: Branch, indent: string, levels: number): string[] {
  if (levels === 0) return [];
  const { before, deed, tier, newcomer, added, dropped, branches } = branch;
  const trick = deed ? `${written(deed)} before ${written(before)}` : `refusing ${written(before)}`;
  const answer = [
    tier === null ? 'UNMANAGED' : `tier ${tier}`,
    newcomer && `enter ${newcomer}`,
    added.length > 0 && `adds ${added.map(written).join(' ')}`,
    dropped.length > 0 && `drops ${counted(dropped.length, 'step')}`,
  ];
  return [
    `${indent}${trick}`,
    `${indent}  -> ${answer.filter(Boolean).join('; ')}`,
    ...branches.flatMap((child) => linesOf(child, `${indent}    `, levels - 1)),
  ];
}

function describe({ tree, branches, unmanaged, byTier }: Contingencies, ms: number, levels: number): string {
  const tiers = Object.entries(byTier).map(([tier, count]) => `tier ${tier}: ${count}`);
  return [
    ...tree.flatMap((branch) => linesOf(branch, '', levels)),
    `Branches: ${branches}, in ${ms} ms. Unmanaged: ${unmanaged}. Repaired by ${tiers.join(', ')}.`,
  ].join('\n');
}

function surveyStory(path: string | undefined, options: ContingencyOptions, command: Command): void {
  const content = contentFor(options);
  const director = new Director(content.pack, neededStory(path, content, command));
  const { styles } = playerFor(options, content);
  const began = performance.now();
  const found = contingencies(director, { depth: options.depth, budget: options.budget, styles });
  const ms = Math.round(performance.now() - began);
  const { branches, unmanaged, byTier, tree } = found;
  const record = { branches, unmanaged, byTier, ms, ...(options.tree && { tree }) };
  report(options, record, () => describe(found, ms, options.tree ? options.depth : options.show));
  if (found.depth === options.depth) return;
  console.error(
    `The budget of ${options.budget} branches ran out below depth ${found.depth}. Raise --budget.`,
  );
  process.exitCode = Exit.budget;
}

export function addContingencies(program: Command): void {
  const command = program
    .command('contingencies')
    .description('build the tree of ways that a player can break a story, and their repairs')
    .argument(...NEEDED_STORY)
    .option('--depth <n>', 'how many times in a row the player breaks it', wholeNumber(1, 20), 2)
    .option('--show <n>', 'how many levels to print', wholeNumber(0, 20), 1)
    .option('--budget <n>', 'the most branches to build', wholeNumber(1, MOST_BRANCHES), 200_000)
    .option('--tree', 'give the whole tree, also with --json');
  addModelOptions(command)
    .option(...JSON_FLAG)
    .action(surveyStory);
}
