import { expect, test } from 'vitest';
import { tileAt } from '../../src/core/grid.ts';
import { Terrain } from '../../src/world/terrain.ts';
import { build, crossGraph, storyOf } from './worlds.ts';

const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [across, down]));

test('an avenue follows the road, and leaves a verge to step on to', () => {
  const story = storyOf('environment of here: ruins', 'talk(pilgrim, guide, here)');
  const [outdoors] = build(story, crossGraph(story, 'ruins', [{ x: 1, y: 0 }]), 'avenue').areas;
  // Among ruins, only avenues plant cypresses.
  const trees = outdoors.props.filter(({ kind }) => kind === 'cypress');
  expect(trees.length).toBeGreaterThan(0);
  for (const { x, y } of trees) {
    const hasRoadAt = (reach: number): boolean =>
      AROUND.some(
        ([across, down]) =>
          outdoors.terrain[tileAt(outdoors, x + across * reach, y - 0.5 + down * reach)] === Terrain.road,
      );
    expect(hasRoadAt(1)).toBe(false);
    expect(hasRoadAt(2) || hasRoadAt(3)).toBe(true);
  }
});
