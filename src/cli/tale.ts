import type { Command } from 'commander';
import { proseOf } from '../director/tale/prose.ts';
import { writeTale } from '../director/tale/write.ts';
import { readStory } from '../story/read.ts';
import { addModelOptions, type ModelOptions, packFor, playerFor } from './models.ts';
import { JSON_FLAG, type JsonOption, report } from './output.ts';

interface TaleOptions extends ModelOptions, JsonOption {
  seed: string;
  prose?: boolean;
}

function tellTale(options: TaleOptions): void {
  const { seed } = options;
  const pack = packFor(options);
  const notation = writeTale(pack, { seed, player: playerFor(options, pack) });
  const story = readStory({ name: 'tale', text: notation }, pack.lore);
  const text = options.prose ? proseOf(pack, story) : notation;
  report(options, { seed, title: story.title, premise: story.premise, text }, () => text.trimEnd());
}

export function addTale(program: Command): void {
  const command = program
    .command('tale')
    .description('write a new story')
    .option('--seed <text>', 'one seed gives one tale', '1')
    .option('--prose', 'tell it as prose, in place of the story notation');
  addModelOptions(command)
    .option(...JSON_FLAG)
    .action(tellTale);
}
