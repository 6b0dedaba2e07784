import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readDesign } from '../../src/pack/design.ts';
import { designHash } from '../../src/pack/design-link.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { expectAccessible } from './support/access.ts';
import { button, it, site, stateOf, worldGrown } from './support/page.ts';

const DESK = { viewport: { width: 1200, height: 700 }, reducedMotion: 'reduce' };
const ASK = 'How far, <b>truly</b>, would you walk?';
const STORY = 'title: The Errand\ntalk(Wren, Maud, village)\ntalk(Wren, Odo, village)';

/** Small worlds, quickly evolved, so that a hundred of them fit in a test. */
const evolution = shippedFiles['world/evolution.yaml'].text.replace(/^generations: \d+/m, 'generations: 2');
const design = readDesign({
  name: 'errand',
  text: JSON.stringify({ format: 1, story: STORY, files: { 'world/evolution.yaml': evolution } }),
});

const tab = (page, name) => page.getByRole('tab', { name, exact: true }).click();

async function openStudio(open, device = DESK) {
  const page = await open({ device, url: site.url + designHash(design, 'studio') });
  await page.getByRole('checkbox', { name: /^Village/ }).waitFor();
  return page;
}

it('rewords a question, changes an answer, sees a hundred worlds shift, and sends a link that plays', async ({
  open,
}) => {
  const studio = await openStudio(open);
  await tab(studio, 'Questionnaire');
  await studio.getByLabel('The teller asks').fill(ASK);
  await studio
    .getByLabel('Answer 1', { exact: true })
    .getByLabel('Lean something else…')
    .selectOption('treasure');
  await studio.getByLabel('Answer 1', { exact: true }).getByLabel('Treasure, as a number').selectText();
  await studio.keyboard.type('0.95\n');
  expect(await studio.getByRole('slider', { name: 'Treasure' }).inputValue()).toBe('0.95');
  await tab(studio, 'A hundred worlds');
  const changed = await studio.getByText('of 100 worlds changed').textContent();
  expect(Number.parseInt(changed, 10)).toBeGreaterThan(0);
  expect(await studio.locator('.wall .changed').count()).toBe(Number.parseInt(changed, 10));
  await button(studio, 'Share').click();
  const url = await studio.getByLabel('Link for players').inputValue();

  const page = await open({ url });
  await button(page, 'New game').click();
  await button(page, 'Next').click();
  expect(await page.locator('.question').textContent()).toBe(ASK);
  for (const name of [/Over the hills/, 'Presets', 'Next', 'Grow the world'])
    await button(page, name).click();
  await worldGrown(page);
  await button(page, 'Begin').click();
  await page.locator('.hud').waitFor();
  const { player, professed } = await stateOf(page);
  expect(professed.said[0].ask).toBe(ASK);
  expect(player.preferences.treasure).toBeGreaterThan(0.6);
});

it('keeps the preview and the text through a fault, undoes it, plays from an event, and outlasts a reload', async ({
  open,
}) => {
  const page = await openStudio(open);
  await tab(page, 'Story');
  const editor = page.getByLabel('The text of story');
  await editor.press('Control+End');
  await page.keyboard.insertText('\ntalk(Wren');
  await page.getByLabel('Messages').getByText('Line 4:').waitFor();
  await button(page, /^2\. /).waitFor();

  // A second tab has the same text and preview, and follows what is done in the first.
  const other = await page.context().newPage();
  await other.goto(`${site.url}#/studio`);
  await other.locator('.fault-bar').waitFor();
  await other.getByText(/^1 island/).waitFor();
  await button(page, 'Undo').click();
  await other.locator('.fault-bar').waitFor({ state: 'detached' });
  await other.close();
  await page.locator('.fault-bar').waitFor({ state: 'detached' });
  await button(page, /^2\. /).click();
  await button(page, 'Play from this event').click();
  await page.locator('.hud').waitFor();
  expect((await stateOf(page)).done).toEqual([1]);

  await page.reload();
  await page.getByRole('tabpanel', { name: 'Story' }).waitFor();
  await button(page, 'Share').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save as a file').click(),
  ]);
  expect(readDesign({ name: 'saved', text: readFileSync(await download.path(), 'utf8') })).toEqual(design);
});

it('has tabs and panels that everyone can use, by touch too', async ({ open }) => {
  const page = await openStudio(open, { ...DESK, hasTouch: true, isMobile: true });
  const check = async (name) => {
    await expect.poll(() => page.locator('[aria-busy="true"]').count(), { timeout: 60_000 }).toBe(0);
    await expectAccessible(page, name);
  };
  for (const name of await page.getByRole('tablist', { name: 'Studio' }).getByRole('tab').allTextContents()) {
    await page.getByRole('tablist', { name: 'Studio' }).getByRole('tab', { name }).click();
    await check(name);
    const panels = page.getByRole('tabpanel').getByRole('tab', { selected: false });
    for (const panel of await panels.allTextContents()) {
      await tab(page, panel);
      await check(`${name}: ${panel}`);
    }
  }
  await button(page, 'Share').click();
  await check('Share');
});
