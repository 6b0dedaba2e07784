import type { GameEvent } from '../events.ts';
import { findActor, type Game } from '../game.ts';
import { type Actor, type Reaction, ticksIn } from '../state.ts';
import { agentFor } from './agent.ts';
import { pursue } from './interpreter.ts';
import { resume } from './provoking.ts';

/** Whatever its behaviours say, no reaction outlasts its cause by more than this. */
const LONGEST_REACTION = ticksIn(30);

/** One tick for someone who is reacting. */
export function react(game: Game, who: Actor, { goal, other, run }: Reaction, events: GameEvent[]): void {
  // They stay hostile only for as long as a `fight` beat keeps them so.
  who.hostile = false;
  who.roused = false;
  const agent = agentFor({ game, who, other: findActor(game, other), scene: null, events });
  const isStale = Math.min(run.elapsed, game.state.tick - who.struckAt) > LONGEST_REACTION;
  if (isStale || pursue(agent, goal, run) !== 'running') resume(game, who);
}
