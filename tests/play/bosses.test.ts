import { describe, expect, it } from 'vitest';
import { creatureFor } from '../../src/pack/creatures.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { apart, putAt } from '../../src/play/actors.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { spotBeside } from '../../src/play/routes.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { TICKS_PER_HOUR } from '../../src/story/clock.ts';
import { hold, newGame, playUntil } from './games.ts';

const idle = (game) => (game.state.speech.length > 0 ? { interact: true } : {});

let squaredUp = null;

/** A duel with the villain that has just begun. The hero carries a ring that Bo is waiting for. */
function duel() {
  if (!squaredUp) {
    squaredUp = newGame(
      'look of Cy: sword\ntake(Ana, ring, village)\nkill(Ana, Cy, village)\ngive(Ana, Bo, ring, village)',
    );
    playUntil(squaredUp, () => squaredUp.state.scene?.foes.length > 0);
  }
  const game = { ...squaredUp, state: structuredClone(squaredUp.state) };
  return { game, hero: heroOf(game), cy: castMember(game, 'cy') };
}

function lose({ game, hero }) {
  const { defeats } = game.state.tally;
  hero.health = 1;
  const before = playUntil(game, () => game.state.tally.defeats > defeats, idle);
  return [...before.heard, ...game.state.speech];
}

it.each([
  [{ body: 'dragon', weapon: 'none' }, 'brute', 'wyrm'],
  [{ body: 'human', weapon: 'staff', outfit: 'robe' }, 'conjuror', 'witch'],
  [{ body: 'human', weapon: 'sword' }, 'champion', 'knight'],
  [{ body: 'human', weapon: 'none', outfit: 'apron' }, 'commoner', 'schemer'],
])('someone who looks like %j fights as a %s, or as a villain as a %s', (look, person, boss) => {
  const { folk, villains } = shippedPack().casting;
  expect([creatureFor(folk, look), creatureFor(villains, look)]).toEqual([person, boss]);
});

it('the villain taunts at each phase and calls for help, which does not outlast them', () => {
  const { game, cy } = duel();
  expect(cy).toMatchObject({ creature: 'knight', stature: 'great', health: 540 });
  const { events } = playUntil(game, () => game.state.facts['dead cy']);
  const changes = events.flatMap((event, at) =>
    event.type === 'phase' ? [[event.phase, events[at + 1].text]] : [],
  );
  const { phases } = game.pack.creatures.knight;
  expect(changes).toEqual(phases.map(({ taunts }, index) => [index + 1, expect.toBeOneOf(taunts)]));
  expect(events.filter(({ type, actor }) => type === 'yielded' && actor.startsWith('brood#'))).toHaveLength(
    1,
  );
  expect(game.state.tally.defeats).toBe(0);
});

it('a local who sees a blow land runs from it', () => {
  const { game, hero } = duel();
  const local = game.state.actors.find(({ role, routine }) => role === 'local' && !routine.isHidden);
  playUntil(game, () => castMember(game, 'cy').bout?.aim && castMember(game, 'cy').poseLeft === 1, idle);
  putAt(local, hero);
  hold(game, {}, 60);
  expect(local.reaction?.goal).toBe('alarmed');
  expect(apart(local, hero)).toBeGreaterThan(2);
});

describe('a defeat by the villain', () => {
  it('is gloated over, costs time and a thing carried, and is chronicled', () => {
    const fight = duel();
    const { game } = fight;
    const { tick } = game.state;
    const heard = lose(fight);
    const [beating, theft, rescue] = annalsOf(game.state).slice(-3);
    expect([beating, theft].map(({ verb, args }) => [verb, ...args.slice(0, 2)].join(' '))).toEqual([
      'subdue cy ana',
      'steal cy ana',
    ]);
    expect(rescue).toMatchObject({ verb: 'heal', causes: [beating.id] });
    expect(heard.map(({ speaker }) => speaker)).toEqual(expect.arrayContaining(['cy', rescue.args[0]]));
    // No witness takes the hero to task for what was done to them.
    expect(heard.filter(({ mood }) => mood === 'afraid')).toEqual([]);
    expect(game.state.facts['has cy ring']).toBe(true);
    expect(game.state.facts['subdued ana']).toBeUndefined();
    expect(game.state.tick - tick).toBeGreaterThan(2 * TICKS_PER_HOUR);
    playUntil(game);
    expect(game.state.ending).toBe('planned');
  });

  it('is brought up by a local who saw it', () => {
    const fight = duel();
    const { game, hero } = fight;
    const locals = game.state.actors.filter(({ role, routine }) => role === 'local' && !routine.isHidden);
    for (const local of locals.slice(0, 3)) putAt(local, spotBeside(game, game.state.haven, hero));
    game.state.calmUntil = 1e9;
    lose(fight);
    game.state.calmUntil = 1e9;
    const barks = hold(game, {}, 240).events.flatMap(({ text }) => text ?? []);
    expect(barks).toContainEqual(
      expect.stringMatching(/carry you|ditch|the head|thrashing|another try|laughing/),
    );
  });
});
