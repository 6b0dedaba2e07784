import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { journal } from '../src/index.ts';
import { readDesign } from '../src/pack/design.ts';
import { fates } from '../src/play/fates.ts';
import { gameFor } from '../src/studio/work/commission.ts';
import { playUntil } from './play/games.ts';

const EXAMPLE = 'examples/lullaby.plotlands.yaml';
const design = readDesign({ name: EXAMPLE, text: readFileSync(EXAMPLE, 'utf8') });

const page = readFileSync('docs/extending.md', 'utf8');

test('the page quotes every file of the example as it is', () => {
  const quoted = [...page.matchAll(/```(?:yaml|lisp)\n[#;] (\S+)\n([^`]*)```/g)];
  expect(Object.fromEntries(quoted.map(([, path, text]) => [path, text]))).toEqual(design.files);
});

test('the page begins the pack as the example does', () => {
  const [, head] = /```text\n([^`]*)files:/.exec(page);
  expect(readDesign({ name: 'page', text: head })).toEqual({ ...design, files: {} });
});

test('the opening tells of a new fact only if the lexicon has words for it', () => {
  const opening = (files) => {
    const game = gameFor({ ...design, files, story: 'lull(Wren, troll, flute, Maple Hollow)' });
    return playUntil(game)
      .heard.map(({ text }) => text)
      .join(' ');
  };
  const { 'rules/lexicon.more.yaml': _, ...unworded } = design.files;
  expect(opening(design.files)).toContain('the troll is asleep and the troll is defeated');
  expect(opening(unworded)).toContain('the troll is defeated');
  expect(opening(unworded)).not.toContain('is true of');
});

test('the trace names functions that are where it says', () => {
  const steps = [...page.matchAll(/^\| \d+ \| `(\w+)` \| `(\S+)` \|/gm)];
  expect(steps).toHaveLength(14);
  for (const [, name, path] of steps)
    expect(readFileSync(path, 'utf8'), path).toMatch(new RegExp(`export \\w+ ${name}\\b`));
});

test('a new verb, environment and enemy are played with data alone', () => {
  const game = gameFor(design);
  const { story, world, state } = game;
  expect(story.warnings).toEqual([]);
  expect(world.graph.regions.find(({ place }) => place === 'maple-hollow').environment).toBe('maplewood');
  expect(state.actors.map(({ creature }) => creature)).toContain('ember-toad');

  const { heard } = playUntil(game);
  expect(state.ending).toBe('planned');
  expect(heard.map(({ text }) => text)).toContain('By the third verse, the troll is snoring.');
  expect(journal(game)).toContain('Wren played the troll to sleep with the flute in Maple Hollow.');
  expect(JSON.stringify(fates(game))).toContain('The troll slept until spring');
});
