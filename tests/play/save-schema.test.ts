import { expect, it } from 'vitest';
import { BOTS, playtest } from '../../src/play/playtest.ts';
import { writeSave } from '../../src/play/save.ts';
import { importSave } from '../../src/play/save-import.ts';
import { copyOf, newGame, shippedStory } from './games.ts';
import { schemaOfType } from './type-schema.ts';

// A difference is a change to the save's format: see docs/formats.md before updating the file.
it('has the schema of the types that are saved', async () => {
  await expect(schemaOfType('src/play/save-import.ts', 'SavedGame')).toMatchFileSnapshot(
    '../../src/play/save.schema.json',
  );
});

// JSON has no Infinity or undefined, so a true type can still be untrue of a save.
it('imports a save made just after each kind of event', () => {
  const begun = newGame(shippedStory('witchs-jewel'));
  const kinds = new Set();
  const importIfNovel = (game, events) => {
    if (events.some(({ type }) => !kinds.has(type))) importSave(writeSave(game));
    for (const { type } of events) kinds.add(type);
  };
  const faults = Object.keys(BOTS).flatMap(
    (bot) => playtest(copyOf(begun), bot, 1, importIfNovel).fault ?? [],
  );
  expect(faults).toEqual([]);
  expect(kinds.size).toBeGreaterThan(20);
});
