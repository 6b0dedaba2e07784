import { describe, expect, it } from 'vitest';
import { step } from '../../src/index.ts';
import { apart, putAt } from '../../src/play/actors.ts';
import { Body } from '../../src/play/bots/body.ts';
import { castMember } from '../../src/play/game.ts';
import { arena, STILL } from './arena.ts';
import { hold, playUntil } from './games.ts';

const idle = (game) => (game.state.speech.length > 0 ? { interact: true } : {});
const hitsOn = ({ events }, { id }) =>
  events.filter(({ type, actor }) => type === 'hit' && actor === id).map(({ damage }) => damage);
const tricksIn = ({ events }) => events.flatMap(({ trick }) => trick ?? []);
const takeUp = (game, arm) =>
  playUntil(
    game,
    () => game.state.combat.arm === arm,
    () => ({ swap: true }),
  );
const attackOnce = (game, ticks) => ({
  events: [...step(game, { attack: true }), ...hold(game, {}, ticks).events],
});

describe('the hero', () => {
  it('ends a combo with a finisher, and starts afresh after a pause', () => {
    const { game, add } = arena();
    const golem = add('golem', 1, 0, STILL);
    expect(hitsOn(hold(game, { attack: true }, 20), golem)).toEqual([10, 10, 20]);
    hold(game, {}, 30);
    expect(hitsOn(attackOnce(game, 40), golem)).toEqual([10]);
    expect(hitsOn(attackOnce(game, 40), golem)).toEqual([10]);
  });

  it('carries out a press that came in mid-swing', () => {
    const { game, add } = arena();
    const golem = add('golem', 1, 0, STILL);
    attackOnce(game, 2);
    expect(hitsOn(attackOnce(game, 30), golem)).toEqual([10]);
  });

  it('aims an arrow at a foe behind, through a friend, and misses one who moves', () => {
    const { game, hero, add } = arena();
    const [bear, bo] = [add('bear', -6, 0, STILL), castMember(game, 'bo')];
    putAt(bo, { ...hero, x: hero.x - 1 });
    Object.assign(bo, STILL);
    takeUp(game, 'bow');
    expect(hero.look.weapon).toBe('bow');
    expect(hitsOn(attackOnce(game, 20), bear)).toEqual([12]);
    step(game, { attack: true });
    bear.y += 2;
    expect(hitsOn(hold(game, {}, 30), bear)).toEqual([]);
    expect(bo.health).toBe(bo.fullHealth);
  });

  it('hurts and slows a whole crowd with one spell', () => {
    const { game, add } = arena();
    const bears = [add('bear', 5, 0, STILL), add('bear', 5, 1, STILL), add('bear', 5, 4, STILL)];
    takeUp(game, 'staff');
    game.state.actors[0].facing = { x: 1, y: 0 };
    const cast = attackOnce(game, 30);
    expect(bears.map((bear) => hitsOn(cast, bear))).toEqual([[15], [15], []]);
    expect(bears[1].bout.slowedUntil).toBeGreaterThan(game.state.tick);
  });

  it('is safe in a dodge, even one that ends under the blow, and cannot dodge again at once', () => {
    const { game, hero, add } = arena();
    const golem = add('golem', 1.5);
    playUntil(game, () => golem.bout?.aim && golem.poseLeft < 5, idle);
    const { events } = hold(game, { dodge: true, move: { x: 1, y: 0 } }, 12);
    expect(events.filter(({ type }) => type === 'dodged')).toEqual([
      { type: 'dodged', actor: 'ana', wellTimed: true },
    ]);
    expect(events.map(({ type }) => type)).toContain('burst');
    expect(hero.health).toBe(hero.fullHealth);
  });
});

