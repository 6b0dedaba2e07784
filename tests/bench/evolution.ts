import { Random } from '../../src/core/random.ts';
import { writeBrief } from '../../src/world/evolution/brief.ts';
import { evolve } from '../../src/world/evolution/evolve.ts';
import { fitnessOf } from '../../src/world/evolution/fitness.ts';
import { foundGenome } from '../../src/world/evolution/founder.ts';
import { mutate } from '../../src/world/evolution/mutations.ts';
import { seeds } from './measuring.ts';
import { balanced, pack, stories } from './samples.ts';

const SEEDS = seeds(120);
const MOST_RANDOM_MUTATIONS = 8;

/** The best of unrelated worlds. Each is mutated a few times, so that it can have all that an evolved one can. */
function randomSearch(brief, seed) {
  const random = new Random(seed, 'random search');
  const evaluations = brief.settings.population * (brief.settings.generations + 1);
  let best = 0;
  for (let count = 0; count < evaluations; count++) {
    let genome = foundGenome(brief, random);
    for (let left = random.below(MOST_RANDOM_MUTATIONS); left > 0; left--)
      genome = mutate(genome, brief, random);
    best = Math.max(best, fitnessOf(genome, brief).total);
  }
  return best;
}

export function evolutionFigures() {
  const runs = SEEDS.map((seed, index) => {
    const brief = writeBrief(
      stories[index % stories.length],
      pack.land.designer,
      pack.evolution,
      balanced.preferences,
    );
    const { fitness, regions, links } = evolve(brief, seed);
    return { wins: fitness.total > randomSearch(brief, seed), hasLoop: links.length >= regions.length };
  });
  const share = (name, key, least) => {
    const count = runs.filter((run) => run[key]).length;
    return {
      name,
      measured: `${count} of ${runs.length}`,
      target: `at least ${least}%`,
      met: (count / runs.length) * 100 >= least,
    };
  };
  return [
    share('Seeds on which evolution beats random search', 'wins', 95),
    share('Worlds with a loop', 'hasLoop', 80),
  ];
}
