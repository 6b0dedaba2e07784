import { beliefsOf } from '../../society/questions.ts';
import { apart } from '../actors.ts';
import { isFree, isUnseen } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { realmIn, societyOf } from '../social/society.ts';
import { subjectIn } from '../social/voice.ts';
import { ticksIn } from '../state.ts';
import { cry } from './words.ts';

const MENTION = { range: 5, every: ticksIn(1), times: 3 };

/** A local who has heard of the hero's last defeat brings it up in passing. */
export function mentionDefeat(game: Game, events: GameEvent[]): void {
  const { actors, broached, chronicle: entries, combat, scene, tick } = game.state;
  const defeat = combat.defeats.at(-1);
  if (!defeat || scene || tick % MENTION.every !== 0) return;
  const topic = `defeat ${defeat.entries[0]} `;
  if (broached.filter((each) => each.startsWith(topic)).length >= MENTION.times) return;
  for (const actor of actors) {
    if (actor.role !== 'local' || actor.reaction || apart(actor, heroOf(game)) > MENTION.range) continue;
    if (broached.includes(topic + actor.id) || !isFree(game, actor.id) || isUnseen(game, actor.id)) continue;
    const beliefs = realmIn(game).people.has(actor.id)
      ? beliefsOf(societyOf(game), game.pack.society, actor.id)
      : [];
    const heard = beliefs.find(({ event, source }) => defeat.entries.includes(event) && source !== 'did');
    if (!heard) continue;
    const { verb, args } = entries[heard.event - 1];
    broached.push(topic + actor.id);
    events.push(
      cry(game, actor, verb === 'heal' ? 'heardOfFall' : 'heardOfBeating', { who: subjectIn(game, args[0]) }),
    );
    return;
  }
}
