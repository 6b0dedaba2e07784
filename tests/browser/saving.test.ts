import { expect } from 'vitest';
import { newGame } from '../play/games.ts';
import { holdFrames, playFrame } from './support/frames.ts';
import { button, it, stateOf } from './support/page.ts';
import { keyboardHands, pilot, skipping } from './support/pilot.ts';

const STORY = 'title: Errands\ntalk(Ada, Bram, village)\ntalk(Ada, Cass, forest)';

/** Reads the stored save, after replacing it if `text` is given. */
const storedSave = (page, text) =>
  page.evaluate(async (replacement) => {
    const resultOf = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await resultOf(indexedDB.open('plotlands'));
    const store = database.transaction('keyvaluepairs', 'readwrite').objectStore('keyvaluepairs');
    if (replacement) store.put(replacement, 'autosave');
    return resultOf(store.get('autosave'));
  }, text);

it('saves by itself, and continues exactly where it left off after a reload', async ({ open }) => {
  const page = await open({ game: newGame(STORY) });
  await pilot(page, keyboardHands(page), (state) => state.done.length === 1, skipping());
  await expect
    .poll(async () => JSON.parse(await storedSave(page)).game.state.done, { timeout: 30_000 })
    .toEqual([1]);

  await page.keyboard.press('Escape');
  await button(page, 'Resume').waitFor();
  const left = await stateOf(page);
  await button(page, 'Save and quit').click();
  await button(page, /^Continue/).waitFor();
  await page.reload();

  // Setting out on a new game, and thinking better of it, costs nothing.
  await button(page, 'New game').click();
  await page.getByText('replaces your saved one, “Errands”').waitFor();
  await button(page, 'Start a new game').click();
  await button(page, 'Back').click();

  expect(await button(page, /^Continue/).textContent()).toMatch(/Errands · Ada/);
  await holdFrames(page);
  await button(page, /^Continue/).press('Enter');
  while (!(await page.evaluate(() => 'plotlands' in window))) await playFrame(page, 20);
  expect(await stateOf(page)).toEqual(left);

  await pilot(page, keyboardHands(page), (state) => state.tick > left.tick + 30);
  expect((await stateOf(page)).actors[0].x).not.toBe(left.actors[0].x);
});

it('says that a damaged save cannot be opened, and keeps it', async ({ open }) => {
  const page = await open();
  await button(page, 'New game').waitFor();
  await storedSave(page, '{"format":1,"ga');
  await page.reload();

  expect(await page.getByRole('alert').textContent()).toMatch(/could not be opened.*damaged/);
  expect(await storedSave(page)).toBe('{"format":1,"ga');
});
