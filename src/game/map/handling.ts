import { distance, type Point } from '../../core/maths.ts';
import { DIRECTIONS } from '../input/actions.ts';
import { actionOf } from '../input/keys.ts';

/** What can be done to a map. Points are CSS pixels, and a pivot is measured from the middle of the frame. */
export interface Handles {
  pan(by: Point): void;
  zoom(factor: number, pivot?: Point): void;
  /** A press that did not become a drag. */
  tap(at: Point): void;
}

export const ZOOM_STEP = 1.4;
const KEY_STEP = 48;
const LEAST_DRAG = 8;
const WHEEL_TO_DOUBLE = 350;
const ZOOM_KEYS: Record<string, number> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** Lets keys, the wheel, a mouse, fingers and a gamepad move a map, until `signal` aborts. */
export function handle(
  frame: HTMLElement,
  handles: { readonly current: Handles },
  signal: AbortSignal,
): void {
  const fingers = new Map<number, Point>();
  let dragged = 0;
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width, height } = frame.getBoundingClientRect();
    return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
  };
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => frame.addEventListener(name, listener, { signal, passive: false });

  // A gamepad's stick finds the frame by this mark.
  frame.dataset.pans = '';
  frame.addEventListener('pan', (event) => handles.current.pan((event as CustomEvent<Point>).detail), {
    signal,
  });
  on('pointerdown', (event) => {
    if (event.button !== 0 || (event.target as Element).closest('button')) return;
    frame.setPointerCapture(event.pointerId);
    dragged = fingers.size > 0 ? LEAST_DRAG : 0;
    fingers.set(event.pointerId, pointOf(event));
  });
  on('pointermove', (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    const other = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(event.pointerId, to);
    dragged += distance(from, to);
    handles.current.pan({ x: (from.x - to.x) / fingers.size, y: (from.y - to.y) / fingers.size });
    if (!other) return;
    const spread = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    handles.current.zoom(spread, { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  });
  on('pointerup', (event) => {
    if (fingers.delete(event.pointerId) && dragged < LEAST_DRAG) handles.current.tap(pointOf(event));
  });
  on('pointercancel', (event) => fingers.delete(event.pointerId));
  on('wheel', (event) => {
    event.preventDefault();
    handles.current.zoom(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), pointOf(event));
  });
  on('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const action = actionOf(event.code);
    const way = action && DIRECTIONS.get(action);
    if (way) handles.current.pan({ x: way.x * KEY_STEP, y: way.y * KEY_STEP });
    else if (ZOOM_KEYS[event.key]) handles.current.zoom(ZOOM_KEYS[event.key]);
    else return;
    event.preventDefault();
    event.stopPropagation();
  });
}
