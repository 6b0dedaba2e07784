import { distance, magnitude } from '../../../src/core/maths.ts';
import { runner } from '../../../src/play/bots/runner.ts';
import { isSkippable } from '../../../src/play/cutscene/skipping.ts';
import { readSave } from '../../../src/play/save.ts';
import { heroHasControl } from '../../../src/play/surroundings.ts';
import { holdFrames, playFrame, releaseFrames } from './frames.ts';

/** Each frame is a round trip to the browser, so they are long: three ticks while steering, and six while only watching. */
const FRAME_MS = { steering: 100, watching: 200 };
/** The sine of half the angle between two of the eight ways that keys can point. */
const LEAN = 0.38;

/**
 * Plays until `isDone(state, game)` or the end of the game. A bot chooses each command from a copy
 * of the game, and `hands` carry it out. The page's frames pass only between commands, so a slow
 * machine takes longer but does not play worse.
 */
export async function pilot(page, hands, isDone = () => false, bot = runner()) {
  const game = readSave(await page.evaluate(() => window.plotlands.save()));
  await holdFrames(page);
  for (let state = await playFrame(page, 0); state; ) {
    game.state = state;
    if (state.ending || isDone(state, game)) break;
    await hands(bot(game), state, game);
    state = await playFrame(page, heroHasControl(game) ? FRAME_MS.steering : FRAME_MS.watching);
  }
  await hands({}, game.state, game);
  await releaseFrames(page);
}

/** The same player, with no patience for what can be skipped. */
export const skipping =
  (bot = runner()) =>
  (game) =>
    isSkippable(game) ? { skip: true } : bot(game);

/** What is pressed in the inventory to learn a perk or put on gear. */
function inInventory(page, { perk, ware }, { pack }) {
  const { name } = perk ? pack.growth.perks[perk] : pack.growth.gear[ware];
  return page.getByRole('dialog').getByRole('button', { name });
}

async function manageByKeyboard(page, manage, game) {
  if (manage.does === 'drink') return page.keyboard.press('KeyX');
  await page.keyboard.press('KeyI');
  await inInventory(page, manage, game).press('Enter');
  await page.keyboard.press('KeyI');
}

async function manageByTouch(page, manage, game) {
  if (manage.does === 'drink') return page.locator('.pad.potion').tap();
  await page.getByRole('button', { name: 'Inventory' }).tap();
  await inInventory(page, manage, game).tap();
  await page.getByRole('button', { name: 'Close' }).tap();
}

export function keyboardHands(page) {
  const { keyboard } = page;
  let down = [];
  return async (command, { speech }, game) => {
    const { move = { x: 0, y: 0 }, attack, dodge, swap, interact, reply, skip, manage } = command;
    const least = magnitude(move.x, move.y) * LEAN;
    const pushes = { ArrowRight: move.x, ArrowLeft: -move.x, ArrowDown: move.y, ArrowUp: -move.y };
    const wanted = Object.keys(pushes).filter((key) => pushes[key] > least);
    for (const key of down) if (!wanted.includes(key)) await keyboard.up(key);
    for (const key of wanted) if (!down.includes(key)) await keyboard.down(key);
    down = wanted;
    if (manage) await manageByKeyboard(page, manage, game);
    if (skip) await keyboard.press('KeyZ');
    if (dodge) await keyboard.press('ShiftLeft');
    if (swap) await keyboard.press('KeyC');
    if (attack) await keyboard.press('Space');
    if (interact) await keyboard.press('KeyE');
    if (speech[0]?.choices) await keyboard.press(`Digit${(reply ?? 0) + 1}`);
  };
}

const THUMB = { x: 300, y: 300 };
const PUSH = 30;

/** One thumb, which drags to walk, taps the buttons, and taps anywhere to move speech on. */
export async function touchHands(page) {
  const browser = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  const tapOn = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  let isDown = false;
  let steered = null;
  return async ({ move, attack, dodge, swap, interact, skip, manage }, { speech }, game) => {
    if (isDown !== Boolean(move)) await (move ? touch('touchStart', THUMB) : touch('touchEnd'));
    isDown = Boolean(move);
    // A touch waits for a real frame, so the thumb moves only when it must.
    if (!move) steered = null;
    else if (!steered || distance(steered, move) > LEAN) {
      steered = move;
      await touch('touchMove', { x: THUMB.x + move.x * PUSH, y: THUMB.y + move.y * PUSH });
    }
    if (manage) await manageByTouch(page, manage, game);
    if (skip && (await page.locator('button.skip').count())) await tapOn(page.locator('button.skip'));
    if (speech[0]?.choices) {
      const replies = page.locator('.replies.open button');
      if (await replies.count()) await tapOn(replies.first());
      return;
    }
    if (dodge && move) {
      // The other thumb, while the first still points the way.
      const { x, y, width, height } = await page.locator('.pad.dodge').boundingBox();
      const stick = { id: 0, x: THUMB.x + move.x * PUSH, y: THUMB.y + move.y * PUSH };
      const button = { id: 1, x: x + width / 2, y: y + height / 2 };
      await touch('touchStart', stick, button);
      await touch('touchEnd', button);
    }
    if (swap) await tapOn(page.locator('.pad.swap'));
    if (!attack && !interact) return;
    if (speech.length > 0) await page.touchscreen.tap(THUMB.x, THUMB.y);
    else await tapOn(page.locator(attack ? '.pad.attack' : '.pad.interact'));
  };
}
