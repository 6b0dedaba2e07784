import { describe, expect, it } from 'vitest';
import { flood, tileAt } from '../../src/core/grid.ts';
import { Random } from '../../src/core/random.ts';
import { loadLand } from '../../src/pack/land.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { buildWorld } from '../../src/world/build.ts';
import { solveBlocks } from '../../src/world/setpieces/blocks.ts';
import { devisePuzzle } from '../../src/world/setpieces/devise.ts';
import { hintsFor, solveOrder } from '../../src/world/setpieces/order.ts';
import { entryOf } from '../../src/world/setpieces/piece.ts';
import { pressed, solvePlates } from '../../src/world/setpieces/plates.ts';
import { partsOf } from '../../src/world/setpieces/raise.ts';
import { neighboursOf, solveTrail } from '../../src/world/setpieces/trail.ts';
import { build, crossGraph, land, randomGraph, storyOf, tileOf } from './worlds.ts';

const { kinds } = land.setPieces;
const SEEDS = Array.from({ length: 25 }, (_, seed) => String(seed));

function puzzlesOf(name) {
  const parts = partsOf(land.prefabs.get(kinds[name].plans[0]), 0, 0);
  const puzzles = SEEDS.map((seed) => devisePuzzle(kinds[name], parts, new Random(seed)));
  expect(new Set(puzzles.map((puzzle) => JSON.stringify(puzzle))).size).toBeGreaterThan(15);
  return puzzles;
}

describe('generated puzzles', () => {
  it('have plates that are all lit after three presses or more', () => {
    for (const puzzle of puzzlesOf('plates')) {
      const presses = solvePlates(puzzle, puzzle.start);
      expect(presses.length).toBeGreaterThanOrEqual(3);
      expect(presses.reduce((lit, plate) => pressed(puzzle, lit, plate), puzzle.start)).toHaveLength(9);
    }
  });

  it('have a trail that covers 17 tiles once each', () => {
    for (const puzzle of puzzlesOf('trail')) {
      const trail = solveTrail(puzzle);
      expect(trail).toHaveLength(17);
      expect(new Set([...trail, ...puzzle.walls]).size).toBe(20);
      for (const [place, cell] of trail.slice(1).entries())
        expect(neighboursOf(puzzle, trail[place])).toContain(cell);
    }
  });

  it('have blocks that reach their marks in seven pushes or more', () => {
    for (const puzzle of puzzlesOf('blocks')) {
      const pushes = solveBlocks(puzzle, puzzle.start, entryOf(puzzle));
      const end = pushes.reduce(
        (blocks, { block, to }) => blocks.with(blocks.indexOf(block), to),
        puzzle.start,
      );
      expect(pushes.length).toBeGreaterThanOrEqual(7);
      expect(end.toSorted()).toEqual(puzzle.goal.toSorted());
    }
  });

  it('know that a block in a corner is lost', () => {
    const board = { left: 0, top: 0, width: 3, height: 3, walls: [], goal: [1] };
    expect(solveBlocks(board, [4], 7)).toEqual([{ from: 7, block: 4, to: 1 }]);
    expect(solveBlocks(board, [0], 7)).toBeNull();
  });

  it('have an inscription that allows one order only', () => {
    for (const { goal } of puzzlesOf('braziers'))
      expect(solveOrder(4, hintsFor(goal, new Random(String(goal))))).toEqual([goal]);
  });
});

describe('the set pieces of a world', () => {
  const story = storyOf('talk(knight, mayor, village)');
  const world = build(story, randomGraph(story, 16, '1'));
  const { regions, links } = world.graph;
  const bridges = [...regions.keys()].filter((region) => regions[region].kind === 'bridge');

  it('end every side path', () => {
    const ends = bridges.filter(
      (region) => links.filter((link) => link.includes(regions[region].id)).length === 1,
    );
    expect(ends.length).toBeGreaterThan(2);
    expect(world.setPieces.filter(({ isRemote }) => isRemote).map(({ region }) => region)).toEqual(ends);
  });

  it('suit their environments, and repeat no kind while one that suits is unused', () => {
    const used = [];
    for (const { kind, region } of world.setPieces) {
      const suited = Object.keys(kinds).filter(
        (name) => kinds[name].environments?.includes(regions[region].environment) ?? true,
      );
      expect(suited).toContain(kind);
      if (used.includes(kind)) expect(used).toEqual(expect.arrayContaining(suited));
      used.push(kind);
    }
  });

  it('are in the way of nothing else', () => {
    const [outdoors] = world.areas;
    const shut = outdoors.solid.slice();
    for (const { bounds } of world.setPieces) {
      for (let row = 0; row < bounds.height; row++) {
        const first = tileAt(outdoors, bounds.left, bounds.top + row);
        shut.fill(1, first, first + bounds.width);
      }
    }
    const steps = flood(outdoors, [tileOf(world, world.start)], (tile) => !shut[tile]);
    const spots = [...world.treasures, ...world.locals]
      .map(({ spot }) => spot)
      .concat(world.stages.map(({ centre }) => centre));
    expect(spots.filter((spot) => spot.area === 0 && steps[tileOf(world, spot)] < 0)).toEqual([]);
  });

  it('follow the play styles, and hold no fight for a player who wants none', () => {
    const kindsFor = (style, combat) => {
      const styles = {
        fighter: 0,
        'method-actor': 0,
        storyteller: 0,
        tactician: 0,
        'power-gamer': 0,
        [style]: 1,
      };
      const preferences = { travel: 0, exploration: 0, combat, treasure: 0 };
      const { setPieces } = buildWorld(story, crossGraph(story, 'forest'), land, {
        seed: '1',
        preferences,
        styles,
      });
      return setPieces.map(({ kind }) => kinds[kind]);
    };
    const offered = (dealt, style) => dealt.reduce((total, { styles }) => total + (styles[style] ?? 0), 0);
    const [forFighter, forTactician] = [kindsFor('fighter', 1), kindsFor('tactician', 1)];
    expect(offered(forFighter, 'fighter')).toBeGreaterThan(offered(forTactician, 'fighter') + 1);
    expect(offered(forTactician, 'tactician')).toBeGreaterThan(offered(forFighter, 'tactician') + 1);
    expect(kindsFor('fighter', 0).filter(({ mechanism }) => ['fight', 'camp'].includes(mechanism))).toEqual(
      [],
    );
  });
});

it('refuses a kind whose plan lacks a part, at its line', () => {
  const { name, text } = shippedFiles['world/set-pieces.yaml'];
  const faulty = { name, text: text.replace('[plate-court]', '[wisp-ring]') };
  const line = text.split('\n').findIndex((each) => each.includes('[plate-court]')) + 1;
  expect(() => loadLand({ ...shippedFiles, 'world/set-pieces.yaml': faulty })).toThrow(
    new RegExp(`set-pieces.yaml:${line}:.*at least 9 of the part "cell"`),
  );
});
