import { apart, face, strikePose } from '../actors.ts';
import { isFree, isUnseen } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { findActor, type Game, heroOf, isInManor, randomFor } from '../game.ts';
import { activityOf } from '../routine/routine.ts';
import { homeOf } from '../routine/talking.ts';
import { tellHero } from '../social/hearsay.ts';
import { type Actor, ticksIn } from '../state.ts';
import { exchangeBetween } from './exchanges.ts';
import type { Exchange } from './memory.ts';
import { readingTicks } from './reading.ts';
import { freshLineOf } from './saying.ts';
import { personFor } from './speaker.ts';
import { isAsleep, isCompanion } from './traits.ts';

/** In tiles: how far the hero hears, how near two must be to talk, and how near the hero passes to be hailed. */
const EARSHOT = 8;
const TALKING_RANGE = 4.5;
const PASSING = 3;
const TICKS_BETWEEN_LOOKS = ticksIn(1);
/** The silence after an exchange or a remark, and between a companion's remarks. */
const LULL = ticksIn(4);
const ROAD_LULL = ticksIn(35);
const GESTURE_SECONDS = 0.6;

const isAtEase = (game: Game, actor: Actor): boolean =>
  !actor.reaction &&
  !actor.hostile &&
  actor.health > 0 &&
  apart(actor, heroOf(game)) < EARSHOT &&
  isFree(game, actor.id) &&
  !isUnseen(game, actor.id);

/** Someone who is on an errand, or has a deed in hand, cannot stop. */
const hasTime = (game: Game, actor: Actor): boolean =>
  !actor.routine?.errand &&
  !isAsleep(game, actor) &&
  activityOf(game, actor)?.during !== 'siege' &&
  !game.state.doings.some(({ deed }) => deed.args.includes(actor.id));

function takeTurn(game: Game, { pair, turns }: Exchange, events: GameEvent[]): void {
  const { talk, tick } = game.state;
  const both = pair.flatMap((id) => findActor(game, id) ?? []).filter((actor) => isAtEase(game, actor));
  const [{ actor, text, rumour }] = turns.splice(0, 1);
  if (turns.length === 0 || both.length < 2) talk.exchange = null;
  if (both.length < 2) return;

  const done = tick + readingTicks(text);
  talk.quietUntil = turns.length > 0 ? done : done + LULL;
  for (const [index, each] of both.entries()) {
    if (!each.routine) continue;
    each.routine.heldUntil = done + 1;
    face(each, both[1 - index]);
    if (each.id === actor) strikePose(each, 'gesturing', GESTURE_SECONDS);
  }
  events.push({ type: 'bark', actor, text });
  if (!rumour) return;
  tellHero(game, actor, rumour);
  events.push({ type: 'emote', actor: game.story.hero, emote: 'wonder' });
}

function strikeUp(game: Game, people: Actor[], events: GameEvent[]): boolean {
  for (const one of people) {
    const other = people.find((each) => each !== one && apart(one, each) < TALKING_RANGE);
    if (!other) continue;
    game.state.talk.exchange = exchangeBetween(game, one, other);
    if (game.state.talk.exchange) takeTurn(game, game.state.talk.exchange, events);
    return game.state.talk.exchange !== null;
  }
  return false;
}

function passRemark(game: Game, speaker: Actor, lines: string[], events: GameEvent[]): boolean {
  const place = speaker.role === 'local' ? homeOf(game, speaker) : undefined;
  const text = freshLineOf(game, speaker.id, lines, { place });
  if (!text) return false;
  game.state.talk.quietUntil = game.state.tick + readingTicks(text) + LULL;
  events.push({ type: 'bark', actor: speaker.id, text });
  return true;
}

/** A local hails the hero in passing, or mutters over their work. */
function remarksOf(game: Game, local: Actor): string[] {
  const atWork = local.route.length === 0 ? (activityOf(game, local)?.remarks ?? []) : [];
  // The mutterings are a villager's.
  if (!hasTime(game, local) || isInManor(game)) return atWork;
  return [...atWork, apart(local, heroOf(game)) < PASSING ? '<passing>' : '<mutter>'];
}

/** Whatever else has been called out is given time to be read, and whoever was hit for no reason will remember. */
function takeNote(game: Game, events: readonly GameEvent[]): void {
  const { tick, talk, scene } = game.state;
  for (const event of events) {
    if (event.type === 'bark') talk.quietUntil = Math.max(talk.quietUntil, tick + readingTicks(event.text));
    if (event.type !== 'hit' || event.by !== game.story.hero || scene?.foes.includes(event.actor)) continue;
    if (personFor(game, event.actor) && !talk.struck.includes(event.actor)) talk.struck.push(event.actor);
  }
}

/** One tick of the talk that goes on around the hero. It waits for silence, and says nothing that has been heard. */
export function runTalk(game: Game, events: GameEvent[]): void {
  const { tick, talk, scene, speech, actors } = game.state;
  if (scene) talk.exchange = null;
  takeNote(game, events);
  if (scene || speech.length > 0 || tick < talk.quietUntil) return;
  if (talk.exchange) {
    takeTurn(game, talk.exchange, events);
    return;
  }
  const hero = heroOf(game);
  if (tick % TICKS_BETWEEN_LOOKS !== 0) return;
  if (actors.some((actor) => actor.roused && actor.health > 0 && apart(actor, hero) < EARSHOT)) return;
  const near = actors.filter(
    (actor) => (actor.role === 'local' || actor.role === 'cast') && isAtEase(game, actor),
  );
  if (near.length === 0) return;

  const random = randomFor(game, 'talk', tick);
  const locals = random.shuffled(near.filter(({ role }) => role === 'local'));
  const companions = random.shuffled(near.filter(({ id }) => isCompanion(game, id)));
  if (companions.length > 0 && tick >= talk.roadQuietUntil) {
    talk.roadQuietUntil = tick + ROAD_LULL;
    if (random.chance(0.3) && strikeUp(game, companions, events)) return;
    if (passRemark(game, companions[0], ['<on-the-road>'], events)) return;
  }
  const idle = locals.filter((local) => hasTime(game, local));
  if (strikeUp(game, idle, events)) return;
  if (locals.length > 0 && random.chance(0.2))
    passRemark(game, locals[0], remarksOf(game, locals[0]), events);
}
