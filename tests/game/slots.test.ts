import { beforeEach, describe, expect, it } from 'vitest';
import { Slot } from '../../src/game/saves/slot.ts';
import { copyOf, newGame } from '../play/games.ts';
import { cutOffWrites, shelfOn, store } from './shelves.ts';

const opening = newGame('title: Errands\ntalk(Ada, Bram, village)');
const withCoins = (coins) => ({ ...opening, state: { ...opening.state, coins } });

let shelf = shelfOn();
let slot = new Slot(shelf);

const reopened = async () => Promise.all((await Slot.allOn(shelf)).map((each) => each.slot.open()));
const coinsIn = async () => (await reopened()).map(({ game }) => game.state.coins).sort();
const spoil = (key, change) =>
  shelf.texts.set(`${slot.id}/${key}`, change(shelf.texts.get(`${slot.id}/${key}`)));

beforeEach(async () => {
  shelf = shelfOn();
  slot = new Slot(shelf);
  for (const coins of [1, 2, 3]) await store(slot, withCoins(coins));
});

describe('a slot', () => {
  it('opens its latest save, and is listed with a summary of it', async () => {
    expect(await coinsIn()).toEqual([3]);
    expect(await Slot.allOn(shelf)).toMatchObject([
      { label: { title: 'Errands', standing: 'Ada, level 1 · 0 min' } },
    ]);
  });

  it('opens the old save or the new one after a write is cut off', async () => {
    const outcomes = await cutOffWrites(copyOf(opening), 40);
    expect(outcomes.lost).toBe(0);
    expect(Math.min(outcomes.old, outcomes.new)).toBeGreaterThan(0);
  });

  it('keeps the last good save when storage garbles a write, and writes again afterwards', async () => {
    const { setItem } = shelf;
    shelf.setItem = (key, text) => setItem(key, text.slice(1));
    for (const coins of [4, 5]) await expect(store(slot, withCoins(coins))).rejects.toThrow(/read back/);
    expect(await coinsIn()).toEqual([3]);
    shelf.setItem = setItem;
    await store(slot, withCoins(6));
    expect(await coinsIn()).toEqual([6]);
  });

  it('falls back on the save before a damaged one, and never writes over that', async () => {
    spoil('a/save', (text) => text.replace('"coins":3', '"coins":9'));
    const good = shelf.texts.get(`${slot.id}/b/save`);
    expect(await slot.open()).toMatchObject({ isEarlier: true, game: { state: { coins: 2 } } });
    await store(slot, withCoins(4));
    expect([await coinsIn(), shelf.texts.get(`${slot.id}/b/save`) === good]).toEqual([[4], true]);
  });

  it('opens without its labels', async () => {
    for (const side of 'ab') spoil(`${side}/label`, () => '{"for');
    expect(await coinsIn()).toEqual([3]);
  });

  it('refuses a save from a newer version, and can still export it', async () => {
    spoil('a/save', () => '{"format":2}');
    await expect(slot.open()).rejects.toThrow(/newer version/);
    expect(await slot.text()).toBe('{"format":2}');
  });

  it('keeps both games when two tabs play on from one save', async () => {
    const [{ slot: inOtherTab }] = await Slot.allOn(shelf);
    await inOtherTab.open();
    expect(await store(inOtherTab, withCoins(7))).toEqual({ hasMoved: false });
    expect(await store(slot, withCoins(4))).toEqual({ hasMoved: true });
    expect(await store(slot, withCoins(5))).toEqual({ hasMoved: false });
    expect(await coinsIn()).toEqual([5, 7]);
  });

  it('is deleted alone', async () => {
    await store(new Slot(shelf), withCoins(8));
    await slot.remove();
    expect([await coinsIn(), shelf.texts.size]).toEqual([[8], 2]);
  });
});
