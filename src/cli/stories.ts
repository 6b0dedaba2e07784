import type { Command } from 'commander';
import { failAt } from '../core/diagnostics.ts';
import { startOf } from '../core/source.ts';
import { storyFromTask } from '../director/task/story.ts';
import { storyOf, warningsInPack } from '../pack/design.ts';
import { readStory } from '../story/read.ts';
import type { Story } from '../story/story.ts';
import type { Locks } from '../world/locks.ts';
import type { Content } from './content.ts';
import { nodeBudget } from './numbers.ts';
import { warn } from './output.ts';
import { readSource } from './sources.ts';

export interface TaskOptions {
  domain?: string;
  problem?: string;
  hero?: string;
  budget?: number;
}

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
    .option('--budget <nodes>', 'the most search nodes to spend on the task', nodeBudget)
    .hook('preAction', checkTaskOptions);
}

/** No story has this key, in YAML or in JSON. */
const PACK_OPENING = /^(\{\s*"format"|format) ?: ?\d+ *[,}\r\n]/m;

/** A design's locks belong to its own story. */
interface Given {
  story?: Story;
  locks?: Locks;
}

/** The story that a command was given, as a file, a task or part of a pack. With none, a tale is to be written. */
export function givenStory(path: string | undefined, options: TaskOptions, content: Content): Given {
  const { pack } = content;
  const { domain, problem, hero, budget } = options;
  if (domain !== undefined && problem !== undefined)
    return {
      story: warnOf(storyFromTask(readSource(domain), readSource(problem), { hero, budget }, pack.lore)),
    };
  if (path !== undefined) {
    const source = readSource(path);
    if (PACK_OPENING.test(source.text))
      failAt(startOf(source), `This looks like a design pack, and not a story. Give it as: --pack ${path}`);
    return { story: warnOf(readStory(source, pack.lore)) };
  }
  return storyInPack(content);
}

function storyInPack({ pack, design, source }: Content): Given {
  const story = design && storyOf(design);
  if (!story || !source) return {};
  warn(warningsInPack(source, design, story, pack));
  return { story, locks: design.locks };
}

export const NEEDED_STORY = ['[story]', "a story file (default: the pack's)"] as const;

/** For a command that writes no tale. */
export const neededStory = (path: string | undefined, content: Content, command: Command): Story =>
  givenStory(path, {}, content).story ??
  command.error('error: name a story file, or a --pack that has a story.');

function warnOf(story: Story): Story {
  warn(story.warnings);
  return story;
}
