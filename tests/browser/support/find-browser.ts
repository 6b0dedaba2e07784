import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const DOWNLOAD_LIMIT_MS = 120_000;

function installedBrowser() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
  return [
    CHROME_PATH,
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...windowsFolders.map((folder) => join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')),
  ].find((path) => path && existsSync(path));
}

function downloadedBrowser() {
  const path = chromium.executablePath();
  if (!existsSync(path)) {
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'));
    spawnSync(process.execPath, [join(playwright, 'cli.js'), 'install', '--no-shell', 'chromium'], {
      stdio: 'inherit',
      timeout: DOWNLOAD_LIMIT_MS,
    });
  }
  return existsSync(path) ? path : undefined;
}

/** The path of an installed Chrome or Chromium, else of Playwright's own, else nothing. */
export const findBrowser = () => installedBrowser() ?? downloadedBrowser();
