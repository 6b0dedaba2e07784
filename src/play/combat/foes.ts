import { heading } from '../../core/maths.ts';
import { apart, face, strikePose } from '../actors.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import { type Actor, type GameEvent, TICKS_PER_SECOND } from '../state.ts';
import { stroll } from '../strolling.ts';
import { followRoute, setOff, shove } from '../walking.ts';

const NOTICES_HERO = 6;
const LOSES_HERO = 10;
/** How far from home a wild enemy gives chase. */
const TETHER = 14;
const ELBOW_ROOM = 0.9;
const TICKS_BETWEEN_ROUTES = 8;
const CHASE_BUDGET = 800;

function keepApart(game: Game, foe: Actor, others: readonly Actor[]): void {
  for (const other of others) {
    if (other === foe || apart(foe, other) > ELBOW_ROOM) continue;
    shove(game, foe, heading(other, foe), 1.5 / TICKS_PER_SECOND);
  }
}

function watch(game: Game, foe: Actor, events: GameEvent[]): void {
  const hero = heroOf(game);
  const gap = apart(foe, hero);
  if (game.state.scene?.foes.includes(foe.id)) {
    foe.roused = true;
  } else if (foe.roused) {
    foe.roused = gap < LOSES_HERO && apart(foe, foe.home) < TETHER;
    if (!foe.roused) setOff(game, foe, foe.home, CHASE_BUDGET);
  } else if (gap < NOTICES_HERO && apart(foe, foe.home) < TETHER / 2 && inSight(game, foe, hero)) {
    foe.roused = true;
    events.push({ type: 'emote', actor: foe.id, emote: 'alarm' });
  }
}

/** One tick for anyone hostile. `around` is everyone who is awake. */
export function mindFoe(game: Game, foe: Actor, around: readonly Actor[], events: GameEvent[]): void {
  watch(game, foe, events);
  if (foe.roused) pressAttack(game, foe, around);
  else stroll(game, foe);
}

/** One tick of closing on the hero and winding up a blow. */
export function pressAttack(game: Game, foe: Actor, around: readonly Actor[]): void {
  const hero = heroOf(game);
  const { reach, speed, windUp } = game.pack.creatures[foe.creature];
  keepApart(game, foe, around);
  if (apart(foe, hero) <= reach && inSight(game, foe, hero)) {
    face(foe, hero);
    if (foe.restLeft === 0) strikePose(foe, 'winding-up', windUp);
    return;
  }
  if (game.state.tick % TICKS_BETWEEN_ROUTES === 0) setOff(game, foe, hero, CHASE_BUDGET);
  // Slow after a blow, which is the hero's opening.
  followRoute(game, foe, foe.restLeft > 0 ? speed / 2 : speed);
}
