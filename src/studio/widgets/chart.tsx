import { type PlotOptions, plot, type RenderFunction } from '@observablehq/plot';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import './chart.css';

/** Shades from art/palette.ts that can be told apart on the dark panels. */
export const INKS = [
  '#f7d85e',
  '#6ca2d8',
  '#e57752',
  '#8cc152',
  '#b473c0',
  '#55a68a',
  '#f0a6b4',
  '#c9a068',
  '#aad4ee',
  '#9fa964',
];

/** Makes each of a mark's shapes act on its datum. */
export const picking =
  <Datum,>(data: readonly Datum[], onPick: (datum: Datum) => void): RenderFunction =>
  (index, scales, values, dimensions, context, next) => {
    const group = next?.(index, scales, values, dimensions, context) ?? null;
    group?.classList.add('pickable');
    for (const [at, shape] of [...(group?.children ?? [])].entries())
      shape.addEventListener('click', () => onPick(data[index[at]]));
    return group;
  };

/** An axis that has some length even if every value is 0. */
export const fromZero = (values: readonly number[]): number[] => [0, Math.max(1, ...values)];

/** The room between dots that keeps the tallest pile of equal values within a height, overlapping if need be. */
export function pilePadding(values: readonly number[], radius: number, height: number): number {
  const tallest = Math.max(...values.map((value) => values.filter((other) => other === value).length));
  return Math.min(0.5, height / tallest - 2 * radius);
}

/** A plot as wide as its place. It is drawn again when `options` is a new object. */
export function Chart({ label, options }: { label: string; options: PlotOptions }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    watcher.observe(frame.current as HTMLElement);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const drawing = plot({ width, ...options });
    // Plot names its groups, which ARIA forbids without a role. The frame names the whole picture.
    for (const group of drawing.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    frame.current?.replaceChildren(drawing);
  }, [options, width]);
  return (
    <div
      ref={frame}
      class="chart"
      role="img"
      aria-label={label}
      style={{ minHeight: `${options.height}px` }}
    />
  );
}

/** What each colour of a drawing stands for. */
export function Key({ entries }: { entries: Iterable<readonly [string, string]> }): VNode {
  return (
    <ul class="key note">
      {[...entries].map(([name, ink]) => (
        <li key={name} style={{ '--ink': ink }}>
          {name}
        </li>
      ))}
    </ul>
  );
}
