import type { Plot } from '../director/plot.ts';
import { within } from './actors.ts';
import { keepAtlas } from './atlas.ts';
import { provoke, resume } from './behaviour/provoking.ts';
import { react } from './behaviour/reactions.ts';
import { isBarred } from './behaviour/senses.ts';
import { answerInterview } from './cases/interview.ts';
import { runCases, sleuth } from './cases/running.ts';
import { mindCastMember } from './cast.ts';
import { fightBeside } from './combat/allies.ts';
import { castSpell } from './combat/arms.ts';
import { stayHandAfterSpeech } from './combat/assault.ts';
import { release } from './combat/attacks.ts';
import { setDifficulty } from './combat/bout.ts';
import { concede, wake } from './combat/defeat.ts';
import { mindFoe } from './combat/foes.ts';
import { hearPresses } from './combat/presses.ts';
import { runCombat } from './combat/running.ts';
import { isRunningOff, runOff } from './combat/victory.ts';
import type { Command } from './command.ts';
import { isFree, restingPose } from './condition.ts';
import { takeCue } from './cueing.ts';
import { directLine } from './cutscene/direction.ts';
import { runPacer } from './encounters/pacer.ts';
import type { GameEvent } from './events.ts';
import { type Game, heroOf, isInManor } from './game.ts';
import { grow, manage } from './growth/growing.ts';
import { giveHint } from './guidance/hints.ts';
import { runLessons } from './guidance/lessons.ts';
import { noteRegion, obey } from './hero.ts';
import { missDeadlines } from './progress.ts';
import { runQuests } from './quests/running.ts';
import { applyEffect } from './quests/talking.ts';
import { choiceIn, hearOut } from './replies.ts';
import { liveRoutine } from './routine/acting.ts';
import { isOnTheWay, keepRoutines } from './routine/keeping.ts';
import { playScene } from './scene.ts';
import { answerPiece } from './setpieces/offers.ts';
import { runSetPieces } from './setpieces/running.ts';
import { runSociety } from './social/living.ts';
import type { Actor, GameState } from './state.ts';
import { focusOf, heroHasControl, VIEW_RANGE } from './surroundings.ts';
import { runTalk } from './talk/overhearing.ts';
import { journeyOn, setOut } from './travel.ts';
import { answerParley } from './ways/parley.ts';
import { runWays } from './ways/running.ts';

/** Runs down an actor's timers. Says whether it is free to do something this tick. */
function passTime(game: Game, actor: Actor, events: GameEvent[]): boolean {
  if (actor.restLeft > 0) actor.restLeft--;
  if (actor.poseLeft > 0 && --actor.poseLeft > 0) return false;
  if (actor.pose === 'winding-up' && actor.bout?.aim) {
    release(game, actor, events);
    return false;
  }
  actor.pose = restingPose(game, actor);
  return true;
}

function runHero(game: Game, command: Command, events: GameEvent[]): void {
  const hero = heroOf(game);
  if (heroHasControl(game)) hearPresses(game, command, events);
  const wasCasting = hero.pose === 'winding-up';
  if (!passTime(game, hero, events)) return;
  if (hero.health === 0) (game.state.combat.hasConceded ? wake : concede)(game, events);
  else if (heroHasControl(game) && wasCasting) castSpell(game, events);
  else if (heroHasControl(game)) obey(game, command, events);
}

/** One tick for someone who is at peace and in no scene. */
function goAboutBusiness(game: Game, actor: Actor, events: GameEvent[]): void {
  if (actor.role === 'cast' && fightBeside(game, actor, events)) return;
  if (isRunningOff(actor)) runOff(game, actor);
  else if (isBarred(game, actor)) provoke(actor, 'barred', heroOf(game));
  else if (actor.role === 'cast') mindCastMember(game, actor);
  else if (actor.pose === 'standing') liveRoutine(game, actor);
}

/** A story character who has nowhere to go, and nothing to get over. */
const isWaiting = (actor: Actor): boolean =>
  actor.stage !== null &&
  !actor.hostile &&
  actor.poseLeft + actor.restLeft + actor.route.length === 0 &&
  actor.area === actor.home.area &&
  actor.x === actor.home.x &&
  actor.y === actor.home.y;

