import { computed, signal } from '@preact/signals';
import { changeSettings, settings } from '../settings/settings.ts';
import type { Action } from './actions.ts';

type Bindings = Readonly<Record<Action, readonly string[]>>;

/** By `KeyboardEvent.code`, so that keys keep their places on any layout. The first is the one that can be changed. */
const USUAL: Bindings = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  attack: ['Space', 'KeyJ'],
  dodge: ['ShiftLeft', 'ShiftRight'],
  swap: ['KeyC'],
  snare: ['KeyG'],
  interact: ['KeyE', 'Enter'],
  deeds: ['KeyF', 'KeyK'],
  follow: ['KeyR'],
  hint: ['KeyH'],
  skip: ['KeyZ'],
  inventory: ['KeyI'],
  drink: ['KeyX'],
  shop: ['KeyT'],
  map: ['KeyM'],
  journal: ['KeyQ', 'KeyL'],
  board: ['KeyB'],
  menu: ['Escape'],
  first: ['Digit1', 'Numpad1'],
  second: ['Digit2', 'Numpad2'],
  third: ['Digit3', 'Numpad3'],
  fourth: ['Digit4', 'Numpad4'],
};

const ACTIONS = Object.keys(USUAL) as Action[];

/** These work the menus, so a player can never bind themselves out of the settings. */
export const canBind = (code: string): boolean => code !== '' && !/^(Escape|Tab|Control|Alt|Meta)/.test(code);

export const bindings = computed((): Bindings => {
  const firsts = ACTIONS.map((action) => settings.value.keys[action] ?? USUAL[action][0]);
  const keysOf = (action: Action, index: number): [Action, string[]] => [
    action,
    [firsts[index], ...USUAL[action].slice(1).filter((code) => !firsts.includes(code))],
  ];
  return Object.fromEntries(ACTIONS.map(keysOf)) as Record<Action, string[]>;
});

export const actionOf = (code: string): Action | undefined =>
  ACTIONS.find((action) => bindings.value[action].includes(code));

/** An action that had the key takes this one's old key, so none is left without. */
export function rebind(action: Action, code: string): void {
  const loser = ACTIONS.find((other) => bindings.value[other][0] === code);
  const swapped = loser && { [loser]: bindings.value[action][0] };
  changeSettings({ keys: { ...settings.value.keys, ...swapped, [action]: code } });
}

/** What each key types on this keyboard, as far as is known. */
const layout = signal<ReadonlyMap<string, string>>(new Map());

/** What is printed on a key. */
export function keyName(code: string): string {
  // Some layouts need Shift for a digit, but all print it.
  const typed = /^(Digit|Numpad)/.test(code) ? undefined : layout.value.get(code)?.trim().toUpperCase();
  return typed || code.replace(/^(?:Key|Digit|Arrow)|(?<=Shift).*/, '').replace('Escape', 'Esc');
}

export function learnLayout(): void {
  // Only Chromium tells the layout. Elsewhere it is learned a key at a time.
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };
  const learn = (keys: Iterable<[string, string]>): void => {
    layout.value = new Map([...layout.value, ...keys]);
  };
  keyboard?.getLayoutMap().then(learn, () => learn([]));
  addEventListener('keydown', ({ code, key, shiftKey, altKey }) => {
    if (key?.length === 1 && !shiftKey && !altKey && layout.value.get(code) !== key) learn([[code, key]]);
  });
}
