import { Map as Maps, RNG } from 'rot-js';
import { sum } from '../../src/core/maths.ts';
import { buildWorld, tileGraph } from '../../src/world/build.ts';
import { evolve } from '../../src/world/evolution/evolve.ts';
import { briefFor } from '../../src/world/grow.ts';
import { CELL } from '../../src/world/tiling/layout.ts';
import { seeds } from './measuring.ts';
import { balanced, pack, stories } from './samples.ts';

const WARM_UP = 5;
const WORLDS = 12;
const GENERATIONS = 4;
const MOST_SHARE = 0.5;

/** In microseconds of the process's own time, which other work on the machine does not swell. */
function cpuTimed(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** As rot-js's manual makes one. */
function cellularMap(width, height) {
  const map = new Maps.Cellular(width, height);
  map.randomize(0.5);
  for (let generation = 0; generation < GENERATIONS; generation++) map.create();
  map.connect(null, 0);
}

/** One world's tiles, and what each way of making that many takes. */
function trial(seed, index) {
  const story = stories[index % stories.length];
  const graph = evolve(briefFor(story, pack, { seed, player: balanced }), seed);
  const order = [story, graph, pack.land, { seed, ...balanced }] as const;
  const { sheet, likeness } = tileGraph(...order).works.country;
  const tiles = sheet.width * sheet.height;
  RNG.setSeed(Number(seed));
  return {
    tiles,
    landTiles: likeness.filter((plot) => plot >= 0).length,
    tiling: cpuTimed(() => tileGraph(...order)),
    building: cpuTimed(() => buildWorld(...order)),
    // `connect` costs more a tile the larger the map, so small maps show rot-js at its best.
    smallMaps: cpuTimed(() => {
      for (let made = 0; made < tiles; made += CELL * CELL) cellularMap(CELL, CELL);
    }),
    oneMap: index < WARM_UP ? 0 : cpuTimed(() => cellularMap(sheet.width, sheet.height)),
  };
}

export function tilingFigures() {
  const trials = seeds(WARM_UP + WORLDS)
    .map(trial)
    .slice(WARM_UP);
  const total = (key) => sum(trials.map((each) => each[key]));
  const compared = (name, ourTime, ourTiles, theirTime) => {
    const [ours, theirs] = [total(ourTime) / total(ourTiles), total(theirTime) / total('tiles')];
    return {
      name,
      measured: `${(ours / theirs).toFixed(3)} times (${ours.toFixed(2)} against ${theirs.toFixed(2)} µs)`,
      target: `at most ${MOST_SHARE} times`,
      met: ours <= MOST_SHARE * theirs,
    };
  };
  const asBackground = (figure) => ({ ...figure, target: 'none', met: true });
  const small = `rot-js on maps of ${CELL} by ${CELL}`;
  return [
    compared('Tiling, a map tile, against rot-js at the same size', 'tiling', 'tiles', 'oneMap'),
    compared('Tiling, a land tile, against the same', 'tiling', 'landTiles', 'oneMap'),
    compared('Tiling and placement, a map tile, against the same', 'building', 'tiles', 'oneMap'),
    compared('Tiling and placement, a land tile, against the same', 'building', 'landTiles', 'oneMap'),
    asBackground(compared(`Tiling, a map tile, against ${small}`, 'tiling', 'tiles', 'smallMaps')),
    asBackground(compared(`Tiling, a land tile, against ${small}`, 'tiling', 'landTiles', 'smallMaps')),
  ];
}
