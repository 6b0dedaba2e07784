import { centreOf } from '../../core/grid.ts';
import { distance, magnitude } from '../../core/maths.ts';
import { Flag, isOpen, type Sheet, spotOf, walkFrom } from '../tiling/sheet.ts';
import type { Stage } from '../world.ts';

const MARKS = 10;
const MOST_STEPS = 7;
/** Figures are taller than they are wide, so they stand side by side before they stand in file. */
const FILE_PENALTY = 1.05;
const ELBOW_ROOM = 2;

/** Chooses a stage's marks, and keeps the ground about them clear. */
export function makeStage(sheet: Sheet, tile: number, region: number, depth: number): Stage {
  const centre = spotOf(sheet, tile);
  const remoteness = (other: number): number => {
    const { x, y } = centreOf(sheet, other);
    return magnitude(x - centre.x, (y - centre.y) * FILE_PENALTY);
  };
  const byRemoteness = (one: number, other: number): number => remoteness(one) - remoteness(other);
  const nearby = [...walkFrom(sheet, tile, (beside) => isOpen(sheet, beside), MOST_STEPS).keys()].sort(
    byRemoteness,
  );

  const marks: number[] = [];
  const hasElbowRoom = (other: number): boolean =>
    marks.every((mark) => distance(centreOf(sheet, mark), centreOf(sheet, other)) >= ELBOW_ROOM);
  for (const other of nearby) {
    if (marks.length < MARKS && isGoodFooting(sheet, other) && hasElbowRoom(other)) marks.push(other);
  }
  for (const other of nearby) {
    if (marks.length < MARKS && !marks.includes(other) && !(sheet.flags[other] & Flag.taken))
      marks.push(other);
  }
  marks.sort(byRemoteness);

  const radius = remoteness(marks[marks.length - 1]);
  for (const other of nearby) if (remoteness(other) <= radius) sheet.flags[other] |= Flag.kept;
  return { region, depth, centre, marks: marks.map((mark) => spotOf(sheet, mark)) };
}

/** In plain sight, unoccupied, and not in front of a door or a gate. */
export function isGoodFooting({ flags, width }: Sheet, tile: number): boolean {
  const beside = flags[tile - 1] | flags[tile + 1] | flags[tile - width] | flags[tile + width];
  return !(flags[tile] & (Flag.hidden | Flag.taken)) && !(beside & Flag.barred);
}
