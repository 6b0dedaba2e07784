import { FLAME_FRAMES, paintFlame } from '../../../art/effects/fire.ts';
import { paintChest } from '../../../art/scenery/fittings.ts';
import {
  paintBlock,
  paintBollard,
  paintBrazier,
  paintFloorTile,
  paintHole,
  paintPace,
  paintPlate,
  paintThread,
  paintUrn,
  paintYardTile,
} from '../../../art/scenery/puzzles.ts';
import { lerp, type Point } from '../../../core/maths.ts';
import { heroOf } from '../../../play/game.ts';
import { cellAt } from '../../../play/setpieces/floors.ts';
import type { Site } from '../../../play/setpieces/site.ts';
import { EMBLEMS } from '../../../world/setpieces/kinds.ts';
import type { Frame } from '../frame.ts';
import { Layer } from '../layers.ts';
import { eased } from '../lens.ts';
import { inPixels } from '../space.ts';
import { glow, lay, stand } from './brush.ts';

const WARM = 0xffc060;
const FLAME = { height: 14, frameMs: 85, above: 11 };
const SLIDE_MS = 60;

function drawWalls(frame: Frame, { piece }: Site): void {
  for (const wall of piece.puzzle.walls) stand(frame, 'bollard', paintBollard, piece.parts.cell[wall]);
}

export function drawPlates(frame: Frame, { piece, progress }: Site): void {
  for (const [cell, spot] of piece.parts.cell.entries()) {
    const isLit = progress.cells.includes(cell);
    lay(frame, `plate ${isLit}`, () => paintPlate(isLit), spot);
    if (isLit) glow(frame, spot, 20, WARM);
  }
}

export function drawTrail(frame: Frame, site: Site): void {
  const { cell: spots } = site.piece.parts;
  const { cells } = site.progress;
  for (const [cell, spot] of spots.entries()) {
    const place = cells.indexOf(cell);
    if (!site.piece.puzzle.walls.includes(cell))
      lay(frame, `floor tile ${place >= 0}`, () => paintFloorTile(place >= 0), spot);
    if (place < 1) continue;
    const last = spots[cells[place - 1]];
    const isAcross = last.y === spot.y;
    lay(
      frame,
      `thread ${isAcross}`,
      () => paintThread(isAcross),
      { x: (last.x + spot.x) / 2, y: (last.y + spot.y) / 2 },
      1,
    );
  }
  drawWalls(frame, site);
}

/** Where each block is shown, as it slides to where it is. */
const sliding = new WeakMap<Site['progress'], Point[]>();

export function drawBlocks(frame: Frame, site: Site): void {
  const { piece, progress } = site;
  const { goal } = piece.puzzle;
  for (const [cell, spot] of piece.parts.cell.entries()) {
    const isMark = goal.includes(cell);
    lay(frame, `yard tile ${isMark}`, () => paintYardTile(isMark), spot);
    if (isMark && progress.done) lay(frame, 'plate true', () => paintPlate(true), spot, 1);
    if (isMark) glow(frame, spot, 20, WARM);
  }
  drawWalls(frame, site);
  if (progress.done) return;
  const share = eased(frame.elapsedMs, SLIDE_MS);
  const shown = progress.cells.map((cell, block) => {
    const to = piece.parts.cell[cell];
    const from = sliding.get(progress)?.[block] ?? to;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  });
  sliding.set(progress, shown);
  for (const [block, spot] of shown.entries()) {
    const isHome = goal.includes(progress.cells[block]);
    stand(frame, `block ${isHome}`, () => paintBlock(isHome), spot);
  }
}

export function drawBraziers(frame: Frame, { piece, progress }: Site): void {
  const { easel, pictures, now } = frame;
  for (const [cell, spot] of piece.parts.cell.entries()) {
    stand(frame, `brazier ${cell}`, () => paintBrazier(EMBLEMS[cell]), spot);
    if (!progress.cells.includes(cell)) continue;
    const { x, y } = inPixels(spot);
    const flicker = Math.floor(now / FLAME.frameMs + cell * 3) % FLAME_FRAMES;
    const flame = pictures.get(`flame ${FLAME.height} ${flicker}`, () => paintFlame(FLAME.height, flicker));
    easel.stand(flame, { x, y: y - FLAME.above }, y + 2);
    easel.stand(flame, { x, y: y - FLAME.above }, Layer.signs, 0.45);
    glow(frame, spot, 56, WARM);
  }
}

export function drawUrns(frame: Frame, { piece, progress }: Site): void {
  const [, lair] = piece.puzzle.goal;
  for (const [cell, { x, y }] of piece.parts.cell.entries()) {
    const isSearched = progress.cells.includes(cell);
    const trembles = cell === lair && !isSearched && frame.now % 1800 < 450;
    stand(frame, `urn ${isSearched}`, () => paintUrn(isSearched), {
      x: x + (trembles ? Math.sin(frame.now / 25) / 14 : 0),
      y,
    });
  }
}

export function drawDiggings(frame: Frame, site: Site): void {
  const { game, piece, progress } = site;
  const { cell: spots } = piece.parts;
  for (const cell of progress.cells) lay(frame, 'hole', paintHole, spots[cell]);
  if (progress.done) {
    stand(frame, 'chest true', () => paintChest(true), spots[piece.puzzle.goal[0]]);
    return;
  }
  const underfoot = progress.read ? cellAt(site, heroOf(game)) : -1;
  const faint = progress.read ? 0.35 : 0.15;
  for (const [cell, spot] of spots.entries())
    lay(frame, 'pace', paintPace, spot, 1, cell === underfoot ? 1 : faint);
}
