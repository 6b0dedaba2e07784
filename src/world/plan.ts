import { suggest } from '../core/diagnostics.ts';
import type { Piece, PlanSymbol, PlanTile, Prefab, WrittenPlan } from './prefab.ts';
import { footprintOf, kindOf, type PropKinds } from './props.ts';
import { Terrain, type TerrainName } from './terrain.ts';

const BLANK = '.';

export type Legend = ReadonlyMap<string, PlanSymbol>;

/** What is wrong with a legend's symbol, if anything. */
export function symbolFault({ props: choices }: PlanSymbol, props: PropKinds): string | undefined {
  if (!Array.isArray(choices)) return undefined;
  const unknown = choices.find((name) => !props.has(name));
  if (unknown !== undefined) return `There is no prop "${unknown}". ${suggest(unknown, [...props.keys()])}`;
  const sizes = new Set(choices.map((name) => JSON.stringify(footprintOf(kindOf(props, name)))));
  return sizes.size > 1 ? 'These props differ in size. Give each size its own symbol.' : undefined;
}

/** Turns a drawn plan into a prefab. `fail` is told the row at fault, from 0. */
export function readPlan(
  { plan, floor }: WrittenPlan,
  legend: Legend,
  props: PropKinds,
  fail: (row: number, message: string) => never,
): Prefab {
  const lines = plan.trimEnd().split('\n');
  const width = Math.max(...lines.map((line) => line.length));
  const rows = lines.map((line, row) =>
    [...line.padEnd(width, BLANK)].map((character) => {
      if (character === BLANK) return null;
      const advice = `Add it, or write "${BLANK}" to leave the tile alone.`;
      return legend.get(character) ?? fail(row, `"${character}" is not in the legend. ${advice}`);
    }),
  );
  return {
    width,
    height: rows.length,
    tiles: rows.flatMap((row) => row.map((_, column) => tileOf(row, column, floor))),
    pieces: piecesOf(rows, props, fail),
  };
}

type Row = (PlanSymbol | null)[];

function tileOf(row: Row, column: number, floor: TerrainName): PlanTile | null {
  const symbol = row[column];
  if (!symbol) return null;
  const settles = (other: PlanSymbol | null): boolean => other === null || other.terrain !== undefined;
  const west = row.slice(0, column).findLast(settles)?.terrain;
  const east = row.slice(column + 1).find(settles)?.terrain;
  const shared = west === east && west !== 'wall' && west !== 'cliff' ? west : undefined;
  const terrain = symbol.terrain ?? shared ?? floor;
  return {
    terrain: Terrain[terrain],
    or: Terrain[symbol.or ?? terrain],
    mark: symbol.mark,
    trade: symbol.trade,
    part: symbol.part,
  };
}

/** A prop is drawn as a block of its symbol, as large as its footprint. */
function piecesOf(rows: Row[], props: PropKinds, fail: (row: number, message: string) => never): Piece[] {
  const unread = rows.map((row) => [...row]);
  const pieces: Piece[] = [];
  for (const [top, row] of unread.entries()) {
    for (const [left, symbol] of row.entries()) {
      if (!symbol?.props) continue;
      const { props: choices, chance, loose, matching } = symbol;
      const size = Array.isArray(choices) ? footprintOf(kindOf(props, choices[0])) : { width: 1, height: 1 };
      for (let y = top; y < top + size.height; y++) {
        for (let x = left; x < left + size.width; x++) {
          if (unread[y]?.[x] !== symbol) {
            fail(top, `Draw the ${choices[0]} as a block ${size.width} wide and ${size.height} deep.`);
          }
          unread[y][x] = null;
        }
      }
      pieces.push({ left, top, ...size, props: choices, chance, loose, matching });
    }
  }
  return pieces;
}
