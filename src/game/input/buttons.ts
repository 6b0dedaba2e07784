import type { Action } from './actions.ts';

/** A standard gamepad's buttons, in the browser's order. */
export const BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Select',
  'Start',
  'L3',
  'R3',
  '↑',
  '↓',
  '←',
  '→',
] as const;

export type Button = (typeof BUTTONS)[number];

/** A scene is skipped with the button for deeds, which are not on offer then. */
export const BUTTON_FOR: Readonly<Partial<Record<Action, Button>>> = {
  interact: 'A',
  dodge: 'B',
  attack: 'X',
  deeds: 'Y',
  skip: 'Y',
  swap: 'LB',
  drink: 'RB',
  snare: 'LT',
  follow: 'RT',
  map: 'Select',
  menu: 'Start',
  board: 'R3',
  hint: '↑',
  shop: '↓',
  inventory: '←',
  journal: '→',
};

/** Where the cross points in menus and among replies. */
export const WAY_OF: Readonly<Partial<Record<Button, Action>>> = {
  '↑': 'up',
  '↓': 'down',
  '←': 'left',
  '→': 'right',
};
