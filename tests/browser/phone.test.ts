import { expect } from 'vitest';
import { expectAccessible } from './support/access.ts';
import { button, it, PHONE, QUIET_ANSWERS, stateOf, worldGrown } from './support/page.ts';
import { pilot, skipping, touchHands } from './support/pilot.ts';

const UPRIGHT = { width: 390, height: 844 };
const WHOLE_GAME_MS = 300_000;
const SIDEWAYS = { width: 844, height: 390 };

/** Every screen is checked in one of the two games, since the markup is the same in both. */
for (const viewport of [UPRIGHT, SIDEWAYS]) {
  it(
    `plays the four-line story by touch at ${viewport.width}×${viewport.height}, and reloads offline`,
    async ({ open }) => {
      const page = await open({ device: { ...PHONE, viewport, serviceWorkers: 'allow' } });
      const check = (screen) => viewport === UPRIGHT && expectAccessible(page, screen);
      const tap = async (...names) => {
        for (const name of names) await button(page, name).tap();
      };
      await page.getByText('Ready to play offline').waitFor();
      await page.context().setOffline(true);

      await tap('New game');
      await page.getByLabel("The Witch's Jewel").tap();
      await page.getByLabel('Seed', { exact: true }).fill('by touch');
      await check('the tales');
      await tap('Next');
      await check('a question');
      await tap(...QUIET_ANSWERS);
      await check('the measure');
      await tap('Next');
      await tap('Story');
      await check('the hero');
      await tap('Grow the world');
      await worldGrown(page);
      await check('the grown world');
      await tap('Begin');
      await page.locator('.dialogue').waitFor();
      await check('speech');

      const hands = await touchHands(page);
      await pilot(
        page,
        hands,
        ({ done, scene, speech }) => done.length >= 2 && !scene && speech.length === 0,
        skipping(),
      );
      await tap('Menu');
      const left = await stateOf(page);
      await tap('Save and quit');
      await button(page, /^Continue/).waitFor();
      await page.reload();
      await tap(/^Continue/);
      await page.locator('.hud').waitFor();
      expect((await stateOf(page)).done).toEqual(left.done);

      await pilot(page, hands, undefined, skipping());
      await page.getByRole('heading', { name: 'The End' }).waitFor();
      await check('the ending');
    },
    WHOLE_GAME_MS,
  );
}
