import { hashText } from '../../core/hash.ts';
import type { Activity } from '../../pack/routines.ts';
import { word } from '../../story/wording.ts';
import { apart, face } from '../actors.ts';
import { restingPose } from '../condition.ts';
import { type Game, heroOf, randomFor } from '../game.ts';
import { heroSubjects, named } from '../lines.ts';
import { type Actor, type GameEvent, ticksIn } from '../state.ts';
import { activityOf, localIndexOf } from './routine.ts';
import { settlementsOf } from './settlements.ts';

/** In tiles from the hero. Remarks further off would only clutter the screen. */
const OVERHEARD = 8;
const TICKS_BETWEEN_REMARKS = ticksIn(16);
const TICKS_PER_EXCHANGE = ticksIn(11);
/** Long enough for one remark to be gone before its answer shows. */
const TICKS_PER_TURN = ticksIn(3.5);
const PAUSE_AFTER_TALK = ticksIn(2);

/** `{place}` is where the speaker comes from. */
function inOwnWords(game: Game, speaker: Actor, line: string): string {
  const { region } = settlementsOf(game)[localIndexOf(speaker)];
  const place = named(game.state.plot.places, game.world.graph.regions[region].place ?? undefined);
  return word(line, { ...heroSubjects(game), place: place ?? { phrase: game.world.regionNames[region] } });
}

function bark(game: Game, speaker: Actor, line: string, events: GameEvent[]): void {
  if (!game.state.scene && apart(speaker, heroOf(game)) < OVERHEARD)
    events.push({ type: 'bark', actor: speaker.id, text: inOwnWords(game, speaker, line) });
}

/** Now and then, someone at work remarks on it. */
export function mutter(game: Game, worker: Actor, { remarks }: Activity, events: GameEvent[]): void {
  const { tick } = game.state;
  if (remarks.length === 0 || (tick + hashText(worker.id)) % TICKS_BETWEEN_REMARKS !== 0) return;
  bark(game, worker, randomFor(game, 'mutter', worker.id, tick).pick(remarks), events);
}

/** One tick of passing the time: one speaks, the other answers, and both fall silent for a while. */
export function converse(
  game: Game,
  one: Actor,
  other: Actor,
  { chatter }: Activity,
  events: GameEvent[],
): void {
  const first = localIndexOf(one) < localIndexOf(other) ? one : other;
  const time = game.state.tick + hashText(first.id);
  const sinceOwnTurn = (time % TICKS_PER_EXCHANGE) - (one === first ? 0 : TICKS_PER_TURN);
  face(one, other);
  if (sinceOwnTurn >= 0 && sinceOwnTurn < TICKS_PER_TURN) one.pose = 'gesturing';
  if (sinceOwnTurn !== 0) return;
  const [remark, answer] = chatter[Math.floor(time / TICKS_PER_EXCHANGE) % chatter.length];
  bark(game, one, one === first ? remark : answer, events);
}

/** A local breaks off to attend to the hero. */
export function breakOff(game: Game, local: Actor): void {
  local.route = [];
  local.pose = restingPose(game, local);
  if (local.routine) local.routine.heldUntil = game.state.tick + PAUSE_AFTER_TALK;
}

/** What a local tells the hero: by turns, what they are doing and a line of their trade's. In trouble, only the first. */
export function smallTalkOf(game: Game, local: Actor, turn: number): string {
  const { says = [], during = 'peace' } = activityOf(game, local) ?? {};
  const { lines } = game.world.locals[localIndexOf(local)];
  const takesTurns = says.length > 0 && during === 'peace';
  const topic = says.length === 0 || (takesTurns && turn % 2 === 1) ? lines : says;
  return inOwnWords(game, local, topic[(takesTurns ? Math.floor(turn / 2) : turn) % topic.length]);
}
