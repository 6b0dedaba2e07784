import { expect } from 'vitest';
import { GENERATOR, invitationHash } from '../../src/pack/invitation.ts';
import { newGame } from '../play/games.ts';
import { button, it, site } from './support/page.ts';

const STORY = 'talk(Ada, Bram, village)';
const game = newGame(STORY);

const onEntry = (page, state) => expect.poll(() => page.evaluate(() => history.state)).toBe(state);

async function back(page) {
  await onEntry(page, 'spare');
  await page.goBack();
}

it("closes a menu or pauses on the browser's Back, and leaves from the title", async ({ open }) => {
  const page = await open({ game });
  await page.keyboard.press('KeyM');
  await button(page, 'Close').waitFor();
  await back(page);
  await button(page, 'Close').waitFor({ state: 'detached' });
  await back(page);
  await button(page, 'Save and quit').click();
  await button(page, 'Saves').click();
  await back(page);
  await button(page, 'Close').waitFor({ state: 'detached' });

  await page.getByRole('link', { name: 'Studio' }).click();
  await button(page, 'Share').waitFor();
  await page.goBack();
  await button(page, 'New game').waitFor();
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

it('keeps a shared link through Back and a reload', async ({ open }) => {
  const origin = {
    generator: GENERATOR,
    seed: '1',
    player: game.state.player,
    tale: { kind: 'own', text: STORY },
  };
  const url = site.url + invitationHash(origin, {});
  const page = await open({ url });
  await button(page, 'Play the shared tale').click();
  await back(page);
  await page.getByRole('heading', { name: 'Your measure' }).waitFor();
  await onEntry(page, 'spare');
  await page.reload();
  await button(page, 'Play the shared tale').waitFor();
  await onEntry(page, 'own');
  expect(page.url()).toBe(url);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});
