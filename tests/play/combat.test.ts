import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { step } from '../../src/index.ts';
import { apart, face, makeEnemy, putAt } from '../../src/play/actors.ts';
import { hasRoom } from '../../src/play/footing.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { spotBeside } from '../../src/play/routes.ts';
import { hold, newGame, playUntil } from './games.ts';

function facing(creature) {
  const game = newGame('talk(Ana, Bo, meadow)');
  hold(game, {}, 1);
  const hero = heroOf(game);
  const foe = makeEnemy(game.pack, 'enemy#test', creature, spotBeside(game, hero, hero), new Random('foe'));
  face(foe, hero);
  game.state.actors.push(foe);
  return { game, hero, foe };
}

const standStill = (game) => (game.state.speech.length > 0 ? { interact: true } : {});

describe('a fight', () => {
  it('is won by striking, and pays', () => {
    const { game, foe } = facing('wolf');
    playUntil(game, () => foe.health === 0);
    expect(game.state.actors).not.toContain(foe);
    expect(game.state.tally.fights).toBe(1);
    expect(game.state.coins).toBe(game.pack.creatures.wolf.coins);
  });

  it('shows each blow before it lands, so that stepping away avoids it', () => {
    const { game, hero, foe } = facing('skeleton');
    // No bush may be in the way of the step back.
    game.world.areas[hero.area].solid.fill(0);
    playUntil(game, () => foe.pose === 'winding-up', standStill);
    playUntil(
      game,
      () => foe.pose === 'striking',
      () => ({ move: foe.facing }),
    );
    expect(hero.health).toBe(hero.fullHealth);
    playUntil(game, () => hero.health < hero.fullHealth, standStill);
    expect(hero.health).toBe(hero.fullHealth - game.pack.attacks.slash.damage);
  });

  it('stops while someone speaks', () => {
    const { game } = facing('wolf');
    game.state.speech.push({ speaker: null, text: 'Hush.', mood: 'calm' });
    const before = structuredClone(game.state);
    for (let tick = 0; tick < 100; tick++) step(game, { attack: true });
    expect(game.state).toEqual(before);
  });

  it('when lost, costs coins and can be fought again', () => {
    const game = newGame('kill(Ana, Cy, mountain)');
    game.state.coins = 20;
    playUntil(game, () => game.state.scene?.foes.length > 0);
    playUntil(game, () => game.state.tally.defeats === 1, standStill);
    expect(game.state.coins).toBe(15);
    expect(game.state.scene).toBeNull();
    expect(castMember(game, 'cy').hostile).toBe(false);
    playUntil(game);
    expect(game.state.facts['dead cy']).toBe(true);
  });

  it('when fled, is called off and can be fought again', () => {
    const game = newGame('defend(Ana, village)\ntalk(Ana, Bo, coast)');
    playUntil(game, () => game.state.scene?.foes.length > 0);
    putAt(heroOf(game), castMember(game, 'bo').home);
    expect(hold(game, {}, 5).heard[0].text).toMatch(/breaks away|appointment elsewhere/);
    expect(game.state.actors.filter(({ id }) => id.startsWith('wave#'))).toEqual([]);
    playUntil(game);
    expect(game.state.done).toEqual([1, 2]);
  });
});

describe('walking', () => {
  it('never ends in anything solid, whatever the player presses', () => {
    const game = newGame('talk(Ana, Bo, palace)\ntalk(Ana, Cy, swamp)', { combat: 1 });
    const hero = heroOf(game);
    const random = new Random('mashing');
    let farthest = 0;
    for (let burst = 0; burst < 400; burst++) {
      hold(
        game,
        { move: { x: random.whole(-9, 9), y: random.whole(-9, 9) }, attack: random.chance(0.2) },
        20,
      );
      const stuck = game.state.actors.filter(({ area, x, y }) => !hasRoom(game, area, x, y));
      expect(stuck).toEqual([]);
      farthest = Math.max(farthest, apart(hero, game.world.start));
    }
    expect(farthest).toBeGreaterThan(15);
  });

  it('opens a chest once', () => {
    const game = newGame('talk(Ana, Bo, meadow)\ntalk(Ana, Cy, ruins)', { treasure: 1 });
    const [chest] = game.world.treasures;
    putAt(heroOf(game), chest.spot);
    hold(game, { interact: true }, 5);
    expect(game.state.opened).toEqual([0]);
    expect(game.state.coins).toBe(chest.coins);
  });
});
