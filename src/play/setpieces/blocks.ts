import { cellBeyond } from '../../world/setpieces/blocks.ts';
import { entryOf, southOf } from '../../world/setpieces/piece.ts';
import type { Spot } from '../../world/world.ts';
import { putAt } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { heroOf } from '../game.ts';
import { type Actor, ticksIn } from '../state.ts';
import { finish } from './finishing.ts';
import { cellAt, isDisturbed, readingOrResetting, reset } from './floors.ts';
import { cue, type Mechanism, type Site } from './site.ts';

/** Brushing past a block does not move it. */
const LEANING = ticksIn(0.2);
/** How squarely the hero must walk into it, from 0 to 1. */
const SQUARELY = 0.8;
/** A walker whose middle is this near a tile's overlaps it. */
const OVERLAP = 0.8;

const standingOn = ({ game }: Site, { area, x, y }: Spot): Actor[] =>
  game.state.actors.filter(
    (actor) => actor.area === area && Math.abs(actor.x - x) < OVERLAP && Math.abs(actor.y - y) < OVERLAP,
  );

/** The block that the hero is walking into and the cell that it would go to, if it can go. */
function leantOn(site: Site): { block: number; to: number } | undefined {
  const { game, piece, progress } = site;
  const hero = heroOf(game);
  const side = { x: Math.trunc(hero.facing.x / SQUARELY), y: Math.trunc(hero.facing.y / SQUARELY) };
  const block = cellAt(site, { area: hero.area, x: hero.x + side.x * 0.55, y: hero.y + side.y * 0.55 });
  if (hero.pose !== 'walking' || !progress.cells.includes(block)) return undefined;
  const to = cellBeyond(piece.puzzle, block, side);
  return to < 0 || piece.puzzle.walls.includes(to) || progress.cells.includes(to) ? undefined : { block, to };
}

/** Puts the blocks back, and whoever is among them outside. */
function startAgain(site: Site, events: GameEvent[]): void {
  const { parts, puzzle } = site.piece;
  const outside = southOf(parts.cell[entryOf(puzzle)]);
  for (const actor of parts.cell.flatMap((cell) => standingOn(site, cell))) putAt(actor, outside);
  reset(site, events);
}

export const blocks: Mechanism = {
  tick(site, events) {
    const { piece, progress } = site;
    const push = leantOn(site);
    progress.strain = push ? progress.strain + 1 : 0;
    if (!push || progress.strain < LEANING) return;
    const { cell } = piece.parts;
    progress.strain = 0;
    progress.cells = progress.cells.map((block) => (block === push.block ? push.to : block));
    for (const bystander of standingOn(site, cell[push.to])) putAt(bystander, cell[push.block]);
    cue(site, 'push', events, cell[push.to]);
    if (progress.cells.every((block) => piece.puzzle.goal.includes(block))) finish(site, events);
  },
  actions(site) {
    const { game, kind, piece } = site;
    const underfoot = cellAt(site, heroOf(game));
    const begin = (events: GameEvent[]): void => startAgain(site, events);
    // A block may bar the way out, so it can be done from anywhere among them.
    if (underfoot >= 0 && isDisturbed(site))
      return [{ label: kind.prompts.reset, spot: piece.parts.cell[underfoot], begin }];
    const tablet = readingOrResetting(site);
    return [tablet.label === kind.prompts.reset ? { ...tablet, begin } : tablet];
  },
};
