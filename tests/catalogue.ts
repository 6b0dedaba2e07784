import { growWorld, readStory, startGame } from '../src/index.ts';
import { filesIn } from '../src/pack/files.ts';
import { shippedPack } from '../src/pack/pack.ts';
import { shippedFiles } from '../src/pack/shipped.ts';
import { playtest } from '../src/play/playtest.ts';
import { hashWorld } from './world/hash.ts';

const LABEL = 9;

/** Islands in capitals, bridges in lower case, links as lines. */
function chart({ regions, links }) {
  const span = (axis) => {
    const values = regions.map(({ cell }) => cell[axis]);
    return Array.from(
      { length: Math.max(...values) - Math.min(...values) + 1 },
      (_, index) => Math.min(...values) + index,
    );
  };
  const at = (x, y) => regions.find(({ cell }) => cell.x === x && cell.y === y);
  const linked = (one, other) => links.some((link) => link.includes(one?.id) && link.includes(other?.id));
  return span('y').flatMap((y) => {
    const labels = span('x').map((x) => {
      const region = at(x, y);
      const label = region?.place?.toUpperCase() ?? region?.environment ?? '';
      return label.slice(0, LABEL).padEnd(LABEL + 2, linked(region, at(x + 1, y)) ? '-' : ' ');
    });
    const uprights = span('x').map((x) => (linked(at(x, y), at(x, y + 1)) ? ' |' : '').padEnd(LABEL + 2));
    return [labels.join('').trimEnd(), uprights.join('').trimEnd()];
  });
}

function entry(story, seed, player) {
  const world = growWorld(story, { seed, player });
  const { width, height } = world.areas[0];
  const game = playtest(startGame(story, world, { player }), 'runner');
  return [
    `== ${story.title}, seed ${seed}, ${player}`,
    `${width} x ${height} tiles, ${world.enemies.length} enemies, ${world.treasures.length} chests, ${world.locals.length} locals; fitness ${world.graph.fitness.total.toFixed(3)}; world ${hashWorld(world)}`,
    `runner: ${game.outcome} after ${game.ticks} ticks and ${game.fights} fights; game ${game.hash}`,
    '',
    ...chart(world.graph),
  ].join('\n');
}

/** The text of catalogue.txt. It runs in Node and, bundled, in a browser. */
export function catalogue() {
  const stories = filesIn(shippedFiles, 'stories').map(({ name, text }) => readStory(text, name));
  const { presets } = shippedPack().player;
  const entries = Array.from({ length: 12 }, (_, index) =>
    entry(
      stories[Math.floor(index / 2) % stories.length],
      String(index + 1),
      presets[index % presets.length].name,
    ),
  );
  return entries.join('\n');
}
