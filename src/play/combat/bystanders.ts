import { apart } from '../actors.ts';
import { provoke } from '../behaviour/provoking.ts';
import { isFree, isUnseen } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import type { Game } from '../game.ts';
import type { Actor } from '../state.ts';

const ALARM_RANGE = 6;

/** Locals who see a blow land scatter, unless they are on an errand or have a part in the scene. */
export function alarmBystanders(game: Game, struck: Actor, events: GameEvent[]): void {
  const { actors, scene } = game.state;
  for (const actor of actors) {
    if (actor.role !== 'local' || actor === struck || apart(actor, struck) > ALARM_RANGE) continue;
    if (actor.reaction || actor.routine?.errand || scene?.step.args.includes(actor.id)) continue;
    if (!isFree(game, actor.id) || isUnseen(game, actor.id) || !inSight(game, actor, struck)) continue;
    provoke(actor, 'alarmed', struck);
    events.push({ type: 'emote', actor: actor.id, emote: 'alarm' });
  }
}
