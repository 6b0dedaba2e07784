import { clamp, sum } from '../../core/maths.ts';
import { apart } from '../../play/actors.ts';
import { playersOf } from '../../play/curtain.ts';
import { type Game, heroOf } from '../../play/game.ts';
import type { Actor } from '../../play/state.ts';
import { isBeingWatched } from '../../play/surroundings.ts';
import { meaningOf } from '../../society/content.ts';
import type { Spot } from '../../world/world.ts';

/** In tiles: how far the camera leaves the stage to meet someone who is walking on. */
const LONGEST_TRACK = 5;
/** How many listeners a speaker, or someone making an entrance, outweighs. */
const LIMELIGHT = 2;
/** Deeds that are at least this much news are shot close. */
const WORTH_A_CLOSE_UP = 7;

/** Where the camera points: at the hero, or among a scene's people and toward whoever holds the stage. */
export function framingOf(game: Game, shownAt: (actor: Actor) => Spot): Spot {
  if (game.state.vantage) return game.state.vantage;
  const { scene, speech } = game.state;
  if (!scene || !isBeingWatched(game)) return shownAt(heroOf(game));
  const { spot } = scene;
  const weighted = playersOf(game, scene.step)
    .filter((actor) => apart(actor, spot) < 3 * LONGEST_TRACK)
    .flatMap((actor) => {
      const holdsStage = speech.length > 0 ? speech[0].speaker === actor.id : actor.pose === 'walking';
      return Array<Spot>(holdsStage ? LIMELIGHT : 1).fill(shownAt(actor));
    });
  const spots = [spot, ...weighted];
  const along = (axis: 'x' | 'y'): number =>
    clamp(
      sum(spots.map((each) => each[axis])) / spots.length,
      spot[axis] - LONGEST_TRACK,
      spot[axis] + LONGEST_TRACK,
    );
  return { area: spot.area, x: along('x'), y: along('y') };
}

/** A great deed is shot close from its first line. `wasClose` holds the shot between lines. */
export function isCloseUp(game: Game, wasClose: boolean): boolean {
  const { scene, speech } = game.state;
  if (!scene || !isBeingWatched(game)) return false;
  return (
    wasClose || (speech.length > 0 && meaningOf(game.pack.society, scene.step.verb).news >= WORTH_A_CLOSE_UP)
  );
}
