import { growWorld } from '../../src/index.ts';
import { PREFERENCES } from '../../src/player/model.ts';
import { measureWorld } from '../../src/world/measures.ts';
import { seeds, spearman } from './measuring.ts';
import { balanced, saltCrown } from './samples.ts';

const LEVELS = [0, 0.25, 0.5, 0.75, 1];

export function preferenceFigures() {
  const trials = seeds(100).map((seed, index) => ({ seed, level: LEVELS[index % LEVELS.length] }));
  return PREFERENCES.map((preference) => {
    const found = trials.map(({ seed, level }) => {
      const player = { ...balanced, preferences: { ...balanced.preferences, [preference]: level } };
      return measureWorld(growWorld(saltCrown, { seed, player }), saltCrown)[preference];
    });
    const rho = spearman(
      trials.map(({ level }) => level),
      found,
    );
    return {
      name: `Rank correlation of ${preference}`,
      measured: rho.toFixed(2),
      target: 'at least 0.9',
      met: rho >= 0.9,
    };
  });
}
