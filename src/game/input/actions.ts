import type { Point } from '../../core/maths.ts';

export const MENUS = ['deeds', 'board', 'shop', 'inventory', 'map', 'journal', 'menu'] as const;
export const REPLIES = ['first', 'second', 'third', 'fourth'] as const;

type Direction = 'up' | 'left' | 'down' | 'right';
export type Menu = (typeof MENUS)[number];

/** Everything that a player can ask for. Keys, touches and buttons are turned into these, and go no further. */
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

export const isMenu = (action: Action): action is Menu => MENUS.some((menu) => menu === action);
