import type { Command } from 'commander';
import type { Step, Story } from '../story/story.ts';
import { readStoryFile } from './files.ts';
import { DESIGNER_FLAG, type DesignerOption, packFor } from './models.ts';
import { counted, JSON_FLAG, type JsonOption, report } from './output.ts';

function describe(story: Story): string {
  const { steps, links } = story.plan;
  const names = new Map(
    [...story.cast, ...story.items, ...story.secrets, ...story.places].map(({ id, name }) => [id, name]),
  );
  const describeStep = ({ id, verb, args }: Step): string => {
    const causes = new Set(links.filter((link) => link.to === id && link.from > 0).map((link) => link.from));
    const needs = causes.size > 0 ? `  needs ${[...causes].sort((a, b) => a - b).join(', ')}` : '';
    return `${String(id).padStart(4)}. ${verb}(${args.map((arg) => names.get(arg)).join(', ')})${needs}`;
  };
  return [
    `${story.title}: ${counted(steps.length, 'event')} in ${counted(story.places.length, 'place')}`,
    `Hero: ${names.get(story.hero)}`,
    `Cast: ${story.cast.map(({ name }) => name).join(', ')}`,
    `Places: ${story.places.map(({ id, name, environment }) => (id === environment ? name : `${name} (${environment})`)).join(', ')}`,
    ...steps.map(describeStep),
  ].join('\n');
}

function check(path: string, options: JsonOption & DesignerOption): void {
  const story = readStoryFile(path, packFor(options));
  const { title, hero, warnings } = story;
  const events = story.plan.steps.map(({ verb, args, line }) => ({ verb, args, line }));
  report(options, { title, hero, events, warnings }, () => describe(story));
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('read and check a story')
    .argument('<story>', 'a story file')
    .option(...DESIGNER_FLAG)
    .option(...JSON_FLAG)
    .action(check);
}
