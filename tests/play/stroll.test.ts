import { describe, expect, it } from 'vitest';
import { apart, putAt } from '../../src/play/actors.ts';
import { isOpenGround } from '../../src/play/footing.ts';
import { findActor, heroOf } from '../../src/play/game.ts';
import { step } from '../../src/play/step.ts';
import { Stroll } from '../../src/play/stroll.ts';
import { copyOf, newGame, playUntil } from './games.ts';

const opening = newGame('talk(Ada, Bram, village)\ntalk(Ada, Cass, forest)', { treasure: 1 });
playUntil(opening, () => opening.state.speech.length === 0);

function tap(game, { area, x, y }) {
  const stroll = new Stroll(game, { area, x, y: y - 0.5 });
  for (let command = stroll.next(); command; command = stroll.next()) step(game, command);
  return game;
}

describe('a tap', () => {
  it('on a person walks up to them and talks', () => {
    const game = copyOf(opening);
    expect(tap(game, findActor(game, 'bram')).state.scene.step.id).toBe(1);
  });

  it('on a door goes in', () => {
    const { at, to } = opening.world.doors.find(
      (door) => door.at.area === 0 && apart(door.at, heroOf(opening)) < 20,
    );
    expect(heroOf(tap(copyOf(opening), at)).area).toBe(to.area);
  });

  it('on a chest opens it', () => {
    const game = copyOf(opening);
    game.state.actors = game.state.actors.filter(({ hostile }) => !hostile);
    const { spot } = game.world.treasures[0];
    const ways = [
      [3, 0],
      [-3, 0],
      [0, 3],
      [0, -3],
    ].map(([x, y]) => ({ ...spot, x: spot.x + x, y: spot.y + y }));
    putAt(
      heroOf(game),
      ways.find(({ area, x, y }) => isOpenGround(game, area, x, y)),
    );
    expect(tap(game, spot).state.opened).toEqual([0]);
  });

  it('on the open sea does nothing', () => {
    const { left, top } = opening.world.areas[0];
    expect(tap(copyOf(opening), { area: 0, x: left + 3, y: top + 3 }).state.tick).toBe(opening.state.tick);
  });
});
