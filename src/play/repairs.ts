import type { Threat } from '../director/judge.ts';
import type { Newcomer } from '../director/newcomers.ts';
import { chooseRepair, ordered } from '../director/repair.ts';
import { applyChanges } from '../story/facts.ts';
import { makeCastMember, spotOf } from './actors.ts';
import { abandonScene } from './curtain.ts';
import type { GameEvent } from './events.ts';
import { directorOf, findActor, type Game, heroOf } from './game.ts';
import { announce, type Cause } from './notices.ts';
import { reviewPlot, reviewSteps } from './review.ts';
import { spotBeside } from './routes.ts';
import { welcome } from './social/founding.ts';

function bringOn(game: Game, { character }: Newcomer, events: GameEvent[]): void {
  const { actors } = game.state;
  if (findActor(game, character.id)) return;
  const hero = heroOf(game);
  const behind = { x: hero.x - hero.facing.x, y: hero.y };
  const taken = actors.filter(({ area }) => area === hero.area).map(spotOf);
  actors.push(makeCastMember(game.pack, character, spotBeside(game, hero, behind, taken)));
  welcome(game, character);
  events.push({ type: 'emote', actor: character.id, emote: 'sparkle' });
}

/** Takes up the repair that suits the player, or closes the story if there is none. */
export function mend(game: Game, threat: Threat, cause: Cause | undefined, events: GameEvent[]): void {
  const { state } = game;
  abandonScene(game);
  const repair = chooseRepair(threat.repairs, state.player.styles);
  if (repair) {
    applyChanges(state.facts, repair.inherited);
    state.plot = ordered(directorOf(game), { facts: state.facts, plot: repair.plot });
    if (repair.newcomer) bringOn(game, repair.newcomer, events);
  } else {
    state.plot = { ...state.plot, steps: [], outcomes: [] };
  }
  const tier = repair?.tier ?? null;
  state.turns.push({ tier, after: state.annals.at(-1) ?? 0, text: announce(game, repair, cause) });
  events.push({ type: 'repaired', tier });
  reviewSteps(game);
  reviewPlot(game);
}
