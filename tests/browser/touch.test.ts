import { expect } from 'vitest';
import { distance } from '../../src/core/maths.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { beginGame, button, it, PHONE, stateOf } from './support/page.ts';
import { pilot, touchHands } from './support/pilot.ts';

it('walks, talks and opens the map by touch on a phone', async ({ open }) => {
  const page = await open(PHONE);
  await beginGame(page, 'talk(Ada, Bram, village)\ntalk(Ada, Cass, forest)');
  const [start] = (await stateOf(page)).actors;

  await pilot(
    page,
    await touchHands(page),
    (state) => state.done.length === 1 && !state.scene && state.speech.length === 0,
  );

  const state = await stateOf(page);
  const { actors } = state;
  expect(distance(actors[0], start)).toBeGreaterThan(1);
  expect(annalsOf(state)).toMatchObject([{ verb: 'talk', args: ['ada', 'bram', 'village'] }]);

  await button(page, 'Attack').waitFor();
  for (const target of await page.getByRole('button').all()) {
    const { width, height } = await target.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  }
  await button(page, 'Map').tap();
  await page.getByAltText('A map of the land').waitFor();
});
