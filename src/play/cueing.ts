import type { PlotStep } from '../director/plot.ts';
import { apart } from './actors.ts';
import { reviewCast } from './cast.ts';
import { isUpset } from './condition.ts';
import { playersOf } from './curtain.ts';
import type { GameEvent } from './events.ts';
import { type Game, heroOf, peopleIn } from './game.ts';
import { subjectsOf } from './lines.ts';
import { type Cue, cues, travellerOf } from './plot.ts';
import { routeTo } from './routes.ts';
import { openScene } from './scene.ts';
import { sayOneOf } from './talk/saying.ts';
import { isPutOff } from './ways/noticing.ts';

const TAKING_PART = 4;
const LOOKING_ON = 6;
const FETCHING = 2.5;
const ARRIVAL_BUDGET = 200;
const TICKS_BETWEEN_CUES = 3;

/** No step is played by someone who is still getting over a blow. */
export const isCalm = (game: Game, step: PlotStep): boolean => !playersOf(game, step).some(isUpset);

/** Near, and with no wall or gate between. */
function hasArrived(game: Game, { step, awaits, spot }: Cue): boolean {
  const hero = heroOf(game);
  const range = awaits === 'company' ? FETCHING : peopleIn(step).includes(hero.id) ? TAKING_PART : LOOKING_ON;
  return (
    apart(hero, spot) < range && !isPutOff(game, step) && routeTo(game, hero, spot, ARRIVAL_BUDGET) !== null
  );
}

function joinHero(game: Game, { step }: Cue): void {
  const traveller = travellerOf(game, step) as string;
  game.state.company.push(traveller);
  reviewCast(game);
  sayOneOf(game, traveller, game.pack.staging.remarks.joined, subjectsOf(game, step));
}

/** Starts whatever needs no word from the player: a cutaway, or a scene that the hero has walked into. */
export function takeCue(game: Game, events: GameEvent[]): void {
  if (game.state.tick % TICKS_BETWEEN_CUES !== 0) return;
  const due = cues(game).find(
    (cue) =>
      (cue.awaits === 'nothing' || (cue.awaits !== 'action' && hasArrived(game, cue))) &&
      isCalm(game, cue.step),
  );
  if (due?.awaits === 'company') joinHero(game, due);
  else if (due) openScene(game, due.step, events);
}
