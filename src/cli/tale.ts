import type { Command } from 'commander';
import { suggest } from '../core/diagnostics.ts';
import type { Outline } from '../director/tale/book.ts';
import { proseOf } from '../director/tale/prose.ts';
import { writeTale } from '../director/tale/write.ts';
import type { Pack } from '../pack/pack.ts';
import { readStory } from '../story/read.ts';
import { contentFor } from './content.ts';
import { addModelOptions, type ModelOptions, playerFor } from './models.ts';
import { JSON_FLAG, type JsonOption, report } from './output.ts';

interface TaleOptions extends ModelOptions, JsonOption {
  seed?: string;
  outline?: string;
  prose?: boolean;
}

function outlinesFor({ outline }: TaleOptions, { tales: { outlines } }: Pack, command: Command): Outline[] {
  if (outline === undefined) return outlines;
  const names = outlines.map(({ name }) => name);
  if (!names.includes(outline))
    command.error(`error: there is no outline "${outline}". ${suggest(outline, names)}`);
  return outlines.filter(({ name }) => name === outline);
}

function tellTale(options: TaleOptions, command: Command): void {
  const content = contentFor(options);
  const { pack, design } = content;
  const { seed = design?.seed ?? '1' } = options;
  const tales = { ...pack.tales, outlines: outlinesFor(options, pack, command) };
  const notation = writeTale({ ...pack, tales }, { seed, player: playerFor(options, content) });
  const story = readStory({ name: 'tale', text: notation }, pack.lore);
  const text = options.prose ? proseOf(pack, story) : notation;
  report(options, { seed, title: story.title, premise: story.premise, text }, () => text.trimEnd());
}

export function addTale(program: Command): void {
  const command = program
    .command('tale')
    .description('write a new story')
    .option('--seed <text>', "one seed gives one tale (default: the pack's, or 1)")
    .option('--outline <name>', 'use this outline, whoever the player is')
    .option('--prose', 'tell it as prose, in place of the story notation');
  addModelOptions(command)
    .option(...JSON_FLAG)
    .action(tellTale);
}
