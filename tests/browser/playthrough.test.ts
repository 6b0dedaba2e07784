import { expect } from 'vitest';
import { pupil } from '../play/pupil.ts';
import { button, it, QUIET_ANSWERS, stateOf, worldGrown } from './support/page.ts';
import { keyboardHands, pilot, skipping } from './support/pilot.ts';

/** Presses Tab until the focus is on `target`. */
async function tabTo(page, target) {
  await target.waitFor({ state: 'attached' });
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

it('plays the four-line story from the title screen, through the lessons, to its ending by keyboard', async ({
  open,
}) => {
  const page = await open({ lessons: true });
  const press = async (name) => {
    await tabTo(page, button(page, name));
    await page.keyboard.press('Enter');
  };

  await press('New game');
  await tabTo(page, page.getByRole('radio', { name: 'A new tale', checked: true }));
  await page.keyboard.press('ArrowUp');
  await page.getByLabel('Open a file').setInputFiles('tests/fixtures/stories/witchs-jewel.story');
  await page.getByText('is ready: 4 events').waitFor();
  await tabTo(page, page.getByLabel('Seed', { exact: true }));
  await page.keyboard.type('by keyboard');
  for (const name of ['Next', ...QUIET_ANSWERS, 'Next', 'Grow the world']) await press(name);
  await worldGrown(page);
  await press('Begin');
  await page.locator('.vitals').waitFor();
  expect((await stateOf(page)).player.preferences).toMatchObject({ travel: 0, combat: 0 });

  const hands = keyboardHands(page);
  await pilot(page, hands, ({ speech, scene }) => speech.length === 0 && !scene, skipping());
  await page.locator('.lesson').getByText('Walk over to the cat').waitFor();
  await pilot(page, hands, ({ lesson }) => lesson === null, skipping(pupil()));
  const settings = await page.evaluate(() => JSON.parse(localStorage['plotlands-settings']));
  expect(settings.lessons).toBe(false);

  await pilot(page, hands, undefined, skipping());

  await page.getByRole('heading', { name: 'The End' }).waitFor();
  expect(await page.locator('.chronicle li').allTextContents()).toEqual(
    [/witch/i, /jewel/i, /jewel/i, /king/i].map((word) => expect.stringMatching(word)),
  );

  // A finished game is continued to its ending, and from there to the next chapter.
  await page.reload();
  for (const name of [/^Continue/, 'Next chapter']) await press(name);
  await worldGrown(page);
  await press('Begin');
  await page.locator('.vitals').waitFor();
  const { chapters, ending, facts, lesson } = await stateOf(page);
  expect([chapters.length, ending, facts['dead witch'], lesson]).toEqual([1, null, true, null]);
});
