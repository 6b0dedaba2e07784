import { describe, expect, it } from 'vitest';
import { readSave, step, writeSave } from '../../src/index.ts';
import { apart, putAt, spotOf } from '../../src/play/actors.ts';
import { isUnseen } from '../../src/play/condition.ts';
import { doorAt } from '../../src/play/footing.ts';
import { heroOf } from '../../src/play/game.ts';
import { placeIdOf } from '../../src/play/places.ts';
import { handBack, hasReachedErrand, sendOnErrand } from '../../src/play/routine/errands.ts';
import { hasArrived, keepRoutines } from '../../src/play/routine/keeping.ts';
import { settlementsOf } from '../../src/play/routine/settlements.ts';
import { chat } from '../../src/play/talk/chatting.ts';
import { dayAt, hourAt, TICKS_PER_DAY, TICKS_PER_HOUR } from '../../src/story/clock.ts';
import { regionAt } from '../../src/world/world.ts';
import { hold, newGame } from './games.ts';

const STORY = 'talk(Ana, Bo, village)\ntalk(Ana, Cy, town)';
const saves = new Map();

/** A game with the hero idle in the village, and everyone where the hour puts them. */
function village(hour, seed = '1') {
  if (!saves.has(seed)) saves.set(seed, writeSave(newGame(STORY, { seed })));
  const game = readSave(saves.get(seed));
  game.state.speech = [];
  // Their visits and quarrels are tested with the society.
  for (const person of game.state.society.people) if (person.control === 'free') person.control = 'plot';
  game.state.actors = game.state.actors.filter(({ role }) => role !== 'enemy');
  game.state.tick = ((hour + 17) % 24) * TICKS_PER_HOUR;
  keepRoutines(game, { atOnce: true });
  const placeOf = (spot) => game.world.graph.regions[regionAt(game.world, spot)]?.place;
  const localOf = ({ id }) => game.world.locals[id.split('#')[1]];
  const locals = game.state.actors.filter(({ role }) => role === 'local');
  const people = locals.filter((actor) => placeOf(localOf(actor).spot) === 'village');
  const the = (trade) => people.find((actor) => localOf(actor).trade === trade);
  return { game, locals, people, the, placeOf };
}

const doing = ({ routine }) => routine.chore?.activity;
const isBeside = (game, actor, kind) =>
  game.world.areas[actor.area].props.some(
    (prop) => prop.kind === kind && apart(actor, { ...prop, area: actor.area }) < 2,
  );
const standBy = (game, actor) => putAt(heroOf(game), { ...actor, y: actor.y + 0.1 });

/** All that someone has to say over many talks. */
function chatsWith(game, local) {
  for (let talk = 0; talk < 30; talk++) chat(game, local);
  return game.state.speech.map(({ text }) => text);
}

describe('the clock', () => {
  it('opens on the first morning, and turns the day at midnight', () => {
    expect([hourAt(0), dayAt(0), hourAt(TICKS_PER_DAY)]).toEqual([7, 1, 7]);
    const midnight = 17 * TICKS_PER_HOUR;
    expect([dayAt(midnight - 1), dayAt(midnight), hourAt(midnight)]).toEqual([1, 2, 0]);
  });
});

