import { type Bounds, flood, tileAt } from '../core/grid.ts';
import { indexOfMark, type Mark, type Prefab } from './prefab.ts';
import { kindOf, type PropKinds } from './props.ts';
import { isPassable } from './terrain.ts';

interface Needs {
  marks: Mark[];
  /** The most tiles across and down. A place and a yard must fit in one cell together. */
  most: [number, number];
}

const ROLES = {
  place: { marks: ['stage'], most: [33, 22] },
  entrance: { marks: ['stage', 'door'], most: [33, 33] },
  landmark: { marks: ['stage', 'chest'], most: [33, 33] },
  sight: { marks: [], most: [16, 16] },
  yard: { marks: ['stage', 'gate', 'door', 'chest'], most: [33, 9] },
  room: { marks: ['south'], most: [80, 80] },
  hall: { marks: ['stage', 'south', 'north'], most: [80, 80] },
  chamber: { marks: ['stage', 'south', 'north', 'chest'], most: [80, 80] },
} satisfies Record<string, Needs>;

/** What the designer model uses a prefab for. An entrance is a place with an interior. */
export type Role = keyof typeof ROLES;

/** Why a prefab cannot play a role, if it cannot. */
export function roleFault(prefab: Prefab, role: Role, props: PropKinds): string | undefined {
  const { marks, most }: Needs = ROLES[role];
  const missing = marks.find((mark) => indexOfMark(prefab, mark) < 0);
  if (missing) return `has no ${missing} mark. Add one to its plan.`;
  if (prefab.width > most[0] || prefab.height > most[1]) {
    return `is too large. Keep it within ${most[0]} tiles across and ${most[1]} down.`;
  }
  return marks.includes('south') ? roomFault(prefab, props) : outdoorFault(prefab, role, props);
}

const SURROUND = 2;

interface Floor extends Bounds {
  /** Whether a tile can be walked on whatever the seed, with gates open and without using a door. */
  open: boolean[];
}

function floorOf(prefab: Prefab, props: PropKinds, blankIsOpen: boolean): Floor {
  const [width, height] = [prefab.width + 2 * SURROUND, prefab.height + 2 * SURROUND];
  const open = new Array<boolean>(width * height).fill(blankIsOpen);
  const floor = { left: -SURROUND, top: -SURROUND, width, height, open };
  for (const [index, tile] of prefab.tiles.entries()) {
    if (!tile) continue;
    open[onFloor(floor, prefab, index)] =
      isPassable(tile.terrain) && isPassable(tile.or) && tile.mark !== 'door';
  }
  for (const piece of prefab.pieces) {
    if (Array.isArray(piece.props) && piece.props.every((name) => kindOf(props, name).size[0] === 0))
      continue;
    for (let y = piece.top; y < piece.top + piece.height; y++) {
      open.fill(false, tileAt(floor, piece.left, y), tileAt(floor, piece.left + piece.width, y));
    }
  }
  return floor;
}

const onFloor = (floor: Bounds, { width }: Prefab, index: number): number =>
  tileAt(floor, index % width, Math.floor(index / width));

function cutOffFault(prefab: Prefab, floor: Floor, from: number): string | undefined {
  const steps = flood(floor, [from], (tile) => floor.open[tile]);
  const cutOff = prefab.tiles.find((tile, index) => {
    const approach = onFloor(floor, prefab, index) + (tile?.mark === 'door' ? floor.width : 0);
    return tile?.mark && steps[approach] < 0;
  });
  return cutOff ? `has a ${cutOff.mark} mark that cannot be walked to. Clear a way to it.` : undefined;
}

function roomFault(prefab: Prefab, props: PropKinds): string | undefined {
  const rowOf = (mark: Mark): number => Math.floor(indexOfMark(prefab, mark) / prefab.width);
  const topRow = prefab.tiles.slice(0, prefab.width);
  if (
    topRow.some((tile) => tile && (isPassable(tile.terrain) || isPassable(tile.or))) ||
    (rowOf('north') >= 0 && rowOf('north') !== 1)
  ) {
    return 'must have only wall in its first row, and its north mark in the second.';
  }
  if (rowOf('south') !== prefab.height - 1) return 'must have its south mark in its last row.';
  const floor = floorOf(prefab, props, false);
  return cutOffFault(prefab, floor, onFloor(floor, prefab, indexOfMark(prefab, 'south')));
}

function outdoorFault(prefab: Prefab, role: Role, props: PropKinds): string | undefined {
  const floor = floorOf(prefab, props, true);
  const { open, width } = floor;
  const cutOff = cutOffFault(prefab, floor, 0);
  if (cutOff || role === 'sight') return cutOff;
  const stage = onFloor(floor, prefab, indexOfMark(prefab, 'stage'));
  const gates = prefab.tiles.flatMap((tile, index) =>
    tile?.mark === 'gate' ? onFloor(floor, prefab, index) : [],
  );
  const isFree = (tile: number): boolean => open[tile] && !gates.includes(tile);
  const isYard = role === 'yard';
  if (
    isYard &&
    (flood(floor, [0], isFree)[stage] >= 0 || gates.some((gate, index) => gate !== gates[0] + index))
  ) {
    return 'must be closed all round but for one row of gate marks. Mend its wall.';
  }
  const fitsRoad = (tile: number): boolean =>
    [0, 1, width, width + 1].every((offset) => isFree(tile + offset));
  if (flood(floor, [0], fitsRoad)[isYard ? gates[0] + width : stage] >= 0) return undefined;
  return `leaves no way two tiles wide for a road to its ${isYard ? 'gate' : 'stage'}. Clear one.`;
}
