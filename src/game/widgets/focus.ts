import type { RefObject, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DIRECTIONS } from '../input/actions.ts';
import { actionOf } from '../input/keys.ts';

/** Back or on, for a key that walks. */
export function stepOf(code: string): number | undefined {
  const action = actionOf(code);
  const way = action && DIRECTIONS.get(action);
  return way && way.x + way.y;
}

/** In CSS pixels. */
const SCROLL_STEP = 60;

/** A ref whose element takes the focus when it appears. */
export function useFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => target.current?.focus({ preventScroll: true }), []);
  return target;
}

/** Lets the walking keys go round the buttons inside the element that listens, or scroll a long text in it. */
export function arrowsMoveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = stepOf(event.code);
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (!step || !(event.target instanceof HTMLElement) || !event.target.matches('button, h1, [data-stop]'))
    return;
  event.preventDefault();
  const reading = event.currentTarget.querySelector('.sheet-body:is(:not(:has(button)), :has(.chronicle))');
  if (reading && reading.scrollHeight > reading.clientHeight && /up|down/.test(actionOf(event.code) ?? '')) {
    reading.scrollBy({ top: step * SCROLL_STEP });
    return;
  }
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled, [data-stop]')];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length)?.focus();
}

/** A click must not leave the focus on a button, where Space would press it instead of attacking. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();