describe.each(['1', '2', '3'])('a village day, seed %s', (seed) => {
  it('has each trade at its own workplace in working hours', () => {
    const { game, the } = village(9, seed);
    expect(['smith', 'grocer', 'farmer'].map(the).map(doing)).toEqual(['hammer', 'keep-stall', 'hoe']);
    expect(isBeside(game, the('smith'), 'anvil')).toBe(true);
    expect(isBeside(game, the('grocer'), 'stall')).toBe(true);
  });

  it('leaves only the watch out at night', () => {
    const { game, people, the } = village(1, seed);
    expect(people.filter(({ id, area }) => area === 0 && !isUnseen(game, id))).toEqual([the('night watch')]);
  });

  it('never gives two people one place to stand', () => {
    for (let hour = 0; hour < 24; hour++) {
      const spots = village(hour, seed)
        .locals.filter(({ routine }) => routine.chore && !routine.isHidden)
        .map(({ area, x, y }) => `${area} ${x} ${y}`);
      expect(new Set(spots).size).toBe(spots.length);
    }
  });

  it('is walked in view, and comes to the same as it does out of view', () => {
    const [near, far] = [village(7, seed), village(7, seed)];
    putAt(heroOf(far.game), far.game.world.stages[far.game.world.stageOfStep[1]].marks[5]);
    const chores = ({ people }) => people.map(({ routine, home }) => [routine.chore, home]);
    const poses = { near: new Set(), far: new Set() };
    let longestStride = 0;
    for (let tick = 1; tick <= TICKS_PER_DAY; tick++) {
      const inView = near.people.filter((actor) => apart(actor, heroOf(near.game)) < 15);
      const before = inView.map(spotOf);
      for (const { game } of [near, far]) step(game, {});
      const strides = inView.map((actor, index) => {
        const { area, x, y } = before[index];
        return apart(actor, actor.area === area ? before[index] : doorAt(near.game, area, x, y).to);
      });
      longestStride = Math.max(longestStride, ...strides);
      for (const { pose } of near.people) poses.near.add(pose);
      for (const actor of far.people) if (apart(actor, heroOf(far.game)) > 60) poses.far.add(actor.pose);
      if (tick % TICKS_PER_HOUR === TICKS_PER_HOUR - 1) expect(chores(far)).toEqual(chores(near));
    }
    expect(longestStride).toBeLessThan(0.75);
    expect([...poses.near]).toEqual(expect.arrayContaining(['walking', 'gesturing', 'kneeling']));
    expect(poses.far).not.toContain('walking');
  });
});

