import { fingerprint } from '../core/hash.ts';
import type { Bot } from './bots/body.ts';
import { runner } from './bots/runner.ts';
import { saboteur } from './bots/saboteur.ts';
import { wanderer } from './bots/wanderer.ts';
import type { Game } from './game.ts';
import { type GameState, ticksIn } from './state.ts';
import { step } from './step.ts';

export const BOTS = { runner, saboteur, wanderer } satisfies Record<string, () => Bot>;

export type BotName = keyof typeof BOTS;

export interface PlaytestRecord {
  seed: string;
  bot: BotName;
  outcome: 'ended' | 'stuck' | 'crashed';
  ending: GameState['ending'];
  events: number;
  eventsDone: number;
  ticks: number;
  fights: number;
  personsKilled: number;
  defeats: number;
  casesSolved: number;
  repairs: { tier: number }[];
  hash: string;
  /** What went wrong, when the game crashed. */
  fault?: string;
}

/** A game in which the plot stands still for this long is stuck. */
const PATIENCE = ticksIn(30 * 60);

function playOut(game: Game, bot: Bot): void {
  const { state } = game;
  for (let waited = 0; !state.ending && waited < PATIENCE; waited++) {
    if (step(game, bot(game)).some((event) => event.type === 'performed')) waited = 0;
  }
}

/** Lets a bot play a game for as long as it gets anywhere. */
export function playtest(game: Game, bot: BotName): PlaytestRecord {
  const { state } = game;
  let fault: string | undefined;
  try {
    playOut(game, BOTS[bot]());
  } catch (error) {
    fault = String(error);
  }
  const stopped = state.ending ? 'ended' : 'stuck';
  return {
    seed: game.world.seed,
    bot,
    outcome: fault ? 'crashed' : stopped,
    ending: state.ending,
    events: game.story.plan.steps.length,
    eventsDone: state.done.length,
    ticks: state.tick,
    ...state.tally,
    casesSolved: 0,
    repairs: state.turns.flatMap(({ tier }) => (tier === null ? [] : { tier })),
    hash: fingerprint(JSON.stringify(state)),
    fault,
  };
}
