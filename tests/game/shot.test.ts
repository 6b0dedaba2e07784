import { expect, test } from 'vitest';
import { Limner } from '../../src/game/view/limner.ts';
import { Shot } from '../../src/game/view/shot.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { runner } from '../../src/play/bots/runner.ts';
import { heroOf } from '../../src/play/game.ts';
import { marksOf, thingsToDo } from '../../src/play/guidance/following.ts';
import { startGame } from '../../src/play/start.ts';
import { step } from '../../src/play/step.ts';
import { weatherAt } from '../../src/play/weather.ts';
import { modelFrom } from '../../src/player/model.ts';
import { TICKS_PER_HOUR } from '../../src/story/clock.ts';
import { readStory } from '../../src/story/read.ts';
import { growWorld } from '../../src/world/grow.ts';

const pack = shippedPack();
const player = modelFrom(() => 0.5);
const text = 'talk(Wren, Maud, village)\nbesiege(Corvin, village)\ndefend(Wren, village)\n';
const story = readStory({ name: 'siege.story', text }, pack.lore);
const world = growWorld(story, pack, { seed: 'shot', player });
const newGame = () => startGame({ pack, story, world, player });
const painted = new Map();
const limner = new Limner(pack);

/** Draws one frame on an easel that only takes notes. */
function draw(game, shot, events = [], now = 0) {
  const drawn = [];
  const note = ({ key }, at, depth, alpha = 1) => drawn.push({ key, at, depth, alpha });
  const get = (key, paint) => {
    if (!painted.has(key)) painted.set(key, { key, art: paint() });
    return painted.get(key);
  };
  shot.advance(events, now, 1000);
  shot.draw({
    game,
    marks: marksOf(thingsToDo(game), null),
    area: shot.area,
    view: shot.viewFor({ width: 480, height: 270 }),
    now,
    elapsedMs: 1000,
    easel: { lay: note, stand: note, centre: note, cast: () => {} },
    pictures: {
      get,
      getSoon: get,
      renew: (picture) => picture,
      order: (key, paint) => get(key, () => paint(limner)),
    },
    lamps: [],
    keptInSight: [],
  });
  return drawn;
}

const kindsIn = (drawn) => drawn.map(({ key }) => key.split(' ')[0]);

test.each([
  ['peaceful', 'whole', []],
  ['besieged', 'burning', ['flame', 'smoke']],
  ['destroyed', 'ruined', ['smoke']],
])('a %s village is drawn %s', (predicate, condition, signs) => {
  const game = newGame();
  game.state.facts[`${predicate} village`] = true;
  const drawn = draw(game, new Shot(game, false));
  expect(drawn.some(({ key }) => key.startsWith('prop') && key.endsWith(condition))).toBe(true);
  expect(['flame', 'smoke'].filter((sign) => kindsIn(drawn).includes(sign))).toEqual(signs);
});

test.each([
  [true, ['rain', 'rain', 'rain', 'splash']],
  [false, ['rain']],
])('a storm with full motion %s is drawn as %s', (mayShake, expected) => {
  const game = newGame();
  while (weatherAt(game, heroOf(game)).kind !== 'storm') game.state.tick += 500;
  const keys = draw(game, new Shot(game, mayShake)).map(({ key }) => key.replace(/^splash.*/, 'splash'));
  const falling = [...new Set(keys.filter((key) => /^(rain|snow|sand|splash)/.test(key)))];
  expect(falling.map((key) => key.split(' ')[0]).sort()).toEqual(expected);
});

test('chimneys smoke, and windows are lit only at night', () => {
  const game = newGame();
  const keysAt = (tick) => {
    game.state.tick = tick;
    return draw(game, new Shot(game, false)).map(({ key }) => key);
  };
  const [morning, midnight] = [0, 17 * TICKS_PER_HOUR].map(keysAt);
  expect(morning.some((key) => key.startsWith('wisp'))).toBe(true);
  expect([morning, midnight].map((keys) => keys.some((key) => key.endsWith(' lit')))).toEqual([false, true]);
});

test('a building turns see-through while the hero is behind it, and only then', () => {
  const game = newGame();
  const house = world.areas[0].props.find(({ kind }) => kind === 'cottage');
  const opacityFrom = (tilesSouth) => {
    Object.assign(heroOf(game), { area: 0, x: house.x, y: house.y + tilesSouth });
    const isHouse = ({ key, at }) =>
      key.startsWith('prop cottage') && at.x === house.x * 16 && at.y === house.y * 16;
    return draw(game, new Shot(game, false)).find(isHouse).alpha;
  };
  expect(opacityFrom(-2)).toBeLessThan(0.5);
  expect(opacityFrom(0.5)).toBe(1);
});

test('the hero shows through a boss who stands in front, and is otherwise drawn once', () => {
  const game = newGame();
  const hero = heroOf(game);
  const look = { ...hero.look, body: 'dragon' };
  const figuresWithBossAt = (tilesSouth) => {
    game.state.actors = [
      hero,
      { ...hero, id: 'boss', role: 'cast', look, stature: 'great', y: hero.y + tilesSouth },
    ];
    return draw(game, new Shot(game, false))
      .filter(({ key }) => key.startsWith('figure'))
      .sort((one, other) => one.depth - other.depth)
      .map(({ key }) => (key.includes('dragon') ? 'boss' : 'hero'));
  };
  expect(figuresWithBossAt(1)).toEqual(['hero', 'boss', 'hero']);
  expect(figuresWithBossAt(-1)).toEqual(['boss', 'hero']);
});

test('a whole game is drawn, with its fight, and drawing changes nothing', () => {
  const [game, unwatched] = [newGame(), newGame()];
  const [bot, unwatchedBot] = [runner(), runner()];
  const seen = new Set();
  let shot = new Shot(game, false);
  for (let turn = 0; turn < 20_000 && !game.state.ending; turn++) {
    const events = step(game, bot(game));
    step(unwatched, unwatchedBot(unwatched));
    if (shot.isOver) shot = new Shot(game, false);
    if (events.length === 0 && turn % 10 > 0) continue;
    for (const kind of kindsIn(draw(game, shot, events, turn * 33))) seen.add(kind);
  }
  expect(game.state.ending).toBe('planned');
  expect(game.state).toEqual(unwatched.state);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'figure',
      'marker',
      'flame',
      'arc',
      'spark',
      'health',
      'mark',
      'number',
      'missile',
      'coin',
    ]),
  );
});

test('a beast that falls leaves a puff, and a person who yields does not', () => {
  const game = newGame();
  const { id } = game.state.actors.find(({ role, area }) => role === 'enemy' && area === heroOf(game).area);
  const shownFor = (type) => [...kindsIn(draw(game, new Shot(game, false), [{ type, actor: id }]))];
  expect(shownFor('fell')).toContain('puff');
  expect(shownFor('yielded')).not.toContain('puff');
});
