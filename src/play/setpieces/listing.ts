import type { Spot } from '../../world/world.ts';
import type { Game } from '../game.ts';

/** A set piece as the map, the journal and the bots know it. */
export interface Discovery {
  index: number;
  kind: string;
  name: string;
  region: number;
  spot: Spot;
  found: boolean;
  done: boolean;
  /** Its inscription, from when that is read until it is done. */
  clue: string;
}

export const setPiecesOf = ({ world, state }: Game): Discovery[] =>
  world.setPieces.map(({ kind, name, region, spot, puzzle }, index) => {
    const { found, done, read } = state.discoveries.pieces[index];
    return { index, kind, name, region, spot, found, done, clue: read && !done ? puzzle.clue : '' };
  });
