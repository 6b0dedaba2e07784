import { chromium } from 'playwright-core';
import { findBrowser } from '../browser/support/find-browser.ts';
import { serveGame } from '../browser/support/setup.ts';

/** Builds and serves the game, and hands `use` a page at the title screen. Page errors are printed. */
export async function withPage(use, device = { viewport: { width: 960, height: 540 } }, pages = []) {
  const site = await serveGame(pages);
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--enable-unsafe-swiftshader'],
  });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block', ...device });
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => console.error(error.stack));
    await page.goto(site.url);
    return await use(page);
  } finally {
    await browser.close();
    await site.close();
  }
}
