import type { Command } from 'commander';
import { storyFromTask } from '../director/task/story.ts';
import type { Pack } from '../pack/pack.ts';
import type { Story } from '../story/story.ts';
import { readSource, readStoryFile, warnOf } from './files.ts';
import { wholeNumber } from './numbers.ts';

export interface TaskOptions {
  domain?: string;
  problem?: string;
  hero?: string;
  budget?: number;
}

const MOST_BUDGET = 2_000_000;

function checkTaskOptions(command: Command): void {
  const { domain, problem, hero, budget } = command.opts<TaskOptions>();
  if ([domain, problem, hero, budget].every((option) => option === undefined)) return;
  if (command.args.length > 0)
    command.error('error: a task stands in for a story. Give a story file, or --domain and --problem.');
  if (domain === undefined || problem === undefined)
    command.error('error: a task needs both --domain and --problem.');
}

export function addTaskOptions(command: Command): Command {
  return command
    .option('--domain <file>', 'a PDDL domain, which with --problem stands in for a story')
    .option('--problem <file>', 'a PDDL problem')
    .option('--hero <name>', "which of the task's people is played (default: whoever does most)")
    .option('--budget <nodes>', 'the most search nodes to spend on the task', wholeNumber(1, MOST_BUDGET))
    .hook('preAction', checkTaskOptions);
}

/** The story that a command was given, as a file or as a task. With neither, a tale is to be written. */
export function givenStory(path: string | undefined, options: TaskOptions, pack: Pack): Story | undefined {
  const { domain, problem, hero, budget } = options;
  if (domain === undefined || problem === undefined)
    return path === undefined ? undefined : readStoryFile(path, pack);
  return warnOf(storyFromTask(readSource(domain), readSource(problem), { hero, budget }, pack.lore));
}
