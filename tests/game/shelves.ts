import { Random } from '../../src/core/random.ts';
import { summaryOf } from '../../src/game/saves/label.ts';
import { Slot } from '../../src/game/saves/slot.ts';
import { writeSave } from '../../src/play/save.ts';

export function shelfOn(texts = new Map()) {
  return {
    texts,
    getItem: async (key) => texts.get(key) ?? null,
    setItem: async (key, text) => texts.set(key, text),
    removeItem: async (key) => texts.delete(key),
    keys: async () => [...texts.keys()],
  };
}

export const store = (slot, game) => slot.write(writeSave(game), summaryOf(game));

/**
 * Cuts off write after write to one slot, each at a random letter of a random step, and opens it afresh each
 * time. Gives how often that was the old save, the new one, or neither.
 */
export async function cutOffWrites(game, count) {
  const random = new Random('cut off');
  const sound = shelfOn();
  let stepsLeft = Number.POSITIVE_INFINITY;
  const failing = {
    ...sound,
    async setItem(key, text) {
      if (stepsLeft-- > 0) return sound.setItem(key, text);
      await sound.setItem(key, text.slice(0, random.pick([0, text.length, random.whole(0, text.length)])));
      throw new Error('The power failed.');
    },
  };
  let slot = new Slot(failing);
  await store(slot, game);
  const outcomes = { old: 0, new: 0, lost: 0 };
  for (let write = 0; write < count; write++) {
    const old = game.state.coins++;
    stepsLeft = random.whole(0, 1);
    await store(slot, game).catch(() => {});
    [{ slot }] = await Slot.allOn(failing);
    const coins = await slot.open().then(
      (opened) => opened.game.state.coins,
      () => null,
    );
    outcomes[{ [old]: 'old', [old + 1]: 'new' }[coins] ?? 'lost']++;
    game.state.coins = coins ?? old;
  }
  return outcomes;
}
