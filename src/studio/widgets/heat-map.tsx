import { useSignal } from '@preact/signals';
import type { TargetedKeyboardEvent, VNode } from 'preact';
import { clamp } from '../../core/maths.ts';
import { type Range, Slider } from './fields.tsx';
import './heat-map.css';

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface HeatMapProps extends Range {
  label: string;
  rows: readonly string[];
  columns: readonly string[];
  valueAt: (row: string, column: string) => number;
  /** From -1, coldest, to 1. */
  heatOf: (value: number) => number;
  /** A value in the two or three characters that a cell has room for. */
  shorten: (value: number) => string;
  nameOf: (row: string, column: string) => string;
  onChange: (row: string, column: string, value: number) => void;
}

/** A table of numbers as colours, with a slider for the cell that is picked. */
export function HeatMap(props: HeatMapProps): VNode {
  const { label, rows, columns, valueAt, heatOf, shorten, nameOf, onChange, least, most, step } = props;
  const picked = useSignal([0, 1]);
  const [down, across] = [rows, columns].map(({ length }, axis) => clamp(picked.value[axis], 0, length - 1));
  const pick = (row: number, column: number): void => {
    picked.value = [row, column];
  };
  const followArrows = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    if (!Object.hasOwn(MOVES, event.key)) return;
    event.preventDefault();
    const [rowStep, columnStep] = MOVES[event.key];
    const row = event.currentTarget.closest('tbody')?.rows[down + rowStep];
    row?.querySelectorAll('button')[across + columnStep]?.focus();
  };
  const cell = (row: number, column: number): VNode => {
    const value = valueAt(rows[row], columns[column]);
    const heat = heatOf(value);
    const isPicked = row === down && column === across;
    return (
      <td key={columns[column]}>
        <button
          type="button"
          class={`${heat < 0 ? 'cold' : ''} ${Math.abs(heat) > 0.55 ? 'bright' : ''}`}
          style={{ '--heat': Math.abs(heat) }}
          aria-label={`${nameOf(rows[row], columns[column])}: ${shorten(value)}`}
          aria-current={isPicked}
          tabIndex={isPicked ? 0 : -1}
          onFocus={() => pick(row, column)}
          onClick={() => pick(row, column)}
          onKeyDown={followArrows}
        >
          {shorten(value)}
        </button>
      </td>
    );
  };
  return (
    <div class="stack heat-map">
      <div class="scrolling">
        <table aria-label={label}>
          <thead>
            <tr>
              <td />
              {columns.map((name, column) => (
                <th key={name} scope="col" class={column === across ? 'picked' : ''}>
                  <span>{name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((name, row) => (
              <tr key={name}>
                <th scope="row" class={row === down ? 'picked' : ''}>
                  {name}
                </th>
                {columns.map((_, column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Slider
        label={nameOf(rows[down], columns[across])}
        value={valueAt(rows[down], columns[across])}
        least={least}
        most={most}
        step={step}
        onChange={(value) => onChange(rows[down], columns[across], value)}
      />
    </div>
  );
}
