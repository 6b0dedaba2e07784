import { fingerprint } from '../core/hash.ts';
import { leastBy, sum } from '../core/maths.ts';
import { PLAY_STYLES, type PlayStyle } from '../story/styles.ts';
import type { Bot } from './bots/body.ts';
import { completionist } from './bots/completionist.ts';
import { detective } from './bots/detective.ts';
import { fighter } from './bots/fighter.ts';
import { pacifist } from './bots/pacifist.ts';
import { runner } from './bots/runner.ts';
import { saboteur } from './bots/saboteur.ts';
import { wanderer } from './bots/wanderer.ts';
import { nextChapter } from './chapter.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { type GameState, ticksIn, ticksInChapter } from './state.ts';
import { step } from './step.ts';

export const BOTS = {
  pacifist,
  runner,
  saboteur,
  wanderer,
  fighter,
  completionist,
  detective,
} satisfies Record<string, () => Bot>;

export type BotName = keyof typeof BOTS;

export interface PlaytestRecord {
  seed: string;
  bot: BotName;
  outcome: 'ended' | 'stuck' | 'crashed';
  ending: GameState['ending'];
  /** How many were begun. */
  chapters: number;
  events: number;
  eventsDone: number;
  ticks: number;
  fights: number;
  personsKilled: number;
  defeats: number;
  /** The strongest of the play styles that were learned. */
  style: PlayStyle;
  casesSolved: number;
  repairs: { tier: number }[];
  hash: string;
  /** What went wrong, when the game crashed. */
  fault?: string;
}

const isHeadway = (event: GameEvent): boolean =>
  event.type === 'performed' || event.type === 'case' || (event.type === 'entered' && event.firstTime);

/** A game in which the plot stands still for this long, and no new region is found, is stuck. */
const PATIENCE = ticksIn(30 * 60);

type Watcher = (game: Game, events: readonly GameEvent[]) => void;

function playOut(game: Game, bot: Bot, watch?: Watcher): void {
  const { state } = game;
  for (let waited = 0; !state.ending && waited < PATIENCE; waited++) {
    const events = step(game, bot(game));
    watch?.(game, events);
    if (events.some(isHeadway)) waited = 0;
  }
}

/** Lets a bot play some chapters of a game, for as long as it gets anywhere. The counts are of them all. */
export function playtest(first: Game, bot: BotName, chapters = 1, watch?: Watcher): PlaytestRecord {
  const games = [first];
  let fault: string | undefined;
  try {
    for (const game of games) {
      playOut(game, BOTS[bot](), watch);
      if (game.state.ending && games.length < chapters) games.push(nextChapter(game));
    }
  } catch (error) {
    fault = String(error);
  }
  const last = games[games.length - 1].state;
  const stopped = last.ending ? 'ended' : 'stuck';
  const total = (count: (game: Game) => number): number => sum(games.map(count));
  return {
    seed: first.world.seed,
    bot,
    outcome: fault ? 'crashed' : stopped,
    ending: last.ending,
    chapters: games.length,
    events: total(({ story }) => story.plan.steps.length),
    eventsDone: total(({ state }) => state.done.length),
    ticks: total(({ state }) => ticksInChapter(state)),
    fights: total(({ state }) => state.tally.fights),
    personsKilled: total(({ state }) => state.tally.personsKilled),
    defeats: total(({ state }) => state.tally.defeats),
    style: leastBy(PLAY_STYLES, (style) => -last.player.styles[style]) as PlayStyle,
    casesSolved: last.casework.dossier.closed.filter(({ outcome }) => outcome === 'solved').length,
    repairs: games.flatMap(({ state }) => state.turns).flatMap(({ tier }) => (tier === null ? [] : { tier })),
    hash: fingerprint(JSON.stringify(last)),
    fault,
  };
}
