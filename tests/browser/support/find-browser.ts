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

const onPath = (commands) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => commands.map((command) => join(folder, command)));

function inProgramFolders(...parts) {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const folders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA].filter(Boolean);
  return folders.map((folder) => join(folder, ...parts));
}

const firstInstalled = (paths) => paths.find((path) => path && existsSync(path));

const installedBrowser = () =>
  firstInstalled([
    process.env.CHROME_PATH,
    ...onPath(COMMANDS),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...inProgramFolders('Google', 'Chrome', 'Application', 'chrome.exe'),
  ]);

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

export const findFirefox = () =>
  firstInstalled([
    process.env.FIREFOX_PATH,
    ...onPath(['firefox-esr', 'firefox']),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...inProgramFolders('Mozilla Firefox', 'firefox.exe'),
  ]);
