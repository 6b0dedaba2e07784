import type { Game } from '../game.ts';

export const ARMS = ['blade', 'bow', 'staff'] as const;
export type Arm = (typeof ARMS)[number];

/** Perks that change how a fight goes, and not only its figures. */
export const KNACKS = ['riposte', 'cleave', 'piercing', 'chill', 'second-wind', 'rally'] as const;
export type Knack = (typeof KNACKS)[number];

/** What levels, perks and gear add up to. Each number multiplies a figure of an untried hero's. */
export interface Prowess {
  damage: Record<Arm, number>;
  health: number;
  harmTaken: number;
  /** The pause between attacks. */
  rest: number;
  dodgeRest: number;
  speed: number;
  knacks: Knack[];
}

const UNTRIED: Prowess = {
  damage: { blade: 1, bow: 1, staff: 1 },
  health: 1,
  harmTaken: 1,
  rest: 1,
  dodgeRest: 1,
  speed: 1,
  knacks: [],
};

export const prowessOf = (_game: Game): Prowess => UNTRIED;
