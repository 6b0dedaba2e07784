import { distance, type Point } from '../../core/maths.ts';
import { EMBLEMS } from '../../world/setpieces/kinds.ts';
import { filled, southOf } from '../../world/setpieces/piece.ts';
import type { Action } from '../action.ts';
import type { GameEvent } from '../events.ts';
import { heroOf } from '../game.ts';
import { claiming } from './fights.ts';
import { finish } from './finishing.ts';
import { cellAt } from './floors.ts';
import { loose, waveOf } from './foes.ts';
import { cue, type Mechanism, type Site } from './site.ts';
import { mutter, reading } from './voices.ts';

type Use = (site: Site, cell: number, events: GameEvent[]) => void;

/** Something to do to each cell, once. */
function atCells(site: Site, prompt: string, use: Use): Action[] {
  const { piece, kind, progress } = site;
  return piece.parts.cell.flatMap((spot, cell) => {
    const begin = (events: GameEvent[]): void => {
      progress.cells.push(cell);
      use(site, cell, events);
    };
    return progress.cells.includes(cell)
      ? []
      : { label: filled(kind.prompts[prompt], { one: EMBLEMS[cell] }), spot, begin };
  });
}

/** The order is judged only when all are lit, so that it cannot be felt out one brazier at a time. */
const light: Use = (site, cell, events) => {
  const { piece, progress } = site;
  cue(site, 'lit', events, piece.parts.cell[cell]);
  if (progress.cells.length < piece.puzzle.goal.length) return;
  if (String(progress.cells) === String(piece.puzzle.goal)) {
    finish(site, events);
    return;
  }
  progress.cells = [];
  progress.rounds++;
  for (const spot of piece.parts.cell) cue(site, 'wrong', events, spot);
  mutter(site, 'wrong', events);
};

export const order: Mechanism = {
  actions: (site) => [reading(site), ...atCells(site, 'light', light)],
};

function bearing(from: Point, to: Point): string {
  const down = ['north', '', 'south'][Math.sign(to.y - from.y) + 1];
  const across = ['west', '', 'east'][Math.sign(to.x - from.x) + 1];
  return [down, across].filter(Boolean).join('-');
}

const rummage: Use = (site, cell, events) => {
  const { parts, puzzle } = site.piece;
  const [key, lair] = puzzle.goal;
  cue(site, 'search', events, parts.cell[cell]);
  if (cell === key) site.progress.phase = 'won';
  if (cell === lair) loose(site, waveOf(site, [southOf(parts.cell[cell])]), events);
  const occasion = { [key]: 'won', [lair]: 'wave' }[cell] ?? 'empty';
  mutter(site, occasion, events, { way: bearing(parts.cell[cell], parts.cell[key]) });
};

/** One cell hides the key and one a foe. The others point to the key. */
export const search: Mechanism = {
  actions: (site) =>
    site.progress.phase === 'won' ? [claiming(site)] : [reading(site), ...atCells(site, 'search', rummage)],
};

const turnEarth: Use = (site, cell, events) => {
  const { parts, puzzle } = site.piece;
  const [spot, cache] = [parts.cell[cell], parts.cell[puzzle.goal[0]]];
  cue(site, 'dig', events, spot);
  if (spot === cache) finish(site, events, { spot });
  else mutter(site, distance(spot, cache) <= 1 ? 'near' : 'far', events);
};

export const dig: Mechanism = {
  actions(site) {
    const { game, piece, progress } = site;
    const underfoot = piece.parts.cell[cellAt(site, heroOf(game))];
    if (!progress.read || !underfoot) return [reading(site)];
    return atCells(site, 'dig', turnEarth).filter(({ spot }) => spot === underfoot);
  },
};
