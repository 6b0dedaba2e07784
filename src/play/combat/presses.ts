import { heading, magnitude, type Point } from '../../core/maths.ts';
import { strikePose } from '../actors.ts';
import type { Command } from '../command.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { hasKnack, measureOf } from '../growth/prowess.ts';
import { ticksIn } from '../state.ts';
import { swapArm } from './arms.ts';
import { slide } from './bout.ts';
import { perilsOf } from './perils.ts';
import type { Press } from './state.ts';

const PRESSES: readonly Press[] = ['attack', 'dodge', 'interact', 'snare'];
/** How early a press may come. */
const REMEMBERED = ticksIn(0.3);
/** A dodge is well timed if it comes this shortly before a blow. */
const WELL_TIMED = ticksIn(0.4);
const RIPOSTE_WINDOW = ticksIn(1.6);
/** The hero is safe for this long after the roll too. */
const AFTER_ROLL = 2;

/** Says whether a button has been pressed lately, and forgets the press. */
export function takePress({ state: { combat, tick } }: Game, press: Press): boolean {
  const until = combat.pressed[press];
  if (until === undefined) return false;
  delete combat.pressed[press];
  return tick <= until;
}

/** The way that a command pushes, of length 1, if it pushes at all. */
function pushOf({ move }: Command): Point | undefined {
  const push = move ? magnitude(move.x, move.y) : 0;
  return move && push > 0 && Number.isFinite(push) ? heading({ x: 0, y: 0 }, move) : undefined;
}

function dodge(game: Game, toward: Point, events: GameEvent[]): void {
  const { state } = game;
  const { length, seconds, rest } = game.pack.combat.dodge;
  const hero = heroOf(game);
  const wellTimed = perilsOf(game).some(({ ticks }) => ticks <= WELL_TIMED);
  hero.facing = toward;
  hero.restLeft = 0;
  strikePose(hero, 'dodging', seconds);
  slide(hero, toward, length, seconds);
  state.safeUntil = Math.max(state.safeUntil, state.tick + hero.poseLeft + AFTER_ROLL);
  state.combat.dodgeAt = state.tick + ticksIn(seconds + rest * measureOf(game, 'dodgeRest'));
  if (wellTimed && hasKnack(game, 'riposte')) state.combat.riposteUntil = state.tick + RIPOSTE_WINDOW;
  events.push({ type: 'dodged', actor: hero.id, wellTimed });
}

/** Hears the player even in mid-swing: a swap is made at once, a dodge cuts in, and other presses wait their turn. */
export function hearPresses(game: Game, command: Command, events: GameEvent[]): void {
  const { combat, tick } = game.state;
  const hero = heroOf(game);
  for (const press of PRESSES) if (command[press]) combat.pressed[press] = tick + REMEMBERED;
  if (command.swap) swapArm(game, events);
  if (tick >= combat.dodgeAt && takePress(game, 'dodge')) dodge(game, pushOf(command) ?? hero.facing, events);
}
