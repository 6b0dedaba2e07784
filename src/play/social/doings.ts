import { meaningOf, rowOf } from '../../society/content.ts';
import { realmOf } from '../../society/realm.ts';
import { changesOf, record } from '../../society/record.ts';
import type { Circumstances } from '../../society/society.ts';
import { stagingOf } from '../../story/staging.ts';
import { type Deed, placeOf } from '../../story/story.ts';
import { apart, face, strikePose } from '../actors.ts';
import { isFree, isUnseen } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { findActor, type Game } from '../game.ts';
import { witnessesOf } from '../perform.ts';
import { isPosted } from '../quests/claims.ts';
import { spotBeside } from '../routes.ts';
import { handBack, sendOnErrand } from '../routine/errands.ts';
import { type Actor, type Doing, ticksIn } from '../state.ts';
import { isInView } from '../surroundings.ts';
import { freshLineOf, lineOf } from '../talk/saying.ts';
import { shieldingThePlot } from './shield.ts';
import { societyOf } from './society.ts';
import { subjectIn, toldBy } from './voice.ts';

const PATIENCE = ticksIn(12);
/** Nobody is sought out from farther than this. */
const ACROSS_THE_SQUARE = 18;
const FACE_TO_FACE = 2.6;
const GESTURE_SECONDS = 0.8;
/** From this much harm up, a deed is a blow. */
const VIOLENT = 3;
/** What anyone may come up and do to the hero unasked. */
const ADDRESSES = ['gossip', 'quarrel'];

const isSeen = (game: Game, actor: Actor | undefined): actor is Actor =>
  actor !== undefined && isInView(game, actor) && !isUnseen(game, actor.id);

const isBusy = ({ state }: Game, { id, reaction }: Actor): boolean =>
  reaction !== null || state.scene?.step.args.includes(id) === true;

/** Takes over a deed that the player could see, to be acted out if it can be. Says whether it did. */
export function stageDoing(game: Game, deed: Deed, circumstances: Circumstances): boolean {
  const { state } = game;
  const [doer, other] = deed.args.slice(0, 2).map((id) => findActor(game, id));
  if (!other || !doer || (!isSeen(game, doer) && !isSeen(game, other))) return false;
  const isEngaged =
    isPosted(game, doer.id) ||
    state.doings.some(({ deed: { args } }) => args.includes(doer.id) || args.includes(other.id));
  const isWelcome = other.role !== 'hero' || ADDRESSES.includes(deed.verb);
  if (!isEngaged && isWelcome && isSeen(game, other) && apart(doer, other) < ACROSS_THE_SQUARE)
    state.doings.push({ deed, circumstances, until: state.tick + PATIENCE });
  return true;
}

/** What the doer is heard to say: the news itself, or one of the verb's own lines. */
function remarkFor(game: Game, { deed, circumstances }: Doing): string | undefined {
  const { about, blames } = circumstances;
  const [who, other] = deed.args;
  if (about !== undefined) {
    const doer = blames === undefined ? game.state.chronicle[about - 1].args[0] : blames;
    return lineOf(game, who, ['<rumour-told>'], { deed: toldBy(game, who, { event: about, doer }, other) });
  }
  const beat = stagingOf(game.pack.staging, deed.verb).scene.find(
    (each) => each.do === 'say' && each.by === 'who',
  );
  if (beat?.do !== 'say') return undefined;
  const subjects = {
    who: subjectIn(game, who),
    other: subjectIn(game, other),
    place: subjectIn(game, placeOf(deed)),
  };
  return freshLineOf(game, who, beat.lines, subjects);
}

/** The deed counts only now, and only if nothing has ruled it out on the way. */
function complete(game: Game, doing: Doing, [doer, other]: Actor[], events: GameEvent[]): void {
  const { deed, circumstances } = doing;
  const { state, pack } = game;
  const society = societyOf(game);
  const realm = realmOf(society, pack.society);
  const isPossible = rowOf(pack.society.verbs, deed.verb).allows(deed.args, state.facts, realm.objectsOf);
  if (!isPossible || shieldingThePlot(game)(deed, changesOf(realm, deed))) return;

  const isBlow = meaningOf(pack.society, deed.verb).harm >= VIOLENT;
  const text = remarkFor(game, doing);
  face(doer, other);
  if (other.role !== 'hero') face(other, doer);
  strikePose(doer, isBlow ? 'striking' : 'gesturing', GESTURE_SECONDS);
  if (text) events.push({ type: 'bark', actor: doer.id, text });
  if (isBlow) events.push({ type: 'emote', actor: other.id, emote: 'alarm' });
  const { unseen: _, ...inTheOpen } = circumstances;
  record(society, pack.society, deed, { ...inTheOpen, tick: state.tick, witnesses: witnessesOf(game, deed) });
}

/** Says whether the doing goes on. Anything that upsets either party puts an end to it. */
function carryOn(game: Game, doing: Doing, events: GameEvent[]): boolean {
  const pair = doing.deed.args.slice(0, 2).map((id) => findActor(game, id) as Actor);
  const [doer, other] = pair;
  const isOff =
    game.state.tick > doing.until || pair.some((actor) => isBusy(game, actor) || !isFree(game, actor.id));
  if (!isOff && apart(doer, other) > FACE_TO_FACE && sendOnErrand(game, doer, spotBeside(game, other, doer)))
    return true;
  if (!isOff && apart(doer, other) <= FACE_TO_FACE) complete(game, doing, pair, events);
  handBack(doer);
  return false;
}

export function actOutDoings(game: Game, events: GameEvent[]): void {
  game.state.doings = game.state.doings.filter((doing) => carryOn(game, doing, events));
}
