import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { taskPath } from '../director/tasks.ts';
import { button, chooseOwnStory, it, stateOf, worldGrown } from './support/page.ts';

const PROBLEM = readFileSync(taskPath('ferry', 'problem'), 'utf8');

it('opens a PDDL task, shows its faults, and starts it with the chosen hero', async ({ open }) => {
  const page = await open();
  const picker = page.getByLabel('Open a file');
  const openProblem = (text) =>
    picker.setInputFiles({ name: 'toll.pddl', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await chooseOwnStory(page);
  await picker.setInputFiles(taskPath('ferry', 'domain'));
  await page.getByText('Now open or drop its problem.').waitFor();

  await openProblem(PROBLEM.replace('(has wren knife1)', '(= (gold) 3)'));
  await page.getByText('toll.pddl:7:').waitFor();
  expect(await page.locator('.notice code').last().textContent()).toContain('(= (gold) 3)');
  await openProblem(PROBLEM.replace('(road old_bridge village)', ''));
  await page.getByText('The task has no plan').waitFor();
  expect(await button(page, 'Next').isDisabled()).toBe(true);

  await openProblem(PROBLEM);
  await page.getByText('“Ferry Toll” is ready: 6 events').waitFor();
  await page.getByLabel('Play as').selectOption('abbess');
  for (const name of ['Next', 'Presets', 'Storyteller', 'Next', 'Grow the world'])
    await button(page, name).click();
  await worldGrown(page);
  await button(page, 'Begin').click();
  await page.locator('.vitals').waitFor();
  expect((await stateOf(page)).actors[0].id).toBe('abbess');
});
