import { chromium } from 'playwright-core';
import { expect, inject, test } from 'vitest';
import { summaryOf, writeLabel } from '../../../src/game/saves/label.ts';
import { writeSave } from '../../../src/play/save.ts';
import { installFrames, skipDrawing } from './frames.ts';

export const site = inject('site');

/** Small, because a headless browser draws in software. */
export const WINDOW = { viewport: { width: 720, height: 405 }, reducedMotion: 'reduce' };
export const PHONE = { ...WINDOW, viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** They give the smallest and most peaceful world. */
export const QUIET_ANSWERS = [
  /next thing that happens/,
  /keep to the road/,
  /Make it an owl/,
  /bow and leave/,
  /for the reason/,
  /weeping/,
];

export const PATIENCE_MS = 60_000;

/** Runs in the page. The database is made only once, so a reload keeps what the game has saved since. */
function plantSave(texts) {
  if (location.href === 'about:blank') return;
  const opening = indexedDB.open('plotlands');
  opening.onupgradeneeded = () => {
    const shelf = opening.result.createObjectStore('keyvaluepairs');
    for (const [part, text] of Object.entries(texts)) shelf.put(text, `planted/a/${part}`);
  };
  opening.onsuccess = () => opening.result.close();
}

function turnLessonsOff() {
  if (location.href !== 'about:blank') localStorage['plotlands-settings'] ??= '{"lessons":false}';
}

/**
 * `it`, with an `open` that gives the title screen or a `url` in a fresh profile, or continues a `game` that was set up in Node.
 * A test fails on any page error or request to another host.
 */
export const it = test.extend({
  open: async ({ skip }, use) => {
    skip(!site.browsers.chromium, 'There is no Chromium.');
    const browser = await chromium.launch({
      executablePath: site.browsers.chromium,
      // An imitated graphics card costs several times more than none.
      args: ['--disable-gpu', '--disable-software-rasterizer'],
    });
    const faults = [];
    await use(
      async ({
        device = WINDOW,
        lessons = false,
        game = undefined,
        url = site.url,
        prepare = undefined,
        expectedFaults = undefined,
      } = {}) => {
        const context = await browser.newContext({ serviceWorkers: 'block', ...device });
        context.setDefaultTimeout(PATIENCE_MS);
        await context.addInitScript(installFrames);
        await context.addInitScript(skipDrawing);
        if (prepare) await context.addInitScript(prepare);
        if (!lessons) await context.addInitScript(turnLessonsOff);
        if (game)
          await context.addInitScript(plantSave, {
            save: writeSave(game),
            label: writeLabel(summaryOf(game), 1),
          });
        const page = await context.newPage();
        const note = (fault) => expectedFaults?.test(fault) || faults.push(fault);
        page.on('pageerror', (error) => note(error.stack));
        page.on('console', (message) => message.type() === 'error' && note(message.text()));
        page.on('request', (request) => {
          const asked = request.url().replace(/^blob:/, '');
          if (asked.startsWith('http') && new URL(asked).origin !== new URL(url).origin)
            faults.push(`Asked for ${asked}`);
        });
        await page.goto(url);
        if (game) {
          await button(page, /^Continue/)[device.hasTouch ? 'tap' : 'click']();
          await page.locator('.hud').waitFor();
        }
        return page;
      },
    );
    await browser.close();
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });

export const stateOf = (page) => page.evaluate(() => window.plotlands.state());

/** Fails at once, with the page's own message, if the world cannot be grown. */
export async function worldGrown(page) {
  await button(page, 'Begin').or(page.getByRole('alert')).waitFor();
  expect(await page.getByRole('alert').allTextContents()).toEqual([]);
}

/** From the title screen to the box for the player's own story. */
export async function chooseOwnStory(page) {
  await button(page, 'New game').click();
  await page.getByLabel('Your own story').check();
}

/** From the title screen into play, by the shortest way. */
export async function beginGame(page, storyText) {
  await chooseOwnStory(page);
  await page.locator('textarea').fill(storyText);
  await page.getByLabel('Seed', { exact: true }).fill('browser');
  for (const name of ['Next', 'Presets', 'Storyteller', 'Next', 'Grow the world']) {
    await button(page, name).click();
  }
  await worldGrown(page);
  await button(page, 'Begin').click();
  await page.locator('.hud').waitFor();
}
