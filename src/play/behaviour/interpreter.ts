import type { Beat, Behaviour, Condition, Role } from '../../story/behaviours.ts';
import { appeal, type PlayStyle } from '../../story/styles.ts';
import { freshRun, type Outcome, type Run, type Status } from './run.ts';

/** A beat that does something itself. */
export type Act = Exclude<Beat, { do: 'subgoal' }>;

/** All that the interpreter knows of the game. */
export interface Agent {
  /** The player's. */
  styles: Record<PlayStyle, number>;
  behavioursFor(goal: string): readonly Behaviour[];
  holds(conditions: readonly Condition[]): boolean;
  /** One tick of an act. */
  act(act: Act, elapsed: number): Status;
  /** The agent for whom a role's player is `who`, if anyone plays it. */
  playing(role: Role): Agent | undefined;
}

/** The most specific behaviour that applies, then the best for the player, then the first written. */
function choose(agent: Agent, behaviours: readonly Behaviour[], failed: number[]): number | null {
  const [best] = [...behaviours.entries()]
    .filter(([index]) => !failed.includes(index))
    .filter(([, { precondition, context }]) => agent.holds(precondition) && agent.holds(context))
    .sort(
      ([, one], [, other]) =>
        other.specificity - one.specificity ||
        appeal(other.styles, agent.styles) - appeal(one.styles, agent.styles),
    );
  return best ? best[0] : null;
}

function attempt(agent: Agent, beat: Beat, run: Run): Status {
  if (beat.do !== 'subgoal') return agent.act(beat, run.elapsed++);
  const pursuer = agent.playing(beat.by);
  return pursuer ? pursue(pursuer, beat.goal, run) : 'succeeded';
}

/** One tick of a behaviour's beat, unless it has ended. */
function advance(agent: Agent, beat: Beat, progress: Run | Outcome = freshRun()): Run | Outcome {
  if (typeof progress === 'string') return progress;
  if (beat.success && agent.holds(beat.success)) return 'succeeded';
  const status = attempt(agent, beat, progress);
  if (status === 'running') return progress;
  if (beat.persistent) return freshRun();
  return beat.optional ? 'succeeded' : status;
}

function follow(agent: Agent, { order, context, needed, beats }: Behaviour, run: Run): Status {
  if (!agent.holds(context)) return 'failed';
  const count = (outcome: Outcome): number => run.beats.filter((each) => each === outcome).length;
  const current = count('succeeded');
  for (const [index, beat] of beats.entries()) {
    if (order === 'parallel' || index === current) run.beats[index] = advance(agent, beat, run.beats[index]);
  }
  const wanted = needed ?? beats.length;
  if (count('succeeded') >= wanted) return 'succeeded';
  return beats.length - count('failed') < wanted ? 'failed' : 'running';
}

/** One tick toward a goal. It fails once every behaviour that applies has failed. */
export function pursue(agent: Agent, goal: string, run: Run): Status {
  const behaviours = agent.behavioursFor(goal);
  run.elapsed++;
  run.chosen ??= choose(agent, behaviours, run.failed);
  // A save may name a behaviour that a later pack has lost.
  if (run.chosen === null || run.chosen >= behaviours.length) return 'failed';

  const status = follow(agent, behaviours[run.chosen], run);
  if (status !== 'failed') return status;
  run.failed.push(run.chosen);
  run.chosen = null;
  run.beats = [];
  return 'running';
}
