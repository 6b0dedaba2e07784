import { Random } from '../../src/core/random.ts';
import { contingencies } from '../../src/director/contingencies.ts';
import { Director } from '../../src/director/director.ts';
import { menacesIn } from '../../src/director/threats.ts';
import { growWorld, readStory, startGame, writeTale } from '../../src/index.ts';
import { playtest } from '../../src/play/playtest.ts';
import { Telling } from '../director/directing.ts';
import { percentile, seeds, timed } from './measuring.ts';
import { balanced, pack, stories } from './samples.ts';

/** A tale played to a random step and broken there, by a director that has worked nothing out before. */
function timeOneRepair(seed) {
  const random = new Random(seed, 'repair');
  const telling = new Telling(writeTale({ seed }), balanced.styles);
  telling.play(random.below(telling.now.plot.steps.length));
  const menaces = menacesIn(telling.director, telling.now, telling.now.plot.places[0].id);
  if (menaces.length === 0) return [];
  const { verb, args } = random.pick(menaces).deed;
  return [timed(() => telling.do([verb, ...args.slice(1)].join(' ')))];
}

export function repairFigures() {
  const times = seeds(300).flatMap(timeOneRepair);
  const slowRepair = percentile(times, 0.95);
  const red = stories.find(({ title }) => title.includes('Riding Hood'));
  let tree = { branches: 0, depth: 0 };
  const ms = timed(() => {
    tree = contingencies(new Director(pack, red), { depth: 5, styles: balanced.styles, budget: 1_000_000 });
  });
  const rate = Math.round((1000 * tree.branches) / ms);
  return [
    {
      name: `One repair, 95th percentile of ${times.length}`,
      measured: `${slowRepair.toFixed(1)} ms`,
      target: 'at most 50 ms',
      met: slowRepair <= 50,
    },
    {
      name: 'Red Riding Hood tree, depth 5',
      measured: `${rate} branches a second (${tree.branches} in ${(ms / 1000).toFixed(1)} s)`,
      target: 'at least 500',
      met: rate >= 500 && tree.depth === 5,
    },
  ];
}

/** Odd seeds play a tale, and even ones the next shipped story. */
export function sabotagedGames() {
  const { presets } = pack.player;
  const games = seeds(500).map((seed, index) => {
    const player = presets[Math.floor(index / 10) % presets.length].name;
    const story =
      index % 2 === 0 ? readStory(writeTale({ seed, player })) : stories[(index >> 1) % stories.length];
    return playtest(startGame(story, growWorld(story, { seed, player }), { player }), 'saboteur');
  });
  const unended = games.filter(({ outcome }) => outcome !== 'ended').map(({ seed }) => seed);
  const saved = games.filter(
    ({ ending, repairs }) => ending && ending !== 'fallback' && repairs.length > 0,
  ).length;
  const tiers = [1, 2, 3, 4].map(
    (wanted) => games.flatMap(({ repairs }) => repairs).filter(({ tier }) => tier === wanted).length,
  );
  return [
    {
      name: 'Sabotaged games that end',
      measured: `${500 - unended.length} of 500${unended.length > 0 ? ` (not seeds ${unended.join(', ')})` : ''}`,
      target: 'all',
      met: unended.length === 0,
    },
    {
      name: 'Sabotaged games repaired to an author’s outcome',
      measured: `${saved} of 500 (repairs by tier: ${tiers.join(', ')})`,
      target: 'at least 90%',
      met: saved >= 450,
    },
  ];
}
