import { expect } from 'vitest';
import { distance } from '../../src/core/maths.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { newGame, playUntil } from '../play/games.ts';
import { button, it, PHONE, stateOf } from './support/page.ts';
import { pilot, touchHands } from './support/pilot.ts';

it('walks, talks, rolls, changes weapon and opens the map by touch on a phone', async ({ open }) => {
  const game = newGame('talk(Ada, Bram, village)\ntalk(Ada, Cass, forest)');
  playUntil(game, () => game.state.speech.length === 0);
  const [start] = game.state.actors;
  const page = await open({ device: PHONE, game });
  const hands = await touchHands(page);

  await pilot(page, hands, (state) => state.done.length === 1 && !state.scene && state.speech.length === 0);

  const state = await stateOf(page);
  const { actors } = state;
  expect(distance(actors[0], start)).toBeGreaterThan(1);
  expect(annalsOf(state)).toMatchObject([{ verb: 'talk', args: ['ada', 'bram', 'village'] }]);

  await button(page, 'Change to the bow').tap();
  await button(page, 'Change to the staff').waitFor();
  expect((await stateOf(page)).actors[0].look.weapon).toBe('bow');
  expect(state.combat.dodgeAt).toBe(0);
  await button(page, 'Dodge').tap();
  await expect
    .poll(async () => (await stateOf(page)).combat.dodgeAt, { timeout: 30_000 })
    .toBeGreaterThan(state.tick);

  await button(page, 'Attack').waitFor();
  for (const target of await page.getByRole('button').all()) {
    const { width, height } = await target.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await button(page, 'Map').tap();
  await page.getByAltText('A map of the land').waitFor();
});
