import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { GENERATOR, invitationHash } from '../../src/pack/invitation.ts';
import { readReport, replay } from '../../src/play/replay.ts';
import { readSave, writeSave } from '../../src/play/save.ts';
import { copyOf, newGame, playUntil } from '../play/games.ts';
import { hashWorld } from '../world/hash.ts';
import { expectAccessible } from './support/access.ts';
import { holdFrames, playFrame } from './support/frames.ts';
import { button, it, site, stateOf, worldGrown } from './support/page.ts';
import { keyboardHands, pilot, skipping } from './support/pilot.ts';

const STORY = 'title: Errands\ntalk(Ada, Bram, village)\ntalk(Ada, Cass, forest)';
const game = newGame(STORY);

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).first().click()]);
  return readFileSync(await download.path(), 'utf8');
}

const importSave = (page, text) =>
  page
    .getByLabel('Import a save')
    .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });

/** Runs in the page. */
function hidePage() {
  Object.defineProperty(document, 'hidden', { value: true, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

it('pauses and saves when hidden, continues exactly, and exports and imports its saves', async ({ open }) => {
  const page = await open({ game });
  await pilot(page, keyboardHands(page), (state) => state.done.length === 1, skipping());
  await page.evaluate(hidePage);
  await button(page, 'Save a copy to come back to').click();
  await button(page, 'The copy is in your Saves').waitFor();
  const left = await stateOf(page);
  await page.reload();

  await button(page, 'Saves').click();
  await page.locator('img.snapshot').first().waitFor();
  expect(await page.locator('.saved h3').allTextContents()).toEqual(['Errands', 'Errands']);
  expect(await page.getByText('Copy · Ada').count()).toBe(1);
  await button(page, 'Delete').first().click();
  await button(page, 'Delete it').click();
  await page.locator('.saved').nth(1).waitFor({ state: 'detached' });
  const exported = await downloaded(page, 'Export');
  expect(readSave(exported).state).toEqual(JSON.parse(JSON.stringify(left)));

  await importSave(page, exported.slice(0, 5000));
  await page.getByText('This save is damaged').waitFor();
  await importSave(page, '{"format":2}');
  await page.getByText('from a newer version').waitFor();
  await importSave(page, exported);
  await page.getByText('“Errands” has been imported').waitFor();
  expect(await page.locator('.saved').first().textContent()).toContain('Imported · Ada');
  expect(await page.locator('.saved img.snapshot').count()).toBe(2);
  await holdFrames(page);
  await button(page, 'Play').first().press('Enter');
  while (!(await page.evaluate(() => 'plotlands' in window))) await playFrame(page, 20);
  expect(await stateOf(page)).toEqual(left);
});

it('recovers from lost graphics and from an exception, whose report replays, even with storage full', async ({
  open,
}) => {
  const calm = copyOf(game);
  playUntil(calm, () => calm.state.speech.length === 0);
  const page = await open({ game: calm, expectedFaults: /took back|A bug/ });
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    document.querySelector('.stage canvas').dispatchEvent(new Event('webglcontextlost'));
  });
  await button(page, 'Carry on').waitFor();
  await expectAccessible(page, 'a fault');
  await button(page, 'Carry on').click();
  await page.getByText('storage is full or blocked').waitFor();

  await pilot(page, keyboardHands(page), ({ tick }) => tick > calm.state.tick + 20);
  const atTheFault = await page.evaluate(() => {
    const save = window.plotlands.save();
    reportError(new Error('A bug'));
    return save;
  });
  const report = readReport({ name: 'report', text: await downloaded(page, 'Save a bug report') });
  expect([report.fault, report.moves.length > 5]).toEqual([expect.stringContaining('A bug'), true]);
  const replayed = readSave(report.save);
  replay(replayed, report.moves);
  expect(writeSave(replayed) === atTheFault).toBe(true);
});

it("grows the sender's world from a link, and says when another generator made it", async ({ open }) => {
  const origin = {
    generator: GENERATOR + 1,
    seed: '1',
    player: game.state.player,
    tale: { kind: 'own', text: STORY },
  };
  const page = await open({ url: site.url + invitationHash(origin, {}) });
  expect(await page.getByRole('alert').textContent()).toContain('a newer version of Plotlands');
  for (const name of ['Play the shared tale', 'Grow the world']) await button(page, name).click();
  await worldGrown(page);
  await button(page, 'Begin').click();
  await page.locator('.hud').waitFor();
  const begun = readSave(await page.evaluate(() => window.plotlands.save()));
  expect(hashWorld(begun.world)).toBe(hashWorld(readSave(writeSave(game)).world));
  await page.keyboard.press('Escape');
  expect(await page.getByLabel('Link').inputValue()).toBe(site.url + invitationHash(begun.origin, {}));
  expect(begun.origin).toEqual({ ...origin, generator: GENERATOR });
});
