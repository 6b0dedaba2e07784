import { expect } from 'vitest';
import { options } from '../../src/play/options.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { newGame, playUntil } from '../play/games.ts';
import { button, it, stateOf } from './support/page.ts';

const STORY = 'given: has(Bram, lantern)\ntalk(Ada, Bram, village)\ngive(Bram, Cass, lantern, village)';

it('robs someone by keyboard, and finds the turn of the tale in the journal', async ({ open }) => {
  const game = newGame(STORY);
  playUntil(game, () => options(game).some(({ verb }) => verb === 'steal'));
  const page = await open({ game });

  await page.keyboard.press('KeyF');
  await button(page, 'Steal the lantern from Bram').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.dialogue').waitFor();
  await page.keyboard.press('KeyQ');
  await page.getByAltText('The tale turned.').waitFor();

  const state = await stateOf(page);
  const { turns } = state;
  expect(annalsOf(state)).toMatchObject([{ verb: 'steal', args: ['ada', 'bram', 'lantern', 'village'] }]);
  expect(await page.locator('.chronicle .turn').allTextContents()).toEqual([turns[0].text]);
});
