// npm run bench [-- GROUP... --tasks=FOLDER]: measures the figures of docs/measurements.md, and exits 1 if one misses its target.

import { parseArgs } from 'node:util';
import { completionistFigures, fighterFigures, pacifistFigures } from './bots.ts';
import { chapterFigures } from './chapters.ts';
import { repairFigures, sabotagedGames } from './director.ts';
import { evolutionFigures } from './evolution.ts';
import { frameFigures } from './frames.ts';
import { fuzzFigures, limitFigures } from './fuzz.ts';
import { finishedGames } from './games.ts';
import { headlessFigures } from './headless.ts';
import { detectiveFigures, mysteryFigures } from './mysteries.ts';
import { phoneFigures, saveFigures } from './phone.ts';
import { plannerFigures } from './planner.ts';
import { preferenceFigures } from './preferences.ts';
import { societyFigures } from './society.ts';
import { speedFigures } from './speed.ts';
import { galleryFigures, studioFigures } from './studio.ts';
import { taleFigures } from './tales.ts';
import { tilingFigures } from './tiling.ts';

const { values: options, positionals } = parseArgs({
  options: { tasks: { type: 'string' } },
  allowPositionals: true,
});

const GROUPS = {
  speed: speedFigures,
  tiling: tilingFigures,
  evolution: evolutionFigures,
  preferences: preferenceFigures,
  tales: taleFigures,
  society: societyFigures,
  headless: headlessFigures,
  games: finishedGames,
  chapters: chapterFigures,
  fighter: fighterFigures,
  pacifist: pacifistFigures,
  completionist: completionistFigures,
  mysteries: mysteryFigures,
  detective: detectiveFigures,
  frames: frameFigures,
  repair: repairFigures,
  sabotage: sabotagedGames,
  studio: studioFigures,
  gallery: galleryFigures,
  phone: phoneFigures,
  saves: saveFigures,
  fuzz: fuzzFigures,
  limits: limitFigures,
  planner: () => plannerFigures(options.tasks),
};

const chosen = positionals.length > 0 ? positionals : Object.keys(GROUPS);
for (const group of chosen) {
  if (!Object.hasOwn(GROUPS, group)) throw new Error(`The groups are ${Object.keys(GROUPS).join(', ')}.`);
  for (const { name, measured, target, met } of await GROUPS[group]()) {
    console.log(`${met ? 'met   ' : 'MISSED'}  ${name}: ${measured} (target: ${target})`);
    if (!met) process.exitCode = 1;
  }
}
