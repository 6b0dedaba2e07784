import { expect, test } from 'vitest';
import { putAt } from '../../src/play/actors.ts';
import { heroOf } from '../../src/play/game.ts';
import { weatherAt } from '../../src/play/weather.ts';
import { TICKS_PER_DAY, TICKS_PER_HOUR } from '../../src/story/clock.ts';
import { regionAt } from '../../src/world/world.ts';
import { centreOfStep, hold, newGame } from './games.ts';

const PLACES = ['village', "Granny's cottage", 'the old mill', 'the Swan Inn', "the witch's hut", 'desert'];
const game = newGame(PLACES.map((place) => `talk(Ana, Bo, ${place})`).join('\n'));
const { world, pack } = game;
const { props } = world.areas[0];

test('every house in a village has a room behind its door', () => {
  const village = regionAt(world, centreOfStep(game, 1));
  const houses = props.filter(
    (prop) => pack.land.designer.houses[prop.kind] && regionAt(world, { ...prop, area: 0 }) === village,
  );
  const rooms = world.areas.filter(({ region }) => region === village);
  expect(houses.length).toBeGreaterThan(5);
  expect(rooms.map(({ house }) => house)).toEqual(houses.map(({ x, y }) => ({ x, y })));
});

test.each([
  [2, 'cottage'],
  [3, 'windmill'],
  [4, 'inn'],
  [5, 'hut'],
])('event %i plays in front of a %s', (event, kind) => {
  const { x, y } = centreOfStep(game, event);
  const behind = props.filter((prop) => Math.abs(prop.x - x) < 2 && prop.y < y && prop.y > y - 4);
  expect(behind.map((prop) => prop.kind)).toContain(kind);
});

test('the hero goes in by walking at a door, not by walking past it', () => {
  const hero = heroOf(game);
  const [entrance, exit] = world.doors;
  game.state.calmUntil = TICKS_PER_DAY;
  putAt(hero, { ...exit.to, x: exit.to.x - 0.6 });
  hold(game, { move: { x: 1, y: 0 } }, 4);
  expect(hero.area).toBe(0);
  hold(game, { move: { x: 0, y: -1 } }, 10);
  expect(hero.area).toBe(entrance.to.area);
  hold(game, { move: { x: 0, y: 1 } }, 15);
  expect(hero.area).toBe(0);
});

function kindsOfWeatherAt(spot) {
  const at = (hour) => ({ ...game, state: { ...game.state, tick: hour * TICKS_PER_HOUR } });
  return [...new Set(Array.from({ length: 2000 }, (_, hour) => weatherAt(at(hour), spot).kind))];
}

test('the weather opens fair, keeps to each climate, and stays out of doors', () => {
  expect(kindsOfWeatherAt(centreOfStep(game, 6))).toEqual(['clear', 'sandstorm']);
  expect(kindsOfWeatherAt(centreOfStep(game, 1)).sort()).toEqual([
    'clear',
    'cloudy',
    'mist',
    'rain',
    'storm',
  ]);
  expect(kindsOfWeatherAt(world.doors[0].to)).toEqual(['indoors']);
});
