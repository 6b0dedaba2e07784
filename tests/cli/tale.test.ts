import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeTale } from '../../src/index.ts';
import { builtCommand } from './command.ts';

const { folder, plotlands } = builtCommand();

it('writes the tale that the library does, which plays the same from its file', async () => {
  const { status, output } = await plotlands('tale', '--seed', 'tide', '--player', 'fighter');
  expect([status, output]).toEqual([0, writeTale({ seed: 'tide', player: 'fighter' })]);
  const file = join(folder, 'tide.story');
  writeFileSync(file, output);
  const play = (...story) =>
    plotlands('playtest', ...story, '--seeds', 'tide', '--player', 'fighter', '--json');
  const [written, read] = await Promise.all([play(), play(file)]);
  expect(written.records()).toMatchObject([{ outcome: 'ended', ending: 'planned' }]);
  expect([read.errors, read.output]).toEqual(['', written.output]);
});

it('tells a chosen outline as prose', async () => {
  const [{ title, premise, text }] = (
    await plotlands('tale', '--outline', 'monster', '--prose', '--json')
  ).records();
  expect(premise).toContain('sheep');
  expect(text.startsWith(`${title}\n\n${premise}\n\n`)).toBe(true);
  expect(text).toContain('” says ');
});

it('refuses an unknown outline', async () => {
  const { status, errors } = await plotlands('tale', '--outline', 'monstre');
  expect(status).toBe(2);
  expect(errors).toContain('Did you mean "monster"?');
});

it('checks and completes a player model that is given to the library', () => {
  const taleFor = (player) => writeTale({ seed: 'tide', player });
  expect(taleFor({ preferences: { combat: 0.5 } })).toBe(taleFor('balanced'));
  expect(() => taleFor({ styles: { fighter: 70 } })).toThrow(/styles\.fighter/);
});
