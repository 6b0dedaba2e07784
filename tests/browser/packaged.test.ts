import { expect } from 'vitest';
import { newGame } from '../play/games.ts';
import { button, it } from './support/page.ts';

/** Runs in the page, as the app's shell does. It keeps the listeners that the game adds, and notes its calls. */
function standInForShell() {
  const methods = [
    { name: 'addListener', rtype: 'callback' },
    { name: 'minimizeApp', rtype: 'promise' },
  ];
  window.shell = { listeners: {}, calls: [] };
  window.Capacitor = {
    PluginHeaders: [{ name: 'App', methods }],
    nativeCallback: (_plugin, _method, { eventName }, listener) => {
      window.shell.listeners[eventName] = listener;
    },
    nativePromise: async (_plugin, method) => window.shell.calls.push(method),
  };
}

it("heeds the packaged app's back button and pause", async ({ open }) => {
  const page = await open({ game: newGame('talk(Ada, Bram, village)'), prepare: standInForShell });
  const send = (event) => page.evaluate((name) => void window.shell.listeners[name](), event);
  await send('pause');
  await button(page, 'Resume').waitFor();
  await send('backButton');
  await button(page, 'Resume').waitFor({ state: 'detached' });
  await send('backButton');
  await button(page, 'Save and quit').click();
  await button(page, 'New game').click();
  await send('backButton');
  await button(page, /^Continue/).waitFor();
  expect(await page.evaluate(() => window.shell.calls)).toEqual([]);
  await send('backButton');
  await expect.poll(() => page.evaluate(() => window.shell.calls)).toEqual(['minimizeApp']);
});
