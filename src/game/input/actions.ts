import type { Point } from '../../core/maths.ts';

export const MENUS = ['deeds', 'shop', 'inventory', 'map', 'journal', 'menu'] as const;
export const REPLIES = ['first', 'second', 'third', 'fourth'] as const;

type Direction = 'up' | 'left' | 'down' | 'right';
export type Menu = (typeof MENUS)[number];

/** Everything that a player can ask for. Keys and touches are turned into these, and go no further. */
export type Action =
  | Direction
  | 'attack'
  | 'dodge'
  | 'swap'
  | 'snare'
  | 'interact'
  | 'drink'
  | 'follow'
  | 'hint'
  | 'skip'
  | Menu
  | (typeof REPLIES)[number];

export const DIRECTIONS: ReadonlyMap<Action, Point> = new Map([
  ['up', { x: 0, y: -1 }],
  ['left', { x: -1, y: 0 }],
  ['down', { x: 0, y: 1 }],
  ['right', { x: 1, y: 0 }],
]);

/** By `KeyboardEvent.code`, so that keys keep their places on any layout. The first is the one shown. */
export const BINDINGS: Readonly<Record<Action, readonly string[]>> = {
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
  menu: ['Escape'],
  first: ['Digit1', 'Numpad1'],
  second: ['Digit2', 'Numpad2'],
  third: ['Digit3', 'Numpad3'],
  fourth: ['Digit4', 'Numpad4'],
};

export const isMenu = (action: Action): action is Menu => MENUS.some((menu) => menu === action);

export function actionOf(code: string): Action | undefined {
  return (Object.keys(BINDINGS) as Action[]).find((action) => BINDINGS[action].includes(code));
}

/** What is printed on a key. */
export const keyName = (code: string): string =>
  code.replace(/^(?:Key|Digit)|(?<=Shift).*/, '').replace('Escape', 'Esc');
