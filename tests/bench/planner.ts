import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { solve } from '../../src/planner/solve.ts';
import { groundTask } from '../../src/planner/task.ts';
import { readDomain } from '../../src/story/pddl/domain.ts';
import { literals, wants } from '../planner/tasks.ts';
import { percentile, timed } from './measuring.ts';

const COMMAND = 'dist/node/cli.js';

/** Glaive 1.1's whole-process seconds on two shared cores, for the tasks that it solves. */
const GLAIVE = new Map([
  ['glaive-space', 0.38],
  ['glaive-fantasy', 0.44],
  ['glaive-ark', 0.44],
  ['glaive-aladdin', 1.85],
  ['glaive-western', 18.1],
  ['glaive-blp-win', 51.8],
]);
const GLAIVE_TASKS_IN_ALL = 7;

const typed = (type, names) => names.split(' ').map((name) => ({ name, type }));

const SITUATION = {
  objects: [
    ...typed('person', 'hero villain queen sage thief smith'),
    ...typed('item', 'crown key herb sword'),
    ...typed('secret', 'way name'),
    ...typed('place', 'town cave keep wood shrine'),
  ],
  start: [
    'has queen crown',
    'lies key cave',
    'hidden key',
    'has smith sword',
    'lies herb wood',
    'knows sage way',
  ],
};

const intentions = Object.entries({
  villain: [
    'has villain crown',
    'captive queen villain',
    'betrayed thief villain',
    'besieged town',
    'dead smith',
  ],
  hero: [
    'defeated villain',
    'has queen crown',
    'not confined queen',
    'unlocked keep key',
    'trusts smith hero',
    'defended town',
    'married hero queen',
    'escorted queen town',
  ],
  queen: ['crowned hero', 'married hero queen'],
  sage: ['knows hero way'],
  smith: ['has hero sword'],
  thief: ['allied thief villain'],
}).flatMap(([character, facts]) => facts.map((fact) => wants(character, fact)));

const TALE = [
  literals('has villain crown', 'captive queen villain'),
  literals('betrayed thief villain', 'besieged town'),
  literals('knows hero way', 'trusts smith hero', 'has hero sword'),
  literals('unlocked keep key', 'defended town', 'dead smith'),
  literals('defeated villain', 'not confined queen', 'escorted queen town'),
  literals('has queen crown', 'crowned hero', 'married hero queen'),
];

const medianTime = (runs, work) =>
  percentile(
    Array.from({ length: runs }, () => timed(work)),
    0.5,
  );

function gameFigures() {
  const domain = readDomain(shippedFiles['rules/verbs.pddl']);
  const ground = () => groundTask(domain, SITUATION, { openType: 'place' });
  const task = ground();
  const grounding = medianTime(9, ground);
  const solving = (name, goals, most) => {
    const request = { goals, intentions, budget: 5000 };
    const { kind, steps = [] } = solve(task, request);
    const time = medianTime(101, () => solve(task, request));
    return {
      name: `Planning ${name}`,
      measured: `${steps.length} steps in ${time.toFixed(2)} ms`,
      target: `at most ${most} ms`,
      met: kind === 'plan' && time <= most,
    };
  };
  return [
    {
      name: "Grounding the game's verbs",
      measured: `${task.operators.length} actions in ${grounding.toFixed(0)} ms`,
      target: 'at most 100 ms',
      met: grounding <= 100,
    },
    solving('a tale', TALE, 100),
    solving('a repair', [literals('unlocked keep key', 'defeated villain')], 2),
  ];
}

function outsideFigures(folder) {
  if (!existsSync(COMMAND)) throw new Error('Run npm run build first.');
  const names = readdirSync(folder).filter((name) => existsSync(join(folder, name, 'domain.pddl')));
  const runs = names.map((name) => {
    const files = ['domain.pddl', 'problem.pddl'].map((file) => join(folder, name, file));
    let status: number | null = null;
    const seconds =
      medianTime(3, () => {
        status = spawnSync(process.execPath, [COMMAND, 'plan', ...files], { timeout: 60_000 }).status;
      }) / 1000;
    return {
      name,
      seconds,
      answer: ['a plan', 'no plan'][status] ?? 'no answer',
      isRight: status === (name.includes('unsolvable') ? 1 : 0),
    };
  });
  const figures = runs.map(({ name, seconds, answer, isRight }) => ({
    name,
    measured: `${answer} in ${seconds.toFixed(2)} s`,
    target: GLAIVE.has(name) ? `under Glaive's ${GLAIVE.get(name)} s` : 'the right answer',
    met: isRight && seconds < (GLAIVE.get(name) ?? Number.POSITIVE_INFINITY),
  }));
  const shared = runs.filter(({ name }) => GLAIVE.has(name));
  if (shared.length < GLAIVE.size) return figures;
  const total = shared.reduce((sum, { seconds }) => sum + seconds, 0);
  return [
    ...figures,
    {
      name: 'The six tasks that Glaive solves',
      measured: `${total.toFixed(2)} s`,
      target: `at most ${GLAIVE_TASKS_IN_ALL} s`,
      met: shared.every(({ isRight }) => isRight) && total <= GLAIVE_TASKS_IN_ALL,
    },
  ];
}

export const plannerFigures = (folder) => [...gameFigures(), ...(folder ? outsideFigures(folder) : [])];
