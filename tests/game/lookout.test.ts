import { describe, expect, it, vi } from 'vitest';
import { centreOf } from '../../src/core/grid.ts';
import { Director } from '../../src/director/director.ts';
import { lookAhead } from '../../src/director/foresight.ts';
import { Lookout } from '../../src/game/play/lookout.ts';
import { putAt } from '../../src/play/actors.ts';
import { directorOf, heroOf } from '../../src/play/game.ts';
import { options } from '../../src/play/options.ts';
import { step } from '../../src/play/step.ts';
import { OUTDOORS } from '../../src/world/world.ts';
import { hold, newGame } from '../play/games.ts';

const STORY = 'given: has(Wren, vase)\ntalk(Wren, Maud, village)\ngive(Wren, Bram, vase, forest)';

const settled = () => new Promise((resolve) => setTimeout(resolve));

/** As in the worker, it has a director of its own, and only copies cross. */
function seerFor({ pack, story }) {
  const director = new Director(pack, structuredClone(story));
  return vi.fn(async (situation, place) =>
    structuredClone(lookAhead(director, structuredClone(situation), place)),
  );
}

function gameOn(kind) {
  const game = newGame(STORY);
  const { regionOf, graph, areas } = game.world;
  const tile = regionOf.findIndex((region) => graph.regions[region]?.kind === kind);
  putAt(heroOf(game), { area: OUTDOORS, ...centreOf(areas[OUTDOORS], tile) });
  hold(game, {}, 1);
  expect(graph.regions[game.state.region].kind).toBe(kind);
  return game;
}

/** Says whether the repair had to be worked out on the spot. */
function breakTheVase(game) {
  const patching = vi.spyOn(directorOf(game), 'rememberedPatch');
  step(game, { choose: options(game).find(({ verb }) => verb === 'smash').id });
  expect(game.state.turns).toHaveLength(1);
  return patching.mock.calls.length > 0;
}

describe('the lookout', () => {
  it.each(['island', 'bridge'])(
    'has the verdict on a deed ready on any %s, and changes nothing',
    async (kind) => {
      const [watched, unwatched] = [gameOn(kind), gameOn(kind)];
      new Lookout(watched, seerFor(watched)).watch();
      await settled();
      expect(watched.state).toEqual(unwatched.state);

      expect([breakTheVase(watched), breakTheVase(unwatched)]).toEqual([false, true]);
      expect(watched.state).toEqual(unwatched.state);
    },
  );

  it('asks once for each situation, and once more for all that changed while it waited', async () => {
    const game = gameOn('island');
    const seer = seerFor(game);
    const lookout = new Lookout(game, seer);
    lookout.watch();
    game.state.region = (game.state.region + 1) % game.world.graph.regions.length;
    lookout.watch();
    breakTheVase(game);
    lookout.watch();
    expect(seer).toHaveBeenCalledTimes(1);

    await settled();
    lookout.watch();
    expect(seer).toHaveBeenCalledTimes(2);
    expect(seer.mock.lastCall[0].facts).toEqual(game.state.facts);
  });

  it('leaves the game playable when the worker fails', async () => {
    const game = gameOn('island');
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    new Lookout(game, () => Promise.reject(new Error('No worker'))).watch();
    await settled();
    expect(warn).toHaveBeenCalledOnce();
    expect(breakTheVase(game)).toBe(true);
  });
});
