import { clamp, leastBy, type Point } from '../../core/maths.ts';

const STOPS = 'button:enabled, a[href], input:enabled, select:enabled, summary, [data-stop]';
/** In CSS pixels. */
const SCROLL_STEP = 120;
const SCROLL_SPEED = 14;
/** Something that is off to one side counts as this much further. */
const SIDEWAYS = 3;

export const topDialog = (): HTMLElement | undefined =>
  [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1);

const inMenu = (selector: string): HTMLElement[] =>
  [...(topDialog() ?? document).querySelectorAll<HTMLElement>(selector)].filter(
    (element) => element.getClientRects().length > 0 && !element.closest('[inert]'),
  );

const focusedStop = (): HTMLElement | undefined =>
  inMenu(STOPS).find((stop) => stop === document.activeElement);

const scroller = (): HTMLElement | undefined =>
  inMenu('.sheet-body, .sheet-body [role=tabpanel], .title-menu').find(
    ({ scrollHeight, clientHeight }) => scrollHeight > clientHeight + 1,
  );

/** A hidden tick box is wherever its label is. */
const boxOf = (stop: HTMLElement): DOMRect => (stop.closest('label') ?? stop).getBoundingClientRect();

/** How far it is from one box to another that lies a certain way, or infinity if it does not. */
function distanceOn(way: Point, from: DOMRect, to: DOMRect): number {
  const across = [to.left - from.right, from.left - to.right];
  const down = [to.top - from.bottom, from.top - to.bottom];
  const [along, aside] = way.x === 0 ? [down, across] : [across, down];
  const ahead = along[way.x + way.y > 0 ? 0 : 1];
  return ahead < -4 ? Number.POSITIVE_INFINITY : ahead + SIDEWAYS * Math.max(0, aside[0] + 1, aside[1] + 1);
}

/** Whether the element was a slider or a list, and so took the step. */
function adjust(element: HTMLElement, step: number): boolean {
  if (element instanceof HTMLSelectElement)
    element.selectedIndex = clamp(element.selectedIndex + step, 0, element.length - 1);
  else if (element instanceof HTMLInputElement && element.type === 'range') element.stepUp(step);
  else return false;
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** A row of buttons is entered at its main one, which is never the one that deletes or goes back. */
function entranceTo(stop: HTMLElement, from: HTMLElement): HTMLElement {
  const row = stop.closest('footer') ?? stop.closest('.row');
  return (!row?.contains(from) && row?.querySelector<HTMLElement>('.primary:enabled')) || stop;
}

/** Goes to the nearest control that way, or scrolls if there is none. */
export function moveFocus(way: Point): void {
  const from = focusedStop();
  if (from && way.x !== 0 && adjust(from, way.x)) return;
  const others = inMenu(STOPS).filter((stop) => stop !== from);
  if (!from) {
    others.at(0)?.focus();
    return;
  }
  const distanceTo = (stop: HTMLElement): number => distanceOn(way, boxOf(from), boxOf(stop));
  const ahead = others.filter((stop) => Number.isFinite(distanceTo(stop)));
  // What has scrolled out of sight comes before the header or footer that hides it.
  const body = from.closest('.sheet-body');
  const next =
    leastBy(
      ahead.filter((stop) => body?.contains(stop)),
      distanceTo,
    ) ?? leastBy(ahead, distanceTo);
  if (next) (way.y === 0 ? next : entranceTo(next, from)).focus();
  else scroller()?.scrollBy({ top: way.y * SCROLL_STEP });
}

export function pressFocused(): void {
  const stop = focusedStop();
  if (stop) stop.click();
  else (inMenu('.primary:enabled').at(0) ?? inMenu(STOPS).at(0))?.focus();
}

/** Closes the top dialog, or goes back a screen. False if there is nowhere to go. */
export function goBack(): boolean {
  const dialog = topDialog();
  const back = inMenu('.sheet > footer > button:first-child').at(0);
  if (dialog) dialog.dispatchEvent(new Event('cancel'));
  else back?.click();
  return Boolean(dialog ?? back);
}

export function turnTab(step: number): void {
  const tabs = inMenu('[role=tab]');
  const open = tabs.findIndex(({ ariaSelected }) => ariaSelected === 'true');
  const next = tabs.at((open + step) % tabs.length);
  next?.click();
  next?.focus();
}

const mapInMenu = (): HTMLElement | undefined => inMenu('[data-pans]').at(0);

export const zoomMap = (key: '+' | '-'): void =>
  void mapInMenu()?.dispatchEvent(new KeyboardEvent('keydown', { key }));

/** Moves a map, or else scrolls the text. */
export function scrollMenu({ x, y }: Point): void {
  if (x === 0 && y === 0) return;
  const by = { x: x * SCROLL_SPEED, y: y * SCROLL_SPEED };
  const map = mapInMenu();
  if (map) map.dispatchEvent(new CustomEvent('pan', { detail: by }));
  else scroller()?.scrollBy(by.x, by.y);
}
