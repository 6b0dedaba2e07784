#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../core/diagnostics.ts';
import { Unsolved } from '../planner/unsolved.ts';
import { Exit } from './output.ts';
import { addServe } from './serve.ts';

/** Only the command that was asked for is loaded, so that each starts quickly. */
const COMMANDS = {
  // It finds the built game from where this file lies, so it stays in this file's chunk.
  serve: async () => addServe,
  check: async () => (await import('./check.ts')).addCheck,
  tale: async () => (await import('./tale.ts')).addTale,
  world: async () => (await import('./world.ts')).addWorld,
  plan: async () => (await import('./plan.ts')).addPlan,
  contingencies: async () => (await import('./contingencies.ts')).addContingencies,
  simulate: async () => (await import('./simulate.ts')).addSimulate,
  mystery: async () => (await import('./mystery.ts')).addMystery,
  playtest: async () => (await import('./playtest.ts')).addPlaytest,
  replay: async () => (await import('./replay.ts')).addReplay,
  schemas: async () => (await import('./schemas.ts')).addSchemas,
};

const program = new Command('plotlands')
  .description('Grows a playable world to fit a story and its player.')
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();
const named = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS)) (await load())(program);

// A reader such as `head` may stop listening early.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? Exit.success : Exit.badInput;
  } else if (error instanceof InputError) {
    console.error(error.message);
    process.exitCode = Exit.badInput;
  } else if (error instanceof Unsolved) {
    console.error(error.message + (error.reason === 'budget' ? ' Raise --budget.' : ''));
    process.exitCode = error.reason === 'none' ? Exit.no : Exit.budget;
  } else {
    throw error;
  }
}
