import { z } from 'zod';
import { failAt } from '../core/diagnostics.ts';
import type { SourceFile } from '../core/yaml.ts';
import { skip } from './cutscene/skipping.ts';
import type { Game } from './game.ts';
import { writeSave } from './save.ts';
import type { Command, GameEvent } from './state.ts';
import { step } from './step.ts';

const FORMAT = 1;

/** Anything that a player can do to a game. */
export type Move = Command | 'skip';

export const playMove = (game: Game, move: Move): GameEvent[] =>
  move === 'skip' ? skip(game) : step(game, move);

/** Plays a game, and keeps what it takes to play it again from its last save. */
export class Recording {
  save = '';
  moves: Move[] = [];

  constructor(readonly game: Game) {}

  /** Saves the game, and records from there. */
  startAfresh(): string {
    [this.save, this.moves] = [writeSave(this.game), []];
    return this.save;
  }

  play(move: Move): GameEvent[] {
    // Noted first, since the move that throws is the one that matters.
    this.moves.push(move);
    return playMove(this.game, move);
  }
}

const reportSchema = z.object({
  format: z.literal(FORMAT),
  version: z.string(),
  device: z.string(),
  fault: z.string(),
  /** Empty if no game was being played. */
  save: z.string(),
  moves: z.array(z.union([z.literal('skip'), z.custom<Command>((move) => move instanceof Object)])),
});

export type BugReport = z.infer<typeof reportSchema>;

export const writeReport = (report: Omit<BugReport, 'format'>): string =>
  JSON.stringify({ format: FORMAT, ...report });

export function readReport({ name, text }: SourceFile): BugReport {
  try {
    return reportSchema.parse(JSON.parse(text.trim()));
  } catch {
    return failAt(
      { file: name, line: 1, column: 1 },
      'This is not a whole bug report from this version of Plotlands.',
    );
  }
}

/** Plays moves again, as far as the one that throws. */
export function replay(game: Game, moves: readonly Move[]): { played: number; fault?: unknown } {
  for (const [played, move] of moves.entries()) {
    try {
      playMove(game, move);
    } catch (fault) {
      return { played, fault };
    }
  }
  return { played: moves.length };
}
