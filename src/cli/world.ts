import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { paintLabelledMap } from '../art/map/labelled.ts';
import { toTiled } from '../art/tiled/map.ts';
import { suggest } from '../core/diagnostics.ts';
import { counted } from '../core/text.ts';
import { taleFor } from '../director/tale/write.ts';
import type { Pack } from '../pack/pack.ts';
import type { Story } from '../story/story.ts';
import { describeGraph, worldJson } from '../world/description.ts';
import { growWorld } from '../world/grow.ts';
import type { World } from '../world/world.ts';
import { contentFor } from './content.ts';
import { addModelOptions, type ModelOptions, playerFor } from './models.ts';
import { JSON_FLAG, type JsonOption, report } from './output.ts';
import { encodePng } from './png.ts';
import { usingPath } from './sources.ts';
import { addTaskOptions, givenStory, type TaskOptions } from './stories.ts';

type Files = Record<string, string | Buffer>;
type Exporter = (world: World, story: Story, pack: Pack) => Files | Promise<Files>;

const EXPORTERS = {
  json: (world: World): Files => ({ 'world.json': worldJson(world) }),
  tmj(world: World, story: Story, pack: Pack): Files {
    const { map, tileset } = toTiled(world, story, pack);
    return { 'world.tmj': JSON.stringify(map), 'tileset.png': encodePng(tileset) };
  },
  async png(world: World, story: Story, pack: Pack): Promise<Files> {
    // Its font is slow to load, and nothing else needs it.
    const { paintText } = await import('./labels-font.ts');
    return { 'map.png': encodePng(paintLabelledMap(world, story, pack, paintText)) };
  },
} satisfies Record<string, Exporter>;

type Format = keyof typeof EXPORTERS;

const FORMATS = Object.keys(EXPORTERS) as Format[];

interface WorldOptions extends ModelOptions, TaskOptions, JsonOption {
  seed?: string;
  out: string;
  formats: Format[];
}

function parseFormats(text: string): Format[] {
  return [
    ...new Set(
      text
        .toLowerCase()
        .split(',')
        .map((typed) => typed.trim()),
    ),
  ].map((typed) => {
    const format = FORMATS.find((known) => known === typed);
    if (!format) throw new InvalidArgumentError(`"${typed}" is not a format. ${suggest(typed, FORMATS)}`);
    return format;
  });
}

function summarise(world: World, story: Story, written: string[]): string {
  const { regions, links, fitness } = world.graph;
  const islands = regions.filter((region) => region.kind === 'island').length;
  const terms = Object.entries(fitness.terms).map(([term, score]) => `${term} ${score.toFixed(2)}`);
  return [
    `${story.title}, seed ${world.seed}`,
    `${counted(islands, 'island')}, ${counted(regions.length - islands, 'bridge')}, ${counted(links.length - regions.length + 1, 'loop')}`,
    `Enemies: ${world.enemies.length}. Chests: ${world.treasures.length}. Locals: ${world.locals.length}.`,
    `Fitness ${fitness.total.toFixed(2)}: ${terms.join(', ')}`,
    `Wrote ${written.join(', ')}`,
  ].join('\n');
}

async function exportWorld(path: string | undefined, options: WorldOptions): Promise<void> {
  const content = contentFor(options);
  const { pack, design } = content;
  const player = playerFor(options, content);
  const { seed = design?.seed ?? '1' } = options;
  const { story = taleFor(pack, { seed, player }), locks } = givenStory(path, options, content);
  usingPath(options.out, () => mkdirSync(options.out, { recursive: true }));

  const world = growWorld(story, pack, { seed, player, locks });
  const written: string[] = [];
  for (const format of options.formats) {
    for (const [name, content] of Object.entries(await EXPORTERS[format](world, story, pack))) {
      const file = join(options.out, name);
      usingPath(file, () => writeFileSync(file, content));
      written.push(file);
    }
  }
  report(options, { ...describeGraph(world), files: written }, () => summarise(world, story, written));
}

export function addWorld(program: Command): void {
  const command = program
    .command('world')
    .description('grow a world for a story, and export it')
    .argument('[story]', "a story file (default: the pack's, or a tale written from the seed)")
    .option('--seed <text>', "one seed gives one world (default: the pack's, or 1)")
    .option('--out <folder>', 'where to write the files', 'out')
    .addOption(
      new Option('--formats <list>', 'the files to write')
        .argParser(parseFormats)
        .default(FORMATS, FORMATS.join()),
    );
  addModelOptions(addTaskOptions(command))
    .option(...JSON_FLAG)
    .action(exportWorld);
}
