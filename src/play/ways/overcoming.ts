import type { Way } from '../../pack/ways.ts';
import { learn } from '../../player/learning.ts';
import { spotOf, strikePose } from '../actors.ts';
import { calm } from '../behaviour/provoking.ts';
import { stayHandAfterFight } from '../combat/assault.ts';
import { boutOf } from '../combat/bout.ts';
import { abandonScene } from '../curtain.ts';
import type { GameEvent } from '../events.ts';
import { commit } from '../freedom.ts';
import type { Game } from '../game.ts';
import { takeSpoils } from '../growth/rewards.ts';
import { refuse } from '../progress.ts';
import { type Actor, ticksIn } from '../state.ts';
import { deedAgainst, purseOf, showdownWith } from './foes.ts';

const LEAVING = { waits: 0.6, isGoneAfter: 2.4 };
/** Only these leave a foe in no state to keep their purse. */
const DESPOILING: readonly Way[] = ['trap', 'steal'];

export function learnWay({ state, pack }: Game, way: Way): void {
  learn(state.player, pack.ways.styles[way], pack.ways.learning);
}

function reward(game: Game, foe: Actor, way: Way, events: GameEvent[]): void {
  takeSpoils(game, foe.creature, spotOf(foe), events, DESPOILING.includes(way) ? purseOf(game, foe) : 0);
  foe.wits = null;
  events.push({ type: 'overcame', actor: foe.id, way });
}

/** Some enemies give up, and go off unhurt. */
export function sendOff(game: Game, foes: readonly Actor[], way: Way, events: GameEvent[]): void {
  for (const foe of foes) {
    reward(game, foe, way, events);
    Object.assign(foe, { hostile: false, roused: false, route: [] });
    foe.bout = null;
    boutOf(foe).goneAt = game.state.tick + ticksIn(LEAVING.isGoneAfter);
    strikePose(foe, 'standing', LEAVING.waits);
  }
  stayHandAfterFight(game);
  learnWay(game, way);
}

/** One of the story's foes is defeated by a verb that the plan did not have in mind. */
export function settleWith(
  game: Game,
  foe: Actor,
  verb: 'persuade' | 'bribe' | 'trap',
  events: GameEvent[],
): void {
  const step = showdownWith(game, foe);
  if (game.state.scene?.step.args.includes(foe.id)) abandonScene(game);
  calm(game, foe);
  Object.assign(foe, { health: foe.fullHealth, poseLeft: 0 });
  stayHandAfterFight(game);
  if (!commit(game, deedAgainst(game, verb, foe), events)) return;
  game.state.combat.losingRun = 0;
  reward(game, foe, verb, events);
  // A step that is still there needed a death, and the hero has chosen otherwise.
  if (step && showdownWith(game, foe)?.id === step.id) refuse(game, step.id, events);
}
