import { meaningOf } from '../../society/content.ts';
import type { Emote, Mood } from '../../story/behaviours.ts';
import type { ChronicleEntry } from '../../story/chronicle.ts';
import { apart, face } from '../actors.ts';
import { isFree } from '../condition.ts';
import { playersOf } from '../curtain.ts';
import type { GameEvent } from '../events.ts';
import { findActor, type Game } from '../game.ts';
import { heedLine } from '../social/avowal.ts';
import type { Actor } from '../state.ts';

const EMOTE_OF_MOOD: Partial<Record<Mood, Emote>> = { angry: 'anger', afraid: 'alarm' };
/** Deeds that are less news than this turn no heads. */
const WORTH_A_LOOK = 6;
const MOST_ONLOOKERS = 4;

/** Someone's first line in the tale comes with their name card. */
function introduce({ state }: Game, actor: Actor, events: GameEvent[]): void {
  const key = `introduced ${actor.id}`;
  if (actor.role !== 'cast' || state.broached.includes(key)) return;
  state.broached.push(key);
  events.push({ type: 'introduced', actor: actor.id });
}

/** Stages the line that has just come on to the screen: its speaker gestures, and the others turn to them. */
export function directLine(game: Game, events: GameEvent[]): void {
  const { scene, speech } = game.state;
  if (!scene || speech.length === 0) return;
  heedLine(game, scene, speech[0]);
  const [{ speaker: id, mood }] = speech;
  const players = playersOf(game, scene.step).filter((actor) => isFree(game, actor.id));
  const speaker = players.find((actor) => actor.id === id);
  // A pose with no time left is dropped as soon as the clock runs again, so no outcome depends on it.
  for (const actor of players.filter(({ pose, poseLeft }) => poseLeft === 0 && pose !== 'kneeling')) {
    actor.pose = actor === speaker ? 'gesturing' : 'standing';
    if (speaker) face(actor, speaker);
  }
  if (!speaker) return;
  introduce(game, speaker, events);
  const emote = EMOTE_OF_MOOD[mood];
  if (emote) events.push({ type: 'emote', actor: speaker.id, emote });
}

/** The nearest who saw a great deed turn to it, and show what they make of it. */
export function directOnlookers(
  game: Game,
  { verb, args, witnesses }: ChronicleEntry,
  events: GameEvent[],
): void {
  const { news, harm, kindness } = meaningOf(game.pack.society, verb);
  const doer = findActor(game, args[0]);
  if (!doer || news < WORTH_A_LOOK) return;
  const isWelcome = kindness > 0 || game.state.plot.foes.includes(args[1]);
  const emote = isWelcome ? 'sparkle' : harm > 0 ? 'alarm' : 'love';
  const onlookers = witnesses
    .flatMap((id) => findActor(game, id) ?? [])
    .filter(({ role }) => role === 'local')
    .sort((one, other) => apart(one, doer) - apart(other, doer));
  for (const onlooker of onlookers.slice(0, MOST_ONLOOKERS)) {
    face(onlooker, doer);
    events.push({ type: 'emote', actor: onlooker.id, emote });
  }
}
