import { advance } from '../../society/advance.ts';
import type { Hooks } from '../../society/society.ts';
import { locate } from '../../society/travel.ts';
import { regionAt } from '../../world/world.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { placeIdOf } from '../places.ts';
import { checkPlot } from '../progress.ts';
import { spoilsQuest } from '../quests/claims.ts';
import { ticksIn } from '../state.ts';
import { actOutDoings, stageDoing } from './doings.ts';
import { greetByReputation } from './reputation.ts';
import { spreadSagas } from './sagas.ts';
import { shieldingThePlot } from './shield.ts';
import { societyOf } from './society.ts';
import { spreadTidings } from './tidings.ts';
import { followVisits } from './visits.ts';

const TICKS_BETWEEN_TURNS = ticksIn(1);
const TICKS_BETWEEN_STORIES = ticksIn(90);

/** Tells the society where the people are whom it does not move itself. */
function locateCast(game: Game): void {
  for (const actor of game.state.actors) {
    if (actor.role !== 'cast' && actor.role !== 'hero') continue;
    const region = regionAt(game.world, actor);
    if (region >= 0) locate(societyOf(game), game.pack.society, actor.id, placeIdOf(game.world, region));
  }
}

/** One tick of the life that goes on around the plot. */
export function runSociety(game: Game, events: GameEvent[]): void {
  const { state, pack } = game;
  if (state.tick % TICKS_BETWEEN_TURNS !== 0) return;
  locateCast(game);
  const harmsPlot = shieldingThePlot(game);
  const hooks: Hooks = {
    forbids: (deed, changes) => spoilsQuest(game, deed) || harmsPlot(deed, changes),
    stages: (deed, circumstances) => stageDoing(game, deed, circumstances),
  };
  advance(societyOf(game), pack.society, state.tick, hooks);
  if (state.tick % TICKS_BETWEEN_STORIES === 0) spreadSagas(game, hooks);
  spreadTidings(game, hooks);
  actOutDoings(game, events);
  followVisits(game);
  if (!pack.director.shielded && !state.scene) checkPlot(game, events);
  greetByReputation(game, events);
}
