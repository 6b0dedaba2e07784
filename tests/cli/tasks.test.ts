import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { taskPath } from '../director/tasks.ts';
import { builtCommand } from './command.ts';

const { folder, plotlands } = builtCommand();

const DOMAIN = ['--domain', taskPath('ferry', 'domain')];
const FERRY = [...DOMAIN, '--problem', taskPath('ferry', 'problem')];

function withProblem(name, written, changed) {
  const path = join(folder, name);
  writeFileSync(path, readFileSync(taskPath('ferry', 'problem'), 'utf8').replace(written, changed));
  return [...DOMAIN, '--problem', path];
}

it('plays a task in place of a story', async () => {
  const { status, records } = await plotlands(
    'playtest',
    ...FERRY,
    '--hero',
    'Wren',
    '--seeds',
    '1',
    '--json',
  );
  expect(status).toBe(0);
  expect(records()).toMatchObject([{ outcome: 'ended', ending: 'planned', events: 6, eventsDone: 6 }]);
});

it('grows a world for a task', async () => {
  const { records } = await plotlands('world', ...FERRY, '--out', folder, '--formats', 'json', '--json');
  const places = records()[0].regions.flatMap(({ place }) => place ?? []);
  expect(places.sort()).toEqual(['old_bridge', 'village']);
});

it.each([
  ['no plan', 1, () => withProblem('cut-off.pddl', '(road old_bridge village)', ''), /has no plan/],
  ['a spent budget', 3, () => [...FERRY, '--budget', '2'], /Raise --budget/],
  [
    'bad PDDL',
    2,
    () => withProblem('bad.pddl', '(has wren knife1)', '(= (gold) 3)'),
    /bad.pddl:7:\d+: Numeric/,
  ],
  ['a wrong hero', 2, () => [...FERRY, '--hero', 'abess'], /Did you mean "abbess"\?/],
  ['half a task', 2, () => DOMAIN, /needs both --domain and --problem/],
  ['a story as well', 2, () => ['some.story', ...FERRY], /stands in for a story/],
])('answers %s with exit %i', async (_, exit, words, message) => {
  const { status, errors } = await plotlands('playtest', ...words());
  expect(errors).toMatch(message);
  expect(errors).not.toMatch(/\n\s+at /);
  expect(status).toBe(exit);
});

it('says so when there is no built game to serve', async () => {
  const { status, errors } = await plotlands('serve', '--port', '0');
  expect(errors).toMatch(/^The game has not been built.*npm run build/);
  expect(status).toBe(2);
});