describe('a foe', () => {
  it('of any kind can hurt a hero who stands still, and is beaten by one who fights', () => {
    const { creatures } = arena().game.pack;
    for (const creature of Object.keys(creatures).filter((id) => creatures[id].look.colour)) {
      const { game, hero, add } = arena();
      add(creature, 4);
      const limit = game.state.tick + 900;
      playUntil(game, () => hero.health < hero.fullHealth || game.state.tick > limit, idle);
      expect(hero.health, creature).toBeLessThan(hero.fullHealth);
      const body = new Body();
      const foes = () => game.state.actors.filter(({ hostile }) => hostile);
      playUntil(
        game,
        () => foes().length === 0 || game.state.tick > limit,
        () => body.fight(game, foes()),
      );
      expect([creature, foes().length, game.state.tally.defeats]).toEqual([creature, 0, 0]);
    }
  });

  it('that charges into a wall is dazed', () => {
    const { game, hero, add } = arena();
    const areas = game.world.areas.map((area) => ({ ...area, solid: area.solid.slice() }));
    game.world = { ...game.world, areas };
    const { left, top, width, solid } = areas[hero.area];
    for (const down of [-1, 0, 1])
      solid[(Math.floor(hero.y) + down - top) * width + Math.floor(hero.x) - 2 - left] = 1;
    const boar = add('boar', 4);
    expect(hold(game, {}, 50).events).toContainEqual({ type: 'dazed', actor: boar.id });
  });

  it('with a shield turns an arrow from the front, but not a spell', () => {
    const { game, add } = arena();
    const crab = add('crab', 8);
    takeUp(game, 'bow');
    expect(attackOnce(game, 20).events).toContainEqual({ type: 'blocked', actor: crab.id, by: 'ana' });
    takeUp(game, 'staff');
    expect(hitsOn(attackOnce(game, 35), crab)).toEqual([15]);
  });

  it.each([
    ['slime', 'blade', ['split']],
    ['skeleton', 'blade', ['collapsed', 'rose']],
    ['skeleton', 'staff', []],
  ])('%s, felled by the %s, plays the tricks %j', (creature, arm, tricks) => {
    const { game, add } = arena();
    add(creature, 1, 0, { health: 1 });
    takeUp(game, arm);
    expect(tricksIn(attackOnce(game, 90))).toEqual(tricks);
  });

  it.each([
    ['ghost', 'blinked'],
    ['poacher', 'called'],
    ['serpent', 'fled'],
  ])('%s, when hurt, has %s', (creature, trick) => {
    const { game, add } = arena();
    add(creature, 1, 0, { health: 20 });
    expect(tricksIn(attackOnce(game, 2))).toEqual([trick]);
  });

  it('that burrows cannot be hit until it comes up under the hero', () => {
    const { game, hero, add } = arena();
    const scorpion = add('scorpion', 5);
    step(game, {});
    const attack = () => ({ attack: true });
    playUntil(game, () => scorpion.bout.buriedUntil === null, attack);
    expect(scorpion.health).toBe(scorpion.fullHealth);
    expect(apart(hero, scorpion)).toBeLessThan(1);
  });

  it('who is a person yields and runs, and nobody has been killed', () => {
    const { game, hero, add } = arena();
    const raider = add('raider', 1, 0, { health: 1 });
    expect(attackOnce(game, 60).events).toContainEqual({ type: 'yielded', actor: raider.id });
    expect(apart(hero, raider)).toBeGreaterThan(5);
    hold(game, {}, 30);
    expect(game.state.actors).not.toContain(raider);
    expect(game.state.tally).toMatchObject({ fights: 1, personsKilled: 0 });
  });

  it.each([
    ['story', 1, 4],
    ['normal', 2, 12],
    ['hard', 3, 19],
  ])('in a pack, on %s, is one of %i who attack at once, and bites for %i', (difficulty, most, bite) => {
    const { game, hero, add } = arena(difficulty);
    const pack = [-2, -1, 0, 1, 2].map((south) => add('wolf', 2, south));
    step(game, {});
    expect(pack.filter(({ bout }) => bout.aim)).toHaveLength(most);
    expect(hitsOn(hold(game, {}, 32), hero)[0]).toBe(bite);
  });
});

it('on the story difficulty the hero cannot fall, and an unknown difficulty changes nothing', () => {
  const { game, hero, add } = arena('story');
  step(game, { difficulty: 'constructor' });
  hero.health = 2;
  add('bear', 1);
  expect(hitsOn(hold(game, {}, 150), hero).length).toBeGreaterThan(0);
  expect([hero.health, game.state.tally.defeats, game.state.combat.difficulty]).toEqual([1, 0, 'story']);
});

it('an ally fights, is only knocked down, and gets up afterwards', () => {
  const { game, hero, add } = arena();
  const bo = castMember(game, 'bo');
  game.state.company.push('bo');
  game.state.safeUntil = 1e9;
  putAt(bo, { ...hero, x: hero.x + 4 });
  Object.assign(bo, { stage: null, health: 10 });
  const bear = add('bear', 5);
  const fight = playUntil(game, () => bo.pose === 'down', idle);
  expect(fight.events).toContainEqual(expect.objectContaining({ type: 'hit', actor: bear.id, by: 'bo' }));
  hold(game, {}, 90);
  expect(bo.pose).toBe('down');
  playUntil(game, () => bear.health === 0);
  hold(game, {}, 2);
  expect(bo.health).toBe(bo.fullHealth);
  expect(bo.pose).not.toBe('down');
  expect(game.state.facts['dead bo']).toBeUndefined();
});
