#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../core/diagnostics.ts';
import { addCheck } from './check.ts';
import { Exit } from './output.ts';
import { addPlan } from './plan.ts';
import { addPlaytest } from './playtest.ts';
import { addServe } from './serve.ts';
import { addWorld } from './world.ts';

const program = new Command('plotlands')
  .description('Grows a playable world to fit a story and its player.')
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride();
for (const add of [addServe, addCheck, addWorld, addPlan, addPlaytest]) add(program);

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
  } else {
    throw error;
  }
}
