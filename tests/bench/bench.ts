// npm run bench [-- GROUP...]: measures the figures of docs/measurements.md, and exits 1 if one misses its target.
import { evolutionFigures } from './evolution.ts';
import { finishedGames } from './games.ts';
import { preferenceFigures } from './preferences.ts';
import { speedFigures } from './speed.ts';

const GROUPS = {
  speed: speedFigures,
  evolution: evolutionFigures,
  preferences: preferenceFigures,
  games: finishedGames,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
for (const group of chosen) {
  if (!Object.hasOwn(GROUPS, group)) throw new Error(`The groups are ${Object.keys(GROUPS).join(', ')}.`);
  for (const { name, measured, target, met } of GROUPS[group]()) {
    console.log(`${met ? 'met   ' : 'MISSED'}  ${name}: ${measured} (target: ${target})`);
    if (!met) process.exitCode = 1;
  }
}
