import { expect, test } from 'vitest';
import { builtCommand } from '../cli/command.ts';

const { plotlands } = builtCommand();

test('simulate prints a record for each event, or a history', async () => {
  const options = ['simulate', '--seed', 'low tide', '--cast', '30', '--days', '200'];
  const [json, prose] = await Promise.all([plotlands(...options, '--json'), plotlands(...options)]);
  const records = json.records();
  expect(records.map(({ id }) => id)).toEqual(records.map((_, index) => index + 1));
  expect(Object.keys(records[0])).toEqual(
    expect.arrayContaining(['id', 'day', 'verb', 'actor', 'target', 'place', 'causes', 'witnesses', 'about']),
  );
  expect(records.at(-1).day).toBeLessThanOrEqual(200);
  expect(prose.output).toMatch(/^200 days in .*\n {2}Day \d+\. .*\nOf 30 people, /s);
});

test.each([
  [['--cast', '1'], 'from 2 to 5000'],
  [['--cast', '5000', '--days', '3650'], 'over the limit of 2000000'],
])('simulate %j is refused', async (options, message) => {
  const { status, errors } = await plotlands('simulate', ...options);
  expect([status, errors]).toEqual([2, expect.stringContaining(message)]);
});
