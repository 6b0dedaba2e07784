import { heading } from '../../core/maths.ts';
import type { Spot } from '../../world/world.ts';
import { apart, face, makeEnemy, strikePose } from '../actors.ts';
import { squareUp } from '../combat/bosses.ts';
import { STRIKE_SECONDS } from '../combat/bout.ts';
import { pressAttack } from '../combat/foes.ts';
import { dismissWave } from '../curtain.ts';
import { doorAt, isOpenGround } from '../footing.ts';
import { type Game, heroOf, randomFor } from '../game.ts';
import { routeTo } from '../routes.ts';
import { type Actor, type Scene, ticksIn } from '../state.ts';
import { shove } from '../walking.ts';
import { isShowdown } from '../ways/foes.ts';
import { openParley } from '../ways/parley.ts';
import type { Part } from './part.ts';
import type { Status } from './run.ts';

const MIMED_BLOWS = 3;
const TICKS_PER_MIMED_BLOW = ticksIn(0.7);
const MIMED_WIND_UP_SECONDS = 0.3;
/** A wave comes from about this far off. */
const MUSTER_RANGE = 7;
const MUSTER_TRIES = 40;
const MUSTER_BUDGET = 150;

/** Two characters trade blows for show. The winner strikes first and last. */
function mimeDuel({ game, events }: Part, winner: Actor, loser: Actor, elapsed: number): Status {
  const blow = Math.floor(elapsed / TICKS_PER_MIMED_BLOW);
  if (blow >= MIMED_BLOWS) return 'succeeded';
  const [striker, struck] = blow % 2 === 0 ? [winner, loser] : [loser, winner];
  const intoBlow = elapsed % TICKS_PER_MIMED_BLOW;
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
  return 'running';
}

function musterSpot(game: Game, scene: Scene, index: number): Spot {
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

const untilBeaten = ({ foes }: Scene): Status => (foes.length > 0 ? 'running' : 'succeeded');

/** The hero must beat a wave of enemies. It is passed over when the deed is someone else's. */
export function battle(
  { game, scene, events }: Part,
  creature: string,
  count: number,
  elapsed: number,
): Status {
  if (!scene) return 'failed';
  for (let made = 0; elapsed === 0 && scene.heroActs && made < count; made++) {
    const index = scene.foes.length;
    const id = `wave#${game.state.tick}.${index}`;
    const spot = musterSpot(game, scene, index);
    game.state.actors.push(makeEnemy(game.pack, id, creature, spot, randomFor(game, id)));
    scene.foes.push(id);
    events.push({ type: 'emote', actor: id, emote: 'anger' });
  }
  return untilBeaten(scene);
}

/** What is left of a wave gives up. */
export function rout({ game, scene }: Part): Status {
  if (!scene) return 'failed';
  dismissWave(game, scene);
  return 'succeeded';
}

/** `who` beats `other`: for real when that is the hero's doing, and in mime otherwise. */
export function duel(part: Part, elapsed: number): Status {
  const { scene, who, other } = part;
  if (!scene || !other) return 'failed';
  if (!scene.heroActs || who.role !== 'hero') return mimeDuel(part, who, other, elapsed);
  if (elapsed === 0) {
    if (isShowdown(part.game, scene.step)) openParley(part.game, other);
    return 'running';
  }
  if (elapsed === 1) {
    squareUp(part.game, other);
    scene.foes.push(other.id);
  }
  return untilBeaten(scene);
}

/** Someone outside a scene sets about the hero, for as long as the beat lasts. */
export function fight({ game, scene, events }: Part, actor: Actor): Status {
  if (scene || actor.role === 'hero') return 'failed';
  squareUp(game, actor);
  actor.roused = true;
  pressAttack(game, actor, [], events);
  return 'running';
}
