import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { addPlan } from '../../src/cli/plan.ts';
import { FARM, farm } from './tasks.ts';

const folder = mkdtempSync(join(tmpdir(), 'plotlands-plan-'));
afterAll(() => rmSync(folder, { recursive: true }));

function plan(goal, ...options) {
  const [domain, problem] = ['domain.pddl', 'problem.pddl'].map((name) => join(folder, name));
  writeFileSync(domain, `(define (domain farm) ${FARM})`);
  writeFileSync(problem, `(define (problem 01) ${farm('(intends fox (fed fox))', goal)})`);
  const printed = vi.spyOn(console, 'log').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const program = new Command();
  addPlan(program);
  program.parse(['plan', domain, problem, ...options], { from: 'user' });
  const result = {
    lines: printed.mock.calls.flatMap(([text]) => text.split('\n')),
    exit: process.exitCode ?? 0,
  };
  process.exitCode = undefined;
  vi.restoreAllMocks();
  return result;
}

test('prints a step a line, and marks those that never happen', () => {
  expect(plan('(caught fox)')).toEqual({
    lines: [
      '(walk fox den lane)',
      '; intended (walk fox lane coop)',
      '; intended (eat fox egg coop)',
      '(snap fox lane)',
    ],
    exit: 0,
  });
});

test('explains reasons, links and order in comments', () => {
  const { lines } = plan('(caught fox)', '--explain');
  expect(lines.slice(0, 3)).toEqual([
    '(walk fox den lane)',
    ';   step 1',
    ';   serves (intends fox (fed fox))',
  ]);
  expect(lines.slice(lines.indexOf('(snap fox lane)') + 1)).toEqual([
    ';   step 2, after 1',
    ';   needs (at fox lane) from step 1',
    ';   needs (snare lane) from the start',
    '; the goal',
    ';   needs (caught fox) from step 2',
  ]);
});

test.each([
  ['(fed fox)', '100', 'plan', 0],
  ['(at egg den)', '100', 'none', 1],
  ['(fed fox)', '1', 'budget', 3],
])('%s with a budget of %s gives "%s" and exit %i', (goal, budget, result, exit) => {
  const done = plan(goal, '--json', '--budget', budget);
  expect([JSON.parse(done.lines[0]).result, done.exit]).toEqual([result, exit]);
});
