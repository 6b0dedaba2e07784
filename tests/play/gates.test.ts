import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { apart, putAt } from '../../src/play/actors.ts';
import { heroOf } from '../../src/play/game.ts';
import { routeTo } from '../../src/play/routes.ts';
import { centreOfStep, hold, newGame, playUntil } from './games.ts';

describe.each(['cave', 'palace', 'ruins', 'village'])('a gate in the %s', (place) => {
  const story = `take(Ana, key, coast)\nunlock(Ana, key, ${place})\ntalk(Ana, Bo, ${place})`;

  it('keeps the player out while it is shut, however they push', () => {
    const game = newGame(story);
    const hero = heroOf(game);
    const [gate] = game.world.gates;
    const inside = centreOfStep(game, 3);
    expect(inside.area).toBe(gate.area);
    expect(routeTo(game, gate.front, inside)).toBeNull();

    const random = new Random(place);
    for (let shove = 0; shove < 40; shove++) {
      putAt(hero, gate.front);
      hold(game, { move: { x: random.between(-0.6, 0.6), y: -1 }, interact: shove % 4 === 0 }, 20);
      expect(routeTo(game, hero, gate.front), 'the hero is still outside').not.toBeNull();
    }
    expect(game.state.done).toEqual([]);
  });

  it('says what it needs', () => {
    const game = newGame(story);
    hold(game, {}, 1);
    putAt(heroOf(game), game.world.gates[0].front);
    expect(hold(game, { interact: true }, 2).heard[0].text).toMatch(/(made for|shape of|wants) the key\.$/);
  });

  it('lets the player through once it is unlocked', () => {
    const game = newGame(story);
    playUntil(game);
    expect(heroOf(game).y).toBeLessThan(game.world.gates[0].tiles.top);
    expect(apart(heroOf(game), centreOfStep(game, 3))).toBeLessThan(6);
  });
});
