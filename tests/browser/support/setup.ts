import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { findBrowser, findFirefox } from './find-browser.ts';

const MISSING = {
  chromium: 'No Chrome or Chromium was found, and none could be downloaded. Install one, or set CHROME_PATH.',
  firefox: 'No Firefox was found. Install it, or set FIREFOX_PATH.',
};

function warnOfSkipping(reasons) {
  const rule = '!'.repeat(100);
  process.stderr.write(`\n${rule}\nBROWSER TESTS WERE SKIPPED.\n${reasons}\n${rule}\n\n`);
}

/** Builds the real game, and any other pages, into a temporary folder and serves it. */
export async function serveGame(pages = []) {
  const outDir = mkdtempSync(join(tmpdir(), 'plotlands-'));
  await build({ logLevel: 'error', build: { outDir, rolldownOptions: { input: ['index.html', ...pages] } } });
  const lib = {
    entry: ['world-hashes', 'errands'].map((name) => `tests/browser/support/${name}.ts`),
    formats: ['es'],
  };
  await build({ configFile: false, logLevel: 'error', build: { outDir, emptyOutDir: false, lib } });

  // Served from a sub-path, as on most static hosts.
  const server = await preview({
    logLevel: 'error',
    base: '/games/plotlands/',
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const close = async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  };
  return { url: server.resolvedUrls.local[0], folder: outDir, close };
}

/** Serves the game once for all the browser tests. */
export default async function setup(project) {
  const browsers = { chromium: findBrowser(), firefox: findFirefox() };
  const reasons = Object.keys(browsers)
    .filter((name) => !browsers[name])
    .map((name) => MISSING[name])
    .join('\n');
  if (reasons && process.env.CI === 'true') throw new Error(reasons);

  const served = Object.values(browsers).some(Boolean) ? await serveGame() : undefined;
  project.provide('site', { browsers, url: served?.url, folder: served?.folder });
  return async () => {
    await served?.close();
    // In the teardown, it is the last thing printed.
    if (reasons) warnOfSkipping(reasons);
  };
}
