import { describe, expect, it } from 'vitest';
import { apart } from '../../src/play/actors.ts';
import { playtest } from '../../src/play/playtest.ts';
import { copyOf, newGame } from './games.ts';

const opening = newGame('talk(Ada, Bram, village)\ntalk(Ada, Cass, town)', { combat: 0.7, travel: 0.3 });

describe('the fighter', () => {
  it('beats more foes than the runner, and is learned to be a fighter', () => {
    const [fighter, runner] = ['fighter', 'runner'].map((bot) => playtest(copyOf(opening), bot));
    expect(fighter).toMatchObject({ outcome: 'ended', style: 'fighter' });
    expect(fighter.fights).toBeGreaterThan(runner.fights);
  });
});

describe('the completionist', () => {
  const game = copyOf(opening);
  const shared = [];

  it('opens every chest, finishes every set piece and does favours before the tale ends', () => {
    const { outcome } = playtest(game, 'completionist', 1, ({ state }) => {
      if (state.tick % 300 !== 0) return;
      const guests = state.actors
        .filter(({ visiting }) => visiting)
        .flatMap(({ routine }) => routine.errand ?? []);
      shared.push(...guests.map((spot) => guests.filter((other) => apart(spot, other) === 0).length > 1));
    });
    expect(outcome).toBe('ended');
    expect(game.state.opened).toHaveLength(game.world.treasures.length);
    expect(game.state.discoveries.pieces.filter(({ done }) => !done)).toEqual([]);
    expect(game.state.quests.filter((quest) => quest.outcome).length).toBeGreaterThanOrEqual(3);
  });

  it('never finds two visitors lodged on one tile', () => {
    expect(new Set(shared)).toEqual(new Set([false]));
  });
});
