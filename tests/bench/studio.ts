import { GALLERY_SIDE, searchGallery } from '../../src/world/evolution/gallery.ts';
import { briefFor } from '../../src/world/grow.ts';
import { withPage } from '../tools/browser.ts';
import { percentile, seeds } from './measuring.ts';
import { balanced, pack, stories } from './samples.ts';

const DESK = { viewport: { width: 1366, height: 768 } };
const SLIDERS = ['Travel', 'Exploration', 'Combat', 'Treasure'];
const MOVES = 60;

const settled = (page) => page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));

/** Runs in the page: from a slider's input to the first frame that has the new graph. */
async function timeMove(slider, share) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  slider.value = share;
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  do await nextFrame();
  while (document.querySelector('[aria-label=Graph] [aria-busy=true]'));
  return performance.now() - start;
}

/** Runs in the page. */
function noteLongTasks() {
  window.longTasks = [];
  const note = (list) => window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: 'longtask' });
}

async function sliderFigure(page) {
  await page.evaluate(noteLongTasks);
  const times = [];
  for (let move = 1; move <= MOVES; move++) {
    const slider = page.getByRole('slider', { name: SLIDERS[move % SLIDERS.length] });
    times.push(await slider.evaluate(timeMove, ((move * 37) % 101) / 100));
    await settled(page);
  }
  const longTasks = await page.evaluate(() => window.longTasks);
  const p95 = percentile(times, 0.95);
  const blocking = `${longTasks.length} tasks over 50 ms, the longest ${Math.max(0, ...longTasks).toFixed(0)}`;
  return {
    name: 'A slider move to its graph, 95th percentile',
    measured: `${p95.toFixed(0)} ms (median ${percentile(times, 0.5).toFixed(0)}; ${blocking})`,
    target: 'at most 300 ms',
    met: p95 <= 300,
  };
}

async function hundredWorldsFigure(page) {
  await page.getByRole('tab', { name: 'Questionnaire' }).click();
  const start = performance.now();
  await page.getByRole('tab', { name: 'A hundred worlds' }).click();
  await page.getByText('of 100 worlds changed').waitFor();
  const seconds = (performance.now() - start) / 1000;
  return {
    name: 'A hundred worlds, tiled and measured',
    measured: `${seconds.toFixed(1)} s`,
    target: 'at most 30 s',
    met: seconds <= 30,
  };
}

export const studioFigures = () =>
  withPage(async (page) => {
    await page.getByRole('link', { name: 'Studio' }).click();
    await page.getByRole('checkbox').first().waitFor();
    await settled(page);
    return [await sliderFigure(page), await hundredWorldsFigure(page)];
  }, DESK);

/** Every cell is taken to be reachable, which can only understate the share. */
export function galleryFigures() {
  const filled = seeds(12).map((seed, index) => {
    const brief = briefFor(stories[index % stories.length], pack, { seed, player: balanced });
    const { exhibits } = [...searchGallery(brief, seed)].at(-1);
    return exhibits.filter(({ isGood }) => isGood).length / GALLERY_SIDE ** 2;
  });
  const percent = (share) => `${(share * 100).toFixed(0)}%`;
  return [
    {
      name: 'Cells of the gallery with a good world, least of 12 searches',
      measured: `${percent(Math.min(...filled))} (median ${percent(percentile(filled, 0.5))})`,
      target: 'at least 60%',
      met: Math.min(...filled) >= 0.6,
    },
  ];
}
