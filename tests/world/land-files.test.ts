import { expect, test } from 'vitest';
import { readStory } from '../../src/index.ts';
import { loadLand } from '../../src/pack/land.ts';
import { loadPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { buildWorld } from '../../src/world/build.ts';
import { crossGraph, storyOf } from './worlds.ts';

const DESIGNER = 'world/designer.yaml';

function edited(path, from, to, files = shippedFiles) {
  expect(files[path].text).toContain(from);
  return { ...files, [path]: { name: path, text: files[path].text.replace(from, to) } };
}

const lineOf = (files, path, words) =>
  files[path].text.split('\n').findIndex((line) => line.includes(words)) + 1;

test.each([
  ['halls: [throne-hall,', 'halls: [throne-hal,', 'Did you mean "throne-hall"?'],
  ['trees: [cactus, palm]', 'trees: [cactos, palm]', 'Did you mean "cactus"?'],
  ['trees: [cactus, palm]', 'trees: [cactus, inn]', 'is too large'],
  ['interior: manor-rooms', 'interior: manor-room', 'Did you mean "manor-rooms"?'],
  ['places: [churchyard,', 'places: [old-tomb,', 'has no stage mark'],
  ['borders: { cliff: 1 }', 'borders: { cliff: 0 }', 'a share above 0'],
  ['desert: { desert: 0.9', 'desert: { dessert: 0.9', 'Did you mean "desert"?'],
])('a designer model with "%s" changed to "%s" is refused at that line', (from, to, advice) => {
  const files = edited(DESIGNER, from, to);
  expect(() => loadLand(files)).toThrow(
    new RegExp(`^${DESIGNER}:${lineOf(files, DESIGNER, to)}:.*${advice.replace('?', '\\?')}`),
  );
});

test.each([
  [DESIGNER, 'creatures: [slime,', 'creatures: [slim,', 'There is no creature "slim". Did you mean "slime"?'],
  [DESIGNER, 'look: { outfit: apron', 'look: { body: wolff, outfit: apron', 'Did you mean "wolf"?'],
  [DESIGNER, 'ground: swamp', 'ground: swanp', 'There is no ground style "swanp"'],
  ['world/creatures.yaml', '[mire, hop]', '[mire, hopp]', 'There is no attack "hopp". Did you mean "hop"?'],
  ['world/creatures.yaml', 'into: slimelet,', 'into: slime,', 'the fight might never end'],
  ['world/bosses.yaml', 'adds: [guard]', 'adds: [gaurd]', 'There is no creature "gaurd"'],
  ['world/creatures.yaml', 'body: wolf,', 'body: wolff,', 'There is no body "wolff". Did you mean "wolf"?'],
])('a pack whose %s has "%s" changed to "%s" is refused at that line', (path, from, to, advice) => {
  const files = edited(path, from, to);
  expect(() => loadPack(files)).toThrow(`${path}:${lineOf(files, path, to)}:`);
  expect(() => loadPack(files)).toThrow(advice);
});

test.each(
  Object.entries({
    river: 'meadow',
    lake: 'swamp',
    church: 'graveyard',
    island: 'coast',
    camp: 'forest',
    city: 'village',
    port: 'coast',
  }),
)('a place called "the old %s" has the environment %s', (word, environment) => {
  const { places, warnings } = readStory(`talk(Wren, Maud, the old ${word})`);
  expect(places).toMatchObject([{ environment }]);
  expect(warnings).toEqual([]);
});

/** A pack whose graveyards use one new plan. The plan's first row is on line 5. */
function withPlace(...rows) {
  const text = ['format: 1', 'prefabs:', '  mine:', '    plan: |', ...rows.map((row) => `      ${row}`)].join(
    '\n',
  );
  const files = { ...shippedFiles, 'world/prefabs/mine.yaml': { name: 'mine.yaml', text } };
  return edited(DESIGNER, 'places: [churchyard, old-cemetery]', 'places: [mine]', files);
}

test.each([
  [[',,,', ',@,', ',Z,'], /^mine.yaml:7:1: mine: "Z" is not in the legend/],
  [[',,,', 'HHH', 'HH,', ',@,'], /^mine.yaml:6:1: mine: Draw the hut as a block 3 wide and 2 deep/],
  [['rrr', 'r@r', 'rrr'], /has a stage mark that cannot be walked to/],
  [['rrrr', 'r@,r', 'r,,r', 'r,rr'], /leaves no way two tiles wide/],
  [[`@${','.repeat(40)}`], /is too large/],
])('the plan %j is refused', (rows, message) => {
  expect(() => loadLand(withPlace(...rows))).toThrow(message);
});

test('a new plan is built with no change to the engine', () => {
  const land = loadLand(withPlace('FFF,,,', 'FFF,@,', ',,,,,,'));
  const story = storyOf('talk(Wren, Maud, graveyard)');
  const preferences = { travel: 0, exploration: 0, combat: 0, treasure: 0 };
  const world = buildWorld(story, crossGraph(story, 'graveyard'), land, { seed: '1', preferences });
  expect(world.areas[0].props.filter(({ kind }) => kind === 'fountain')).toHaveLength(1);
});
