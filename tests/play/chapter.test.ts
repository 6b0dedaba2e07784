import { describe, expect, it } from 'vitest';
import { pastOf } from '../../src/director/tale/past.ts';
import { writeTale } from '../../src/director/tale/write.ts';
import { journal, nextChapter, readSave, writeSave } from '../../src/index.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { presetModel } from '../../src/pack/player.ts';
import { findActor, heroOf } from '../../src/play/game.ts';
import { subjectsOf } from '../../src/play/lines.ts';
import { playtest } from '../../src/play/playtest.ts';
import { conditionOf } from '../../src/play/surroundings.ts';
import { toId } from '../../src/story/names.ts';
import { newGame, playUntil } from './games.ts';

const STORY = `title: The {Witch} of [Dunn]
talk(paladin, Queen Ysolde, village)
destroy(witch, old graveyard)
kill(paladin, witch, swamp)
drop(witch, jewel, swamp)
take(paladin, jewel, swamp)`;

it("opens a tale on its past: the villain's deed has causes from it, and the town's locals lived it", () => {
  const pack = shippedPack();
  const outlines = pack.tales.outlines.filter(({ name }) => name === 'rescue');
  const player = presetModel(pack.player, 'balanced');
  const game = newGame(writeTale({ ...pack, tales: { ...pack.tales, outlines } }, { seed: '1', player }));
  const past = pastOf(game.story, pack).chronicle;
  const lived = game.state.chronicle.slice(0, past.length);
  expect(lived.map(({ verb }) => verb)).toEqual(past.map(({ verb }) => verb));
  expect(lived.some(({ args }) => args[0].startsWith('local#'))).toBe(true);

  const kidnapping = () => game.state.chronicle.find(({ verb }) => verb === 'kidnap');
  playUntil(game, kidnapping);
  expect(kidnapping().causes.some((cause) => cause <= past.length)).toBe(true);
});

it('has no next chapter before the ending', () => {
  expect(() => nextChapter(newGame('talk(Ana, Bo, meadow)'))).toThrow(/not ended/);
});

describe("the chapter after a designer's story", () => {
  const finished = newGame(STORY, { identity: { name: 'Zoë, Jr.' }, treasure: 1 });
  playUntil(finished);
  Object.assign(finished.state, {
    coins: 31,
    opened: finished.world.treasures.map((_, chest) => chest).slice(1),
  });
  finished.state.facts['dead local#0'] = true;
  finished.state.society.people.find(({ id }) => id === 'local#0').dead = true;
  finished.state.player.styles.fighter = 0.9;
  const saved = writeSave(finished);
  const game = nextChapter(finished);
  const { story, world, state } = game;

  it('leaves the finished game as it was, and follows the same from its save', () => {
    expect(writeSave(finished)).toBe(saved);
    expect(writeSave(nextChapter(readSave(saved)))).toBe(writeSave(game));
  });

  it('keeps the hero, the coins, the styles and the explored map', () => {
    expect(heroOf(game)).toMatchObject({ id: 'paladin', name: 'Zoë, Jr.', look: heroOf(finished).look });
    expect(state).toMatchObject({
      coins: 31,
      player: finished.state.player,
      ending: null,
      visited: finished.state.visited,
    });
    expect(world.graph.regions.length).toBeGreaterThan(finished.world.graph.regions.length);
  });

  it('leaves the dead dead, the ruins ruined and the opened chests empty', () => {
    expect(findActor(game, 'witch')).toBeUndefined();
    expect(findActor(game, 'local#0')).toBeUndefined();
    const locals = state.actors.filter(({ id }) => id.startsWith('local#') && findActor(finished, id));
    expect(locals).not.toEqual([]);
    for (const { id, name } of locals) expect(name).toBe(findActor(finished, id).name);
    expect(
      conditionOf(
        game,
        world.graph.regions.findIndex(({ place }) => place === 'old-graveyard'),
      ),
    ).toBe('ruined');
    expect(story.places.map(({ id }) => id)).not.toContain('old-graveyard');
    const opened = state.opened.map((chest) => world.treasures[chest]);
    expect(opened.length).toBeGreaterThan(0);
    expect(finished.world.treasures.slice(1)).toEqual(expect.arrayContaining(opened));
  });

  it('keeps an old friend in the land, with a part or without', () => {
    expect(findActor(game, 'queen-ysolde').look).toEqual(findActor(finished, 'queen-ysolde').look);
  });

  it('can still read what happened before', () => {
    expect(journal(game)).toEqual(journal(finished));
    const drop = state.chronicle.find(({ verb }) => verb === 'drop');
    expect(subjectsOf(game, drop)).toMatchObject({
      who: { name: 'witch' },
      item: { name: 'jewel' },
      place: { name: 'swamp' },
    });
  });

  it('goes on with the same society', () => {
    // Locals who take parts go by the tale's ids.
    const renamed = (id) => story.past?.parts.find(({ was }) => was === toId(id))?.id ?? id;
    expect(state.chronicle.slice(0, finished.state.chronicle.length)).toEqual(
      JSON.parse(JSON.stringify(finished.state.chronicle).replace(/local#\d+/g, renamed)),
    );
    const killing = state.chronicle.find(({ verb, args }) => verb === 'kill' && args[1] === 'witch');
    const personOf = (wanted) => state.society.people.find(({ id }) => id === wanted);
    expect(personOf('paladin').beliefs[killing.id]).toMatchObject({ source: 'did' });
    expect(personOf('witch')).toMatchObject({ dead: true, killedIn: killing.id });
  });

  it('is played to its end, and a playtest counts both chapters', () => {
    const record = playtest(readSave(saved), 'runner', 2);
    expect(record).toMatchObject({
      outcome: 'ended',
      ending: 'planned',
      chapters: 2,
      events: 5 + story.plan.steps.length,
    });
    expect(record.eventsDone).toBe(record.events);
  });
});
