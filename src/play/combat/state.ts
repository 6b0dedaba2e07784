import type { Point } from '../../core/maths.ts';
import type { Attack, Element } from '../../pack/attacks.ts';
import type { Creature } from '../../pack/creatures.ts';
import type { Spot } from '../../world/world.ts';

export type Arm = keyof Creature['takes'];

/** Ground that an attack covers. A fan or a lane starts at the spot, and a circle lies round it. */
export interface Zone extends Spot {
  shape: 'fan' | 'lane' | 'circle';
  toward: Point;
  size: number;
  /** Of a lane. */
  width: number;
}

/** What a blow does to whomever it lands on. */
export interface Blow {
  /** The striker's id. */
  by: string;
  damage: number;
  knockBack: number;
  /** Only the hero's blows have one. */
  arm?: Arm;
  /** It breaks a guard and a wind-up. */
  heavy?: boolean;
  /** In seconds. */
  slows?: number;
}

export interface Missile extends Spot {
  blow: Blow;
  /** Whether it hurts the hero's side. */
  hostile: boolean;
  element: Element;
  toward: Point;
  /** In tiles a tick. */
  stride: number;
  /** Tiles until it drops, or meets a wall. */
  left: number;
  /** The radius of its burst, if it has one. */
  burst?: number;
  /** Whom it has passed through. Only one that pierces has the list. */
  pierced?: string[];
}

/** Ground that hurts the hero's side for a while. */
export interface Pool {
  zone: Zone;
  blow: Blow;
  element: Element;
  until: number;
}

export type Trick =
  'split' | 'burrowed' | 'surfaced' | 'blinked' | 'collapsed' | 'rose' | 'called' | 'fled' | 'vanished';

/** What an actor is in the middle of, in a fight. */
export interface Bout {
  /** The attack that is being wound up, for how many ticks in all, and where it will land. */
  aim: { attack: string; ticks: number; zones: Zone[] } | null;
  /** A roll, a knock-back or a rush. A rush has an attack, and hurts whomever it has not yet `struck`. */
  slide: { toward: Point; stride: number; left: number; attack: string | null; struck: string[] } | null;
  /** Where in its list it looks first for its next attack. */
  nextAttack: number;
  slowedUntil: number;
  dazedUntil: number;
  fleesUntil: number;
  /** It neither blinks nor burrows before this tick. */
  trickAt: number;
  /** The tricks that it plays only once, and has played. */
  spent: Trick[];
  /** While it is under the ground, the tick by which it must come up. */
  buriedUntil: number | null;
  /** It lies where it fell, and will get up again. */
  isFloored: boolean;
  /** It has joined the fight on the hero's side. */
  isAlly: boolean;
  /** For one who has yielded, the tick at which they are gone. */
  goneAt: number | null;
  /** The boss who called it, and without whom it will not fight. */
  master: string | null;
}

export type Press = 'attack' | 'dodge' | 'interact' | 'snare';

export interface Defeat {
  /** The story character who won, if one did. */
  victor: string | null;
  /** The step of the plot that was being fought for. */
  step: number | null;
  /** The chronicle's entries about it. */
  entries: number[];
}

/** The hero's side of fighting, and all that is in the air. */
export interface Combat {
  difficulty: string;
  arm: Arm;
  /** The next stroke of the blade, if it comes by the tick `until`. */
  combo: { stroke: number; until: number };
  /** The tick until which each early press is remembered. */
  pressed: Partial<Record<Press, number>>;
  /** The hero cannot dodge again before this tick. */
  dodgeAt: number;
  riposteUntil: number;
  hasHadSecondWind: boolean;
  missiles: Missile[];
  pools: Pool[];
  /** Whose blow last felled the hero. */
  felledBy: string | null;
  /** The fallen hero has heard the victor out, and is about to wake. */
  hasConceded: boolean;
  defeats: Defeat[];
  /** Defeats since the hero last won a fight of the story's. */
  losingRun: number;
}

export type CombatEvent =
  /** Only the hero's has an `arm`. */
  | { type: 'swung'; actor: string; arm?: Arm; heavy?: boolean }
  | { type: 'hit'; actor: string; by: string; damage: number; arm?: Arm; heavy?: boolean }
  | { type: 'fell'; actor: string }
  | { type: 'wound-up'; actor: string; kind: Attack['kind'] | 'spell' }
  | { type: 'shot'; actor: string; element: Element }
  /** A spell, a slam, a lob or a breath comes down on some ground. */
  | { type: 'burst'; zone: Zone; element: Element }
  | { type: 'dodged'; actor: string; wellTimed: boolean }
  | { type: 'blocked'; actor: string; by: string }
  | { type: 'dazed'; actor: string }
  | { type: 'swapped'; actor: string; arm: Arm }
  | { type: 'trick'; actor: string; trick: Trick }
  /** The first change is to phase 1. */
  | { type: 'phase'; actor: string; phase: number }
  | { type: 'yielded'; actor: string }
  | { type: 'second-wind'; actor: string }
  /** The hero comes round after a defeat. */
  | { type: 'woke'; actor: string };

export const freshCombat = (difficulty: string): Combat => ({
  difficulty,
  arm: 'blade',
  combo: { stroke: 0, until: 0 },
  pressed: {},
  dodgeAt: 0,
  riposteUntil: 0,
  hasHadSecondWind: false,
  missiles: [],
  pools: [],
  felledBy: null,
  hasConceded: false,
  defeats: [],
  losingRun: 0,
});