/** Out of view, everyone sleeps unless they have something in hand. */
function whoIsAwake(game: Game): Actor[] {
  const { actors, scene } = game.state;
  const isInView = within(VIEW_RANGE, focusOf(game));
  return actors.filter(
    (actor) =>
      isInView(actor) ||
      actor.reaction ||
      (actor.role === 'cast' ? !isWaiting(actor) : isOnTheWay(actor)) ||
      scene?.foes.includes(actor.id),
  );
}

function runOthers(game: Game, events: GameEvent[]): void {
  const hero = heroOf(game);
  const inScene = game.state.scene?.step.args ?? [];
  const awake = whoIsAwake(game);
  // Nobody lands a blow on a hero who cannot answer it.
  const foesMayAct = heroHasControl(game);
  for (const actor of awake) {
    if (actor.hostile && actor.reaction && (hero.health === 0 || !isFree(game, hero.id))) resume(game, actor);
    if (actor === hero || (actor.hostile && !foesMayAct) || !passTime(game, actor, events)) continue;
    if (actor.reaction) react(game, actor, actor.reaction, events);
    else if (actor.hostile) mindFoe(game, actor, awake, events);
    else if (!inScene.includes(actor.id)) goAboutBusiness(game, actor, events);
  }
}

function endingOf({ outcomes, isDiverted }: Plot): GameState['ending'] {
  if (outcomes.length === 0) return 'fallback';
  return isDiverted ? 'alternative' : 'planned';
}

function runPlot(game: Game, events: GameEvent[]): void {
  const { state } = game;
  if (state.speech.length > 0 || heroOf(game).health === 0) return;
  if (state.scene) {
    playScene(game, state.scene, events);
  } else if (state.plot.steps.length === 0) {
    state.ending = endingOf(state.plot);
    events.push({ type: 'ended' });
  } else if (state.tick >= state.calmUntil) {
    missDeadlines(game, events);
    if (state.speech.length === 0) takeCue(game, events);
  }
}

function runAdventure(game: Game, command: Command, events: GameEvent[]): void {
  runHero(game, command, events);
  keepRoutines(game);
  runWays(game, events);
  runOthers(game, events);
  runCombat(game, events);
  runSociety(game, events);
  noteRegion(game, events);
  runSetPieces(game, events);
  runPlot(game, events);
  directLine(game, events);
  runQuests(game, events);
  runLessons(game, events);
  runPacer(game, events);
  grow(game, events);
}

/** The Mysteries mode has no plot, and its detective is unarmed. */
function runManor(game: Game, { move, interact, choose }: Command, events: GameEvent[]): void {
  runHero(game, { move, interact, choose }, events);
  keepRoutines(game);
  runOthers(game, events);
  noteRegion(game, events);
}

/** Plays one tick, changing `game.state`, and returns what happened. While someone speaks, the clock stands still. */
export function step(game: Game, command: Command): GameEvent[] {
  const { state } = game;
  const events: GameEvent[] = [];
  if (state.ending) return events;
  if (command.difficulty !== undefined) {
    setDifficulty(game, command.difficulty);
    return events;
  }
  if (command.manage) return manage(game, command.manage);
  if (command.sleuth) return sleuth(game, command.sleuth);
  if (state.speech.length > 0) {
    const effect = choiceIn(state.speech[0], command)?.effect;
    if (!hearOut(game, command, events)) return events;
    stayHandAfterSpeech(game);
    if (effect && 'piece' in effect) answerPiece(game, effect, events);
    else if (effect && 'foe' in effect) answerParley(game, effect, events);
    else if (effect && 'witness' in effect) answerInterview(game, effect, events);
    else if (effect) applyEffect(game, effect, events);
    directLine(game, events);
    return events;
  }
  if (command.hint !== undefined && heroHasControl(game)) {
    giveHint(game, command.hint);
    return events;
  }
  if (command.travel !== undefined && !state.journey) setOut(game, command.travel);
  if (state.journey) {
    journeyOn(game, state.journey, events);
    return events;
  }
  state.tick++;
  (isInManor(game) ? runManor : runAdventure)(game, command, events);
  runCases(game, events);
  runTalk(game, events);
  keepAtlas(game, events);
  return events;
}
