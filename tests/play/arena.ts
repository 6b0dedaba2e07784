import { Random } from '../../src/core/random.ts';
import { step } from '../../src/index.ts';
import { makeEnemy } from '../../src/play/actors.ts';
import { heroOf } from '../../src/play/game.ts';
import { hold, newGame } from './games.ts';

let meadow = null;

/** A hero on open ground, with Bo far away. Each is a copy of one game, since growing a world is slow. */
export function arena(difficulty = 'normal') {
  if (!meadow) {
    meadow = newGame('look of Bo: sword\ntalk(Ana, Bo, meadow)');
    hold(meadow, {}, 1);
    const hero = heroOf(meadow);
    const area = meadow.world.areas[hero.area];
    area.solid.fill(0);
    Object.assign(hero, { x: area.left + area.width / 2, y: area.top + area.height / 2 });
    meadow.state.actors = meadow.state.actors.filter(({ role }) => role === 'hero' || role === 'cast');
    meadow.state.calmUntil = 1e9;
  }
  const game = { ...meadow, state: structuredClone(meadow.state) };
  step(game, { difficulty });
  const hero = heroOf(game);
  /** Puts a roused foe some tiles east and south of the hero. */
  const add = (creature, east, south = 0, more = {}) => {
    const id = `enemy#test${game.state.actors.length}`;
    const spot = { area: hero.area, x: hero.x + east, y: hero.y + south };
    const foe = { ...makeEnemy(game.pack, id, creature, spot, new Random(id)), roused: true, ...more };
    game.state.actors.push(foe);
    return foe;
  };
  return { game, hero, add };
}

/** For a foe that only stands there. */
export const STILL = { pose: 'gesturing', poseLeft: 1e6 };
