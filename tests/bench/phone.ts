import { gzipSync } from 'node:zlib';
import { BOTS } from '../../src/play/playtest.ts';
import { cutOffWrites } from '../game/shelves.ts';
import { withAndWithoutSaving } from '../play/resuming.ts';
import { withPage } from '../tools/browser.ts';
import { allOf, percentile, seeds } from './measuring.ts';
import { taleGame } from './samples.ts';

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const SLOWDOWN = 4;
const STARTS = 5;
const ON_THE_TITLE_MS = 5000;
const RESUMED = { games: 10, saves: 100 };
const CUT_WRITES = 200;

/** Everything that the page has asked for by the time that its menu and picture are up. */
async function downloadFigure(page) {
  await page.getByRole('button', { name: 'New game' }).waitFor();
  await page.evaluate(() => document.fonts.ready);
  const urls = await page.evaluate(() => [
    location.href,
    ...performance.getEntriesByType('resource').map(({ name }) => name),
  ]);
  const sizes = await Promise.all(
    urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  const kB = sizes.reduce((total, size) => total + size) / 1000;
  return {
    name: 'Download to the title screen, gzipped',
    measured: `${kB.toFixed(0)} kB`,
    target: 'at most 900 kB',
    met: kB <= 900,
  };
}

/** Runs in the page, as a player who never stops to read. It ends when the land is shown and the game takes presses. */
async function hurryIntoGame(seed) {
  const giveUpAt = performance.now() + 60_000;
  const found = async (name, find) => {
    while (!find()) {
      if (performance.now() > giveUpAt)
        throw new Error(`No ${name} on a page that says: ${document.body.textContent}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return find();
  };
  const buttonNamed = (name) =>
    [...document.querySelectorAll('button')].find(({ textContent }) => textContent === name);
  const press = async (name) => (await found(name, () => buttonNamed(name))).click();
  await press('New game');
  const start = performance.now();
  const field = await found('seed', () => document.querySelector('.seed input'));
  field.value = seed;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  for (const name of ['Next', 'Presets', 'Next', 'Grow the world', 'Begin']) await press(name);
  await found('HUD', () => document.querySelector('.hud'));
  return (performance.now() - start) / 1000;
}

async function startFigure(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const medianAfter = async (restMs) => {
    const times = [];
    for (const seed of seeds(STARTS)) {
      await page.reload();
      await page.waitForTimeout(restMs);
      times.push(await page.evaluate(hurryIntoGame, seed));
    }
    return percentile(times, 0.5);
  };
  const [rested, atOnce] = [await medianAfter(ON_THE_TITLE_MS), await medianAfter(0)];
  return {
    name: 'New game to the first step, with the page slowed four times',
    measured: `${rested.toFixed(1)} s after five seconds on the title, and ${atOnce.toFixed(1)} s with none`,
    target: 'at most 5 s',
    met: Math.max(rested, atOnce) <= 5,
  };
}

export const phoneFigures = () =>
  withPage(async (page) => [await downloadFigure(page), await startFigure(page)], PHONE);

export async function saveFigures() {
  const bots = Object.values(BOTS);
  const differing = seeds(RESUMED.games).filter((seed, index) => {
    const [resumed, unbroken] = withAndWithoutSaving(
      taleGame(seed),
      bots[index % bots.length](),
      RESUMED.saves,
    );
    return resumed !== unbroken;
  });
  const outcomes = await cutOffWrites(taleGame('1'), CUT_WRITES);
  return [
    allOf(`Games that end alike after ${RESUMED.saves} saves and loads each`, RESUMED.games, differing),
    {
      name: `${CUT_WRITES} writes cut off`,
      measured: `${outcomes.old} open the old save, ${outcomes.new} the new and ${outcomes.lost} neither`,
      target: 'one or the other, every time',
      met: outcomes.lost === 0,
    },
  ];
}
