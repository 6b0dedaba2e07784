import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { formatDiagnostic } from '../../src/core/diagnostics.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { readStory } from '../../src/story/read.ts';
import { beginGame, button, chooseOwnStory, it } from './support/page.ts';
import { keyboardHands, pilot, skipping } from './support/pilot.ts';

const FAULTY = 'tests/fixtures/stories/faulty';

function messagesFor(source) {
  try {
    return readStory(source, shippedPack().lore).warnings.map(formatDiagnostic);
  } catch (error) {
    return error.diagnostics.map(formatDiagnostic);
  }
}

const upload = (page, name, text) =>
  page.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

it('shows the messages of each faulty story with their lines, and loses no text', async ({ open }) => {
  const page = await open();
  await chooseOwnStory(page);
  const names = readdirSync(FAULTY);
  expect(names.length).toBeGreaterThan(3);

  for (const name of names) {
    const text = readFileSync(`${FAULTY}/${name}`, 'utf8');
    const line = Number(name.match(/line-(\d+)/)[1]);
    await upload(page, name, text);
    await page.getByText(`${name}:${line}:`).first().waitFor();
    expect(await page.locator('.notice p').allTextContents()).toEqual(messagesFor({ name, text }));
    expect(await page.locator('.notice code').first().textContent()).toBe(text.split('\n')[line - 1]);
    expect(await page.locator('textarea').inputValue()).toBe(text);
    expect(await button(page, 'Next').isDisabled()).toBe(true);
  }

  const unusual = 'serenade(Ada, Bram, village)';
  await upload(page, 'song.story', unusual);
  await page.getByText('song.story:1:').waitFor();
  expect(await button(page, 'Next').isEnabled()).toBe(true);

  await upload(page, 'huge.story', '#'.repeat(1_100_000));
  await page.getByText('huge.story:1:1: The file is over the limit of 1 MB').waitFor();
  expect(await page.locator('textarea').inputValue()).toBe(unusual);
});

it('shows markup in a title and in names as text', async ({ open }) => {
  const page = await open();
  const expectText = async (selector, text) => {
    expect((await page.locator(selector).allTextContents()).join()).toContain(text);
    expect(await page.locator('#app :is(b, i, u, s)').count()).toBe(0);
  };
  await beginGame(page, 'title: <b>Bold</b> &amp; Co\ntalk(<i>Ada, <u>Bram, <s>Village)');
  await expectText('.vitals', '<i>Ada');

  await page.keyboard.press('KeyM');
  await page.getByAltText('A map of the land').waitFor();
  await expectText('.place-name', '<s>Village');
  await page.keyboard.press('KeyQ');
  await button(page, 'Close').waitFor();
  await expectText('dialog', '<b>Bold</b> &amp; Co');
  await page.keyboard.press('Escape');

  await pilot(page, keyboardHands(page), ({ speech }) => speech[0]?.speaker?.includes('bram'));
  await page.locator('.speaker').waitFor();
  await expectText('.speaker', '<u>Bram');

  await pilot(page, keyboardHands(page), undefined, skipping());
  await page.getByRole('heading', { name: 'The End' }).waitFor();
  await expectText('.ending', '<b>Bold</b> &amp; Co');
  await expectText('.chronicle', '<u>Bram');
});
