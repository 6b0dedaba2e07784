import type { Command } from 'commander';
import { counted } from '../core/text.ts';
import { orderDeeds, type PartialOrder } from '../planner/order.ts';
import type { PlannedStep } from '../planner/reasons.ts';
import { DEFAULT_BUDGET, solve } from '../planner/solve.ts';
import { groundOutcome, groundTask, type Reason } from '../planner/task.ts';
import type { Literal } from '../story/facts.ts';
import { readTask } from '../story/pddl/problem.ts';
import { nodeBudget } from './numbers.ts';
import { Exit, JSON_FLAG, type JsonOption, report, warn } from './output.ts';
import { readSource } from './sources.ts';

interface PlanOptions extends JsonOption {
  budget: number;
  explain?: boolean;
}

const writeLiteral = ({ fact, holds }: Literal): string => (holds ? `(${fact})` : `(not (${fact}))`);

const writeReason = ({ character, wants, fact }: Reason): string =>
  fact ? `(${fact})` : `${character} wants ${wants.map(writeLiteral).join(' ')}`;

const writeStep = ({ verb, args, happens }: PlannedStep): string =>
  `${happens ? '' : '; intended '}(${[verb, ...args].join(' ')})`;

/** The plan with notes under each step. They are comments, so the whole still reads as a plan. */
function explained(steps: readonly PlannedStep[], { links, after }: PartialOrder): string[] {
  const linksTo = (number: number): string[] =>
    links
      .filter(({ to }) => to === number)
      .map(
        ({ from, literal }) =>
          `;   needs ${writeLiteral(literal)} from ${from === 0 ? 'the start' : `step ${from}`}`,
      );
  let number = 0;
  const lines = steps.flatMap((step) => {
    const reasons = step.reasons.map((reason) => `;   serves ${writeReason(reason)}`);
    if (!step.happens) return [writeStep(step), ...reasons];
    const earlier = after[number++];
    const heading = `;   step ${number}${earlier.length > 0 ? `, after ${earlier.join(' and ')}` : ''}`;
    return [writeStep(step), heading, ...reasons, ...linksTo(number)];
  });
  return [...lines, '; the goal', ...linksTo(number + 1)];
}

function plan(domainPath: string, problemPath: string, options: PlanOptions): void {
  const { domain, problem, warnings } = readTask(readSource(domainPath), readSource(problemPath));
  warn(warnings);
  const task = groundTask(domain, problem);
  const goals = [groundOutcome(task, problem)];
  const solution = solve(task, { goals, lenient: true, budget: options.budget });
  const { kind: result, nodes } = solution;

  if (solution.kind !== 'plan') {
    process.exitCode = result === 'none' ? Exit.no : Exit.budget;
    if (options.json) console.log(JSON.stringify({ result, nodes }));
    else if (result === 'none') console.error('There is no plan.');
    else if (nodes < options.budget)
      console.error(`The search stopped at ${nodes} nodes, as many as fit in memory.`);
    else
      console.error(
        `The budget of ${counted(nodes, 'node')} ran out. There may still be a plan: raise --budget.`,
      );
    return;
  }
  const { steps } = solution;
  const order = options.explain
    ? orderDeeds(
        task,
        problem.start,
        steps.filter(({ happens }) => happens),
        goals,
      )
    : undefined;
  report(options, { result, nodes, steps, ...order }, () => {
    if (steps.length === 0) return '; The goal is true at the start.';
    return (order ? explained(steps, order) : steps.map(writeStep)).join('\n');
  });
}

export function addPlan(program: Command): void {
  program
    .command('plan')
    .description('solve a PDDL task, giving every character a reason to act')
    .argument('<domain>', 'a PDDL domain file')
    .argument('<problem>', 'a PDDL problem file')
    .option('--budget <nodes>', 'the most search nodes to visit', nodeBudget, DEFAULT_BUDGET)
    .option('--explain', "give each step's reasons, causal links and order")
    .option(...JSON_FLAG)
    .action(plan);
}
