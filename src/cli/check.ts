import type { Command } from 'commander';
import { counted } from '../core/text.ts';
import type { Step, Story } from '../story/story.ts';
import { addContentOptions, type ContentOptions, contentFor } from './content.ts';
import { JSON_FLAG, type JsonOption, report } from './output.ts';
import { NEEDED_STORY, neededStory } from './stories.ts';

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

function check(path: string | undefined, options: JsonOption & ContentOptions, command: Command): void {
  const content = contentFor(options);
  if (path === undefined && content.design?.story.trim() === '') {
    const { title } = content.design;
    const record = { title, hero: null, events: [], warnings: [] };
    report(options, record, () => `${title} is sound. It has no story, so each player gets a new tale.`);
    return;
  }
  const story = neededStory(path, content, command);
  const { title, hero, warnings } = story;
  const events = story.plan.steps.map(({ verb, args, line }) => ({ verb, args, line }));
  report(options, { title, hero, events, warnings }, () => describe(story));
}

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('read and check a story or a design pack')
    .argument(...NEEDED_STORY);
  addContentOptions(command)
    .option(...JSON_FLAG)
    .action(check);
}
