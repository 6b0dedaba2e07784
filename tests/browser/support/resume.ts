import { writeSave } from '../../../src/play/save.ts';

/** From the title screen into a game that was set up in Node, by way of its save. */
export async function resumeGame(page, game) {
  await page.getByRole('button', { name: 'New game' }).waitFor();
  await page.evaluate(
    (text) =>
      new Promise((resolve) => {
        const opening = indexedDB.open('plotlands');
        opening.onsuccess = () => {
          const writing = opening.result.transaction('keyvaluepairs', 'readwrite');
          writing.objectStore('keyvaluepairs').put(text, 'autosave');
          writing.oncomplete = resolve;
        };
      }),
    writeSave(game),
  );
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  await page.locator('.hud').waitFor();
}