describe('a local', () => {
  it('does not work at what another owns', () => {
    const { game, the } = village(9);
    const smith = Number(the('smith').id.split('#')[1]);
    game.world.locals.push({ ...game.world.locals[smith], spot: the('grocer').home });
    const twinned = { ...game, world: { ...game.world } };
    const ownsForge = ({ owns }) => [...owns].some(({ tags }) => tags.includes('forge'));
    const owners = settlementsOf(twinned)[smith].residents.filter(ownsForge);
    expect(owners.map(({ local }) => local)).toEqual([smith]);
  });

  it('passes the time with another at the well', () => {
    const hours = [8, 9, 10, 11, 12, 13].map((hour) => village(hour));
    const meets = (actor) => doing(actor) === 'meet-at-the-well' && actor.routine.chore.companion !== null;
    const { game, people } = hours.find((each) => each.people.some(meets));
    const pair = people.filter(meets).map(({ id }) => id);
    const barks = hold(game, {}, TICKS_PER_HOUR - 1).events.filter(
      ({ type, actor }) => type === 'bark' && pair.includes(actor),
    );
    expect(new Set(barks.slice(0, 2).map(({ actor }) => actor))).toEqual(new Set(pair));
  });

  it('says what they are doing', () => {
    const { game, the } = village(9);
    standBy(game, the('smith'));
    const { says } = game.pack.routines.activities.hammer;
    expect(chatsWith(game, the('smith'))).toEqual(expect.arrayContaining(says));
  });

  it('walks home at night, and can be found in a bed of their own', () => {
    const { game, the, people } = village(20);
    const smith = the('smith');
    standBy(game, smith);
    hold(game, {}, 3 * TICKS_PER_HOUR);
    const { house } = game.world.areas[smith.area];
    expect(game.world.areas[0].props).toContainEqual(expect.objectContaining({ kind: 'smithy', ...house }));
    expect(isBeside(game, smith, 'quilt')).toBe(true);
    expect(people.filter((other) => other.area > 0 && apart(other, smith) < 1)).toEqual([smith]);
    standBy(game, smith);
    step(game, { interact: true });
    expect(game.state.speech[0].speaker).toBe(smith.id);
  });

  it('can be neither spoken to nor struck while sheltering', () => {
    const { game, the } = village(1);
    game.pack = { ...game.pack, routines: structuredClone(game.pack.routines) };
    game.pack.routines.activities.sleep.within = undefined;
    game.state.tick += TICKS_PER_HOUR;
    keepRoutines(game, { atOnce: true });
    standBy(game, the('smith'));
    step(game, { interact: true });
    expect(game.state.speech).toEqual([]);
    expect(hold(game, { attack: true }, 30).events.filter(({ type }) => type === 'hit')).toEqual([]);
  });

  it('breaks off when struck, and goes back to work', () => {
    const { game, the } = village(7);
    const grocer = the('grocer');
    const stall = spotOf(grocer);
    standBy(game, grocer);
    step(game, { attack: true });
    hold(game, {}, 90);
    expect(grocer.reaction).not.toBeNull();
    expect(apart(grocer, stall)).toBeGreaterThan(1);
    putAt(heroOf(game), game.world.start);
    hold(game, {}, 2 * TICKS_PER_HOUR);
    expect(grocer).toMatchObject({ reaction: null, ...stall });
  });

  it('gets out of bed for an errand, and goes back when handed back', () => {
    const { game, the } = village(0);
    const [smith, meeting] = [the('smith'), game.world.stages[game.world.stageOfStep[0]].marks[6]];
    expect(sendOnErrand(game, smith, meeting)).toBe(true);
    expect([isUnseen(game, smith.id), hasReachedErrand(smith)]).toEqual([false, false]);
    hold(game, {}, 2 * TICKS_PER_HOUR);
    expect(hasReachedErrand(smith)).toBe(true);
    expect(spotOf(smith)).toEqual(meeting);
    handBack(smith);
    hold(game, {}, 2 * TICKS_PER_HOUR);
    expect(isBeside(game, smith, 'quilt')).toBe(true);
  });

  it('carries on from a save exactly', () => {
    const { game } = village(11);
    hold(game, {}, TICKS_PER_HOUR + 100);
    const resumed = readSave(writeSave(game));
    expect(hold(resumed, {}, 1000).events).toEqual(hold(game, {}, 1000).events);
    expect(resumed.state).toEqual(game.state);
  });
});

describe('a place in trouble', () => {
  it('has people hiding or carrying water while it is besieged, and at work again after', () => {
    const { game, people, the } = village(8);
    game.state.facts['besieged village'] = true;
    hold(game, {}, 60);
    expect(new Set(people.map(doing))).toEqual(new Set(['fight-the-fire', 'hide', 'hold-the-post']));
    delete game.state.facts['besieged village'];
    hold(game, {}, 60);
    expect(doing(the('smith'))).toBe('hammer');
  });

  it('is left for the nearest standing settlement when destroyed, at every hour', () => {
    const { game, people, placeOf } = village(8);
    game.state.facts['destroyed village'] = true;
    hold(game, {}, 2 * TICKS_PER_HOUR);
    for (let hour = 0; hour < 24; hour++) {
      hold(game, {}, TICKS_PER_HOUR);
      expect(people.map(placeOf)).not.toContain('village');
    }
    const refugee = people.find((actor) => hasArrived(actor) && !actor.routine.isHidden);
    standBy(game, refugee);
    expect(chatsWith(game, refugee)).toContain('I am from the village. There is nothing left of it.');
  });

  it('has nobody left when there is nowhere to flee to', () => {
    const { game, people } = village(8);
    for (const region of game.world.graph.regions.keys())
      game.state.facts[`destroyed ${placeIdOf(game.world, region)}`] = true;
    hold(game, {}, 60);
    expect(people.filter(({ id }) => !isUnseen(game, id))).toEqual([]);
    expect(sendOnErrand(game, people[0], game.world.start)).toBe(false);
  });
});
