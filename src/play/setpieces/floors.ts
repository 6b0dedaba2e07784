import { pressed } from '../../world/setpieces/plates.ts';
import { lengthOfTrail, neighboursOf } from '../../world/setpieces/trail.ts';
import type { Spot } from '../../world/world.ts';
import type { Action } from '../action.ts';
import type { GameEvent } from '../events.ts';
import { heroOf } from '../game.ts';
import { finish } from './finishing.ts';
import { atHeart, cue, type Mechanism, type Site } from './site.ts';
import { mutter, reading } from './voices.ts';

/** A foot must be this near a tile's middle to press it, so that skirting its edge does nothing. */
const TREAD = 0.42;

/** The cell within some way of a spot, across and down, or -1. */
export const cellAt = ({ piece }: Site, { x, y }: Spot, within = 0.5): number =>
  piece.parts.cell.findIndex((cell) => Math.abs(cell.x - x) <= within && Math.abs(cell.y - y) <= within);

/** The cell that the hero has just stepped on, or -1. */
function stepOn(site: Site): number {
  const { game, progress } = site;
  const hero = heroOf(game);
  if (cellAt(site, hero) < 0) progress.underfoot = -1;
  const cell = cellAt(site, hero, TREAD);
  if (cell < 0 || cell === progress.underfoot) return -1;
  progress.underfoot = cell;
  return cell;
}

export const isDisturbed = ({ piece, progress }: Site): boolean =>
  String(progress.cells) !== String(piece.puzzle.start);

export function reset(site: Site, events: GameEvent[]): void {
  site.progress.cells = [...site.piece.puzzle.start];
  cue(site, 'reset', events);
}

/** The tablet gives the rules, and once they are known it starts the puzzle again. */
export const readingOrResetting = (site: Site): Action =>
  site.progress.read && isDisturbed(site)
    ? atHeart(site, 'reset', (events) => reset(site, events))
    : reading(site);

export const plates: Mechanism = {
  tick(site, events) {
    const { piece, progress } = site;
    const plate = stepOn(site);
    if (plate < 0) return;
    progress.cells = pressed(piece.puzzle, progress.cells, plate);
    cue(site, 'plate', events, piece.parts.cell[plate]);
    if (progress.cells.length === piece.parts.cell.length) finish(site, events);
  },
  actions: (site) => [readingOrResetting(site)],
};

export const trail: Mechanism = {
  tick(site, events) {
    const { piece, progress } = site;
    const { cells } = progress;
    const cell = stepOn(site);
    if (progress.underfoot < 0 && cells.length > 0) reset(site, events);
    if (cell < 0) return;
    const goesOn = cells.length === 0 || neighboursOf(piece.puzzle, cell).includes(cells[cells.length - 1]);
    if (cell === cells.at(-2)) {
      cells.pop();
    } else if (goesOn && !cells.includes(cell)) {
      cells.push(cell);
    } else {
      cue(site, 'wrong', events, piece.parts.cell[cell]);
      mutter(site, 'wrong', events);
      progress.cells = [cell];
      return;
    }
    cue(site, 'plate', events, piece.parts.cell[cell]);
    if (cells.length === lengthOfTrail(piece.puzzle)) finish(site, events);
  },
  actions: (site) => [reading(site)],
};
