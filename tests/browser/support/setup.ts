import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { findBrowser } from './find-browser.ts';

const NO_BROWSER =
  'No Chrome or Chromium was found, and none could be downloaded. Install one, or set CHROME_PATH.';

function warnOfSkipping() {
  const rule = '!'.repeat(100);
  process.stderr.write(`\n${rule}\nTHE BROWSER TESTS WERE SKIPPED.\n${NO_BROWSER}\n${rule}\n\n`);
}

/** Builds the real game, and any other pages, into a temporary folder and serves it. */
export async function serveGame(pages = []) {
  const outDir = mkdtempSync(join(tmpdir(), 'plotlands-'));
  await build({ logLevel: 'error', build: { outDir, rolldownOptions: { input: ['index.html', ...pages] } } });
  const lib = { entry: 'tests/browser/support/world-hashes.ts', formats: ['es'], fileName: 'world-hashes' };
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
  return { url: server.resolvedUrls.local[0], close };
}

/** Serves the game once for all the browser tests. */
export default async function setup(project) {
  const executablePath = findBrowser();
  if (!executablePath) {
    if (process.env.CI === 'true') throw new Error(NO_BROWSER);
    // As the teardown, it is the last thing printed.
    return warnOfSkipping;
  }

  const { url, close } = await serveGame();
  project.provide('site', { executablePath, url });
  return close;
}
