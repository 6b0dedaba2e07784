import type { Point } from '../../core/maths.ts';
import type { Difficulty } from '../../pack/combat.ts';
import type { Creature } from '../../pack/creatures.ts';
import type { Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import type { Game } from '../game.ts';
import { type Actor, ticksIn } from '../state.ts';
import type { Bout } from './state.ts';

export const STRIKE_SECONDS = 0.2;
const SLOWED_PACE = 0.5;

/** An actor has a bout from the moment that it needs one. */
export function boutOf(actor: Actor): Bout {
  actor.bout ??= {
    aim: null,
    slide: null,
    nextAttack: 0,
    slowedUntil: 0,
    dazedUntil: 0,
    fleesUntil: 0,
    trickAt: 0,
    spent: [],
    buriedUntil: null,
    isFloored: false,
    isAlly: false,
    goneAt: null,
    master: null,
  };
  return actor.bout;
}

export const difficultyOf = ({ pack, state }: Game): Difficulty =>
  pack.combat.difficulties[state.combat.difficulty];

export function setDifficulty({ pack, state }: Game, difficulty: string): void {
  if (Object.hasOwn(pack.combat.difficulties, difficulty)) state.combat.difficulty = difficulty;
}

/** How many of its phases an actor's wounds have brought on. */
export const phaseOf = ({ pack }: Game, { creature, health, fullHealth }: Actor): number =>
  pack.creatures[creature].phases.filter(({ below }) => health <= below * fullHealth).length;

/** How an actor fights just now. */
export function waysOf(game: Game, actor: Actor): Pick<Creature, 'attacks' | 'manners' | 'speed'> {
  const creature = game.pack.creatures[actor.creature];
  let { attacks, manners, speed } = creature;
  for (const phase of creature.phases.slice(0, phaseOf(game, actor))) {
    attacks = phase.attacks;
    manners = phase.manners ?? manners;
    speed = phase.speed ?? speed;
  }
  return { attacks, manners, speed };
}

export const isBoss = ({ pack }: Game, actor: Actor): boolean =>
  pack.creatures[actor.creature].phases.length > 0;

export const isSlowed = ({ state }: Game, { bout }: Actor): boolean => state.tick < (bout?.slowedUntil ?? 0);
export const isDazed = ({ state }: Game, { bout }: Actor): boolean => state.tick < (bout?.dazedUntil ?? 0);

/** Multiplies an actor's speed. */
export const paceOf = (game: Game, actor: Actor): number => (isSlowed(game, actor) ? SLOWED_PACE : 1);

/** From a spot to the edge of a foe's body. */
export const gapTo = ({ pack }: Game, from: Spot, foe: Actor): number =>
  apart(from, foe) - pack.creatures[foe.creature].girth;

export const canBeHit = ({ health, bout }: Actor): boolean =>
  health > 0 && !bout?.isFloored && !bout?.buriedUntil;

export const foesOf = ({ state }: Game): Actor[] =>
  state.actors.filter((actor) => actor.hostile && canBeHit(actor));

/** The hero, and the allies who have joined the fight and are on their feet. */
export function partyOf(game: Game): Actor[] {
  return game.state.actors.filter(
    (actor) => !actor.hostile && (actor.role === 'hero' || actor.bout?.isAlly) && canBeHit(actor),
  );
}

export const opponentsOf = (game: Game, isHostile: boolean): Actor[] =>
  isHostile ? partyOf(game) : foesOf(game);

/** Carries an actor some way over the next ticks. */
export function slide(
  actor: Actor,
  toward: Point,
  length: number,
  seconds: number,
  attack: string | null = null,
): void {
  const left = Math.max(1, ticksIn(seconds));
  boutOf(actor).slide = { toward, stride: length / left, left, attack, struck: [] };
}
