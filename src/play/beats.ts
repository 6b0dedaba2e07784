import { heading } from '../core/maths.ts';
import type { PlotStep } from '../director/plot.ts';
import type { Spot } from '../world/world.ts';
import { apart, face, makeEnemy, strikePose } from './actors.ts';
import { STRIKE_SECONDS } from './combat.ts';
import { doorAt, isOpenGround, routeTo } from './footing.ts';
import { castMember, findActor, type Game, heroOf, isDead, randomFor } from './game.ts';
import { completeStep } from './progress.ts';
import { playerOfRole, type ScriptBeat } from './script.ts';
import { type Actor, type GameEvent, type Scene, ticksIn } from './state.ts';
import { shove } from './walking.ts';

/** A beat in the course of a scene. */
export interface Moment {
  game: Game;
  scene: Scene;
  step: PlotStep;
  events: GameEvent[];
}

const GESTURE_SECONDS = 0.6;
const EMOTE_TICKS = ticksIn(0.6);
const AFTERMATH_TICKS = ticksIn(0.6);
const MIMED_BLOWS = 3;
const TICKS_PER_MIMED_BLOW = ticksIn(0.7);
const MIMED_WIND_UP_SECONDS = 0.3;
/** A wave comes from about this far off. */
const MUSTER_RANGE = 7;
const MUSTER_TRIES = 40;
const MUSTER_BUDGET = 150;

function actorIn({ game, step }: Moment, role: 'who' | 'other'): Actor | undefined {
  const id = playerOfRole(step, role);
  return id === undefined ? undefined : castMember(game, id);
}

/** Two characters trade blows for show. The winner strikes first and last. */
function mimeDuel({ game, scene, events }: Moment, winner: Actor, loser: Actor): boolean {
  const blow = Math.floor(scene.elapsed / TICKS_PER_MIMED_BLOW);
  if (blow >= MIMED_BLOWS) return true;
  const [striker, struck] = blow % 2 === 0 ? [winner, loser] : [loser, winner];
  const intoBlow = scene.elapsed % TICKS_PER_MIMED_BLOW;
  if (intoBlow === 0) strikePose(striker, 'winding-up', MIMED_WIND_UP_SECONDS + 0.1);
  if (intoBlow === ticksIn(MIMED_WIND_UP_SECONDS)) {
    face(striker, struck);
    shove(game, striker, heading(striker, struck), Math.max(0, Math.min(1, apart(striker, struck) - 1.2)));
    strikePose(striker, 'striking', STRIKE_SECONDS);
    strikePose(struck, 'hurt', STRIKE_SECONDS);
    events.push(
      { type: 'swung', actor: striker.id },
      { type: 'hit', actor: struck.id, by: striker.id, damage: 0 },
    );
  }
  return false;
}

function musterSpot({ game, scene }: Moment, index: number): Spot {
  const random = randomFor(game, 'muster', game.state.tick, index);
  const { area } = scene.spot;
  for (let tries = 0; tries < MUSTER_TRIES; tries++) {
    const x = Math.floor(scene.spot.x) + random.whole(-MUSTER_RANGE, MUSTER_RANGE) + 0.5;
    const y = Math.floor(scene.spot.y) + random.whole(-MUSTER_RANGE, MUSTER_RANGE) + 0.5;
    const spot = { area, x, y };
    if (apart(spot, heroOf(game)) < MUSTER_RANGE - 2 || !isOpenGround(game, area, x, y)) continue;
    if (!doorAt(game, area, x, y) && routeTo(game, scene.spot, spot, MUSTER_BUDGET)) return spot;
  }
  return scene.stage === null ? scene.spot : random.pick(game.world.stages[scene.stage].marks);
}

function musterWave(moment: Moment, creature: string, count: number): void {
  const { game, scene, events } = moment;
  for (let index = 0; index < count; index++) {
    const id = `wave#${game.state.tick}.${index}`;
    game.state.actors.push(
      makeEnemy(game.pack, id, creature, musterSpot(moment, index), randomFor(game, id)),
    );
    scene.foes.push(id);
    events.push({ type: 'emote', actor: id, emote: 'anger' });
  }
}

function foesAreBeaten({ game, scene }: Moment): boolean {
  scene.foes = scene.foes.filter((id) => findActor(game, id)?.hostile);
  return scene.foes.length === 0;
}

function duel(moment: Moment): boolean {
  const { scene } = moment;
  const who = actorIn(moment, 'who');
  const other = actorIn(moment, 'other');
  if (!who || !other) return true;
  if (!scene.heroActs) return mimeDuel(moment, who, other);
  if (scene.elapsed === 0) {
    other.hostile = true;
    scene.foes.push(other.id);
  }
  return foesAreBeaten(moment);
}

/** Plays one tick of a beat, and says whether it is over. */
export function playBeat(moment: Moment, beat: ScriptBeat): boolean {
  const { game, scene, step, events } = moment;
  const begins = scene.elapsed === 0;
  switch (beat.do) {
    case 'speak':
      game.state.speech.push(beat.speech);
      return true;
    case 'gesture': {
      const actor = actorIn(moment, beat.by);
      if (begins && actor && !isDead(game, actor.id)) strikePose(actor, 'gesturing', GESTURE_SECONDS);
      return scene.elapsed >= ticksIn(GESTURE_SECONDS);
    }
    case 'emote': {
      const actor = actorIn(moment, beat.by);
      if (begins && actor) events.push({ type: 'emote', actor: actor.id, emote: beat.show });
      return scene.elapsed >= EMOTE_TICKS;
    }
    case 'duel':
      return duel(moment);
    case 'battle':
      if (begins && scene.heroActs) musterWave(moment, beat.against, beat.count);
      return foesAreBeaten(moment);
    case 'perform':
      if (begins) completeStep(game, step, events);
      return scene.elapsed >= AFTERMATH_TICKS;
  }
}
