import { strikePose } from '../actors.ts';
import { isDead } from '../game.ts';
import { completeStep } from '../progress.ts';
import { ask } from '../replies.ts';
import { ticksIn } from '../state.ts';
import { battle, duel, fight, rout } from './fighting.ts';
import type { Act } from './interpreter.ts';
import { appear, faceEachOther, findWayRound, flee, goAfter, goToMark, usher, walkOn } from './moving.ts';
import type { Part } from './part.ts';
import type { Status } from './run.ts';
import { bark, pauseAfterLine, recite, speak } from './speaking.ts';

/** How long a gesture, an emote or a deed is given to sink in. */
const MOMENT_SECONDS = 0.6;

/** One tick of an act. One that is given to a role that nobody plays is passed over. */
export function playAct(part: Part, act: Act, elapsed: number): Status {
  const { game, scene, events } = part;
  const [actor, partner] = act.by === 'who' ? [part.who, part.other] : [part.other, part.who];
  if (!actor) return 'succeeded';
  const begins = elapsed === 0;
  const lasting = (seconds: number): Status => (elapsed < ticksIn(seconds) ? 'running' : 'succeeded');

  switch (act.do) {
    case 'wait':
      return lasting(act.seconds ?? Number.POSITIVE_INFINITY);
    case 'say':
      if (begins) speak(part, actor.id, act.lines, act.mood);
      return pauseAfterLine(part, elapsed);
    case 'narrate':
      if (begins) speak(part, null, act.lines);
      return pauseAfterLine(part, elapsed);
    case 'recite':
      if (begins) recite(part, act.speaker, act.text, act.mood);
      return pauseAfterLine(part, elapsed);
    case 'bark':
      return bark(part, actor, act);
    case 'ask':
      if (partner?.role === 'hero') ask(game, actor, act.topic);
      return 'succeeded';
    case 'gesture':
      if (begins && !isDead(game, actor.id)) strikePose(actor, 'gesturing', MOMENT_SECONDS);
      return lasting(MOMENT_SECONDS);
    case 'emote':
      if (begins) events.push({ type: 'emote', actor: actor.id, emote: act.show });
      return lasting(MOMENT_SECONDS);
    case 'go':
      return act.to === 'mark' ? goToMark(part, actor, elapsed) : goAfter(game, actor, partner, elapsed);
    case 'appear':
      return appear(part, actor);
    case 'usher':
      return usher(part, elapsed);
    case 'face':
      return faceEachOther(part);
    case 'find-way-round':
      return findWayRound(game, actor);
    case 'walk-on':
      return walkOn(game, actor);
    case 'flee':
      return flee(game, actor, elapsed);
    case 'cower':
      actor.pose = 'kneeling';
      return 'running';
    case 'fight':
      return fight(part, actor);
    case 'duel':
      return duel(part, elapsed);
    case 'battle':
      return battle(part, act.against, act.count, elapsed);
    case 'rout':
      return rout(part);
    case 'perform':
      if (begins && scene) completeStep(game, scene.step, events);
      return lasting(MOMENT_SECONDS);
  }
}
