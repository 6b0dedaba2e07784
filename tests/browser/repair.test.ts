import { expect } from 'vitest';
import { options } from '../../src/play/options.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { beginGame, button, it, stateOf } from './support/page.ts';
import { keyboardHands, pilot } from './support/pilot.ts';

const STORY = 'given: has(Bram, lantern)\ntalk(Ada, Bram, village)\ngive(Bram, Cass, lantern, village)';

it('robs someone by keyboard, and finds the turn of the tale in the journal', async ({ open }) => {
  const page = await open();
  await beginGame(page, STORY);
  const canRob = (_state, game) => options(game).some(({ verb }) => verb === 'steal');
  await pilot(page, keyboardHands(page), canRob);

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
