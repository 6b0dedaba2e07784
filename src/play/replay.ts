import { z } from 'zod';
import { failAt } from '../core/diagnostics.ts';
import { type SourceFile, startOf } from '../core/source.ts';
import type { Command } from './command.ts';
import { skip } from './cutscene/skipping.ts';
import type { GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { writeSave } from './save.ts';
import { step } from './step.ts';

const FORMAT = 1;
/** The game saves, and records afresh, every two minutes. This is nearly an hour. */
const MOST_MOVES = 100_000;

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

const [flag, index, id] = [z.boolean(), z.int().min(0), z.string()];
const pace = z.number().min(-1_000_000).max(1_000_000);

const commandFields = {
  move: z.object({ x: pace, y: pace }),
  attack: flag,
  dodge: flag,
  swap: flag,
  snare: flag,
  difficulty: id,
  interact: flag,
  reply: index,
  choose: id,
  manage: z.discriminatedUnion('does', [
    z.object({ does: z.literal('learn'), perk: id }),
    z.object({ does: z.enum(['wear', 'drink', 'buy', 'sell']), ware: id }),
  ]),
  sleuth: z.discriminatedUnion('does', [
    z.object({ does: z.literal('confront'), person: id, evidence: z.int() }),
    z.object({ does: z.literal('accuse'), culprit: id, motive: id, evidence: z.int() }),
    z.object({ does: z.literal('strike'), person: id }),
    z.object({ does: z.literal('note'), text: z.string() }),
    z.object({ does: z.literal('hint') }),
  ]),
  travel: index,
  refuse: z.int(),
  hint: z.int().nullable(),
} satisfies { [Key in keyof Required<Command>]: z.ZodType<Command[Key]> };

const moveSchema = z.union([z.literal('skip'), z.strictObject(commandFields).partial()]);

const reportSchema = z.object({
  format: z.literal(FORMAT),
  version: z.string(),
  device: z.string(),
  fault: z.string(),
  /** Empty if no game was being played. */
  save: z.string(),
  moves: z.array(moveSchema),
});

export type BugReport = z.infer<typeof reportSchema>;

export const writeReport = (report: Omit<BugReport, 'format'>): string =>
  JSON.stringify({ format: FORMAT, ...report });

export function readReport(source: SourceFile): BugReport {
  const refuse = (message = 'This is not a whole bug report from this version of Plotlands.'): never =>
    failAt(startOf(source), message);
  let report: { moves?: unknown } | null;
  try {
    report = JSON.parse(source.text.trim());
  } catch {
    return refuse();
  }
  if (Array.isArray(report?.moves) && report.moves.length > MOST_MOVES)
    refuse(`The report is over the limit of ${MOST_MOVES} moves.`);
  return reportSchema.safeParse(report).data ?? refuse();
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
