import { expect } from 'vitest';
import { distance } from '../../src/core/maths.ts';
import { BUTTONS } from '../../src/game/input/buttons.ts';
import { copyOf, newGame, playUntil } from '../play/games.ts';
import { expectAccessible } from './support/access.ts';
import { holdFrames, playFrame } from './support/frames.ts';
import { button, it, PHONE, stateOf } from './support/page.ts';

const game = newGame('talk(Ada, Bram, village)\ntalk(Ada, Cass, forest)');
playUntil(game, () => game.state.speech.length === 0);
const [start] = game.state.actors;

const until = (page, measure) => expect.poll(async () => measure(await stateOf(page)), { timeout: 30_000 });

it('walks by a tap, survives a turn of the phone, and has menus that everyone can use', async ({ open }) => {
  const page = await open({ device: PHONE, game: copyOf(game) });
  await until(page, ({ tick }) => tick).toBeGreaterThan(game.state.tick + 10);
  await page.touchscreen.tap(60, 470);
  await until(page, ({ actors }) => distance(actors[0], start)).toBeGreaterThan(1);
  await page.setViewportSize({ width: 844, height: 390 });
  await button(page, 'Change to the bow').tap();
  await until(page, ({ combat }) => combat.arm).toBe('bow');
  await expectAccessible(page, 'play');

  for (const menu of ['Deeds', 'Inventory', 'Map', 'Journal']) {
    await button(page, menu).tap();
    await expectAccessible(page, menu);
    await button(page, 'Close').tap();
  }
  await button(page, 'Menu').tap();
  await expectAccessible(page, 'the pause menu');
  await button(page, 'Save and quit').tap();
  await button(page, /^Continue/).waitFor();
  await expectAccessible(page, 'the title');
  for (const menu of ['Saves', 'Help', 'Designs', 'Credits']) {
    await button(page, menu).tap();
    await expectAccessible(page, menu);
    await button(page, 'Close').tap();
  }
});

it('is played with a gamepad and with a rebound key, in the world and in menus', async ({ open }) => {
  const page = await open({ game: copyOf(game) });
  await holdFrames(page);
  await page.evaluate(() => {
    window.pad = { buttons: [], axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [null, window.pad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const hold = async (state) => {
    await page.evaluate((each) => Object.assign(window.pad, each), state);
    await playFrame(page, 100);
  };
  const press = async (...names) => {
    for (const name of names) {
      await hold({ buttons: BUTTONS.map((each) => ({ pressed: each === name })) });
      await hold({ buttons: [] });
    }
  };
  const focused = () =>
    page.evaluate(() => (document.activeElement.closest('label') ?? document.activeElement).textContent);

  for (let frame = 0; frame < 4; frame++) await hold({ axes: [1, 0, 0, 0] });
  await hold({ axes: [0, 0, 0, 0] });
  await press('LB');
  expect(await stateOf(page)).toMatchObject({ combat: { arm: 'bow' } });
  expect((await stateOf(page)).actors[0].x).toBeGreaterThan(start.x);
  expect(await button(page, 'Map').textContent()).toBe('Select');

  await press('→', 'RB');
  expect(await page.getByRole('tab', { selected: true }).textContent()).toContain('What I know');
  await press('B', 'Start', '↓', '↓', '↓', '↓', '←');
  expect(await focused()).toBe('Music');
  expect(await page.getByLabel('Music').inputValue()).toBe('0.55');

  await page.keyboard.press('Tab');
  await page.getByText('Change the keys').press('Enter');
  await button(page, /^Blade, bow, staff/).press('Enter');
  await page.keyboard.press('KeyV');
  await page.keyboard.press('Escape');
  await page.keyboard.press('KeyV');
  expect((await playFrame(page, 100)).combat.arm).toBe('staff');

  await press('Start');
  await button(page, 'Save and quit').press('Enter');
  await button(page, 'Saves').press('Enter');
  await press('↓');
  expect(await focused()).toBe('Play');
  await press('↓');
  expect(await focused()).toBe('Import a save');
  await press('B');
  await button(page, 'Daily tale').press('Enter');
  await button(page, 'Story').focus();
  await press('↓');
  expect(await focused()).toBe('Grow the world');
});
