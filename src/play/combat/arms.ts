import { heading, leastBy, type Point } from '../../core/maths.ts';
import { ARMS } from '../../pack/growth.ts';
import type { Look } from '../../story/look.ts';
import { apart, face, strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import { hasKnack, measureOf } from '../growth/prowess.ts';
import { named } from '../lines.ts';
import { type Actor, TICKS_PER_SECOND, ticksIn } from '../state.ts';
import { victimWithin } from './assault.ts';
import { assault, land } from './blows.ts';
import { foesOf, gapTo, STRIKE_SECONDS, slide } from './bout.ts';
import type { Arm, Blow, Missile } from './state.ts';
import { clearWay, dot } from './zones.ts';

const BLADES: readonly Look['weapon'][] = ['sword', 'axe', 'spear', 'dagger'];
/** How long after a stroke's rest the next one still belongs to the combo. */
const COMBO_WINDOW = ticksIn(0.5);
/** The hero steps into a stroke at a foe who is further off than this. */
const STEP_IN = { beyond: 1.2, length: 0.35 };
/** The cosine of the angle from the middle of a stroke to its edge. */
const STROKE_EDGE = 0.1;
/** In tiles: how much nearer a foe counts for being straight ahead. */
const AIM_BIAS = 2.5;
const RIPOSTE_DAMAGE = 2;
const CLEAVE_REACH = 0.7;
const CHILL = 2;

/** Puts the arm in the hero's hand. A hero who was written with an axe keeps it as their blade. */
export function showArm(game: Game): void {
  const { story, state } = game;
  const hero = heroOf(game);
  const own = BLADES.find((weapon) => weapon === named(story.cast, story.hero)?.look.weapon) ?? 'sword';
  hero.look = { ...hero.look, weapon: state.combat.arm === 'blade' ? own : state.combat.arm };
}

export function swapArm(game: Game, events: GameEvent[]): void {
  const { combat } = game.state;
  combat.arm = ARMS[(ARMS.indexOf(combat.arm) + 1) % ARMS.length];
  showArm(game);
  events.push({ type: 'swapped', actor: heroOf(game).id, arm: combat.arm });
}

/** The foe at whom an attack would be aimed: one that is near and in sight, and for choice ahead. */
export function aimedAt(game: Game, arm: Arm, facing: Point = heroOf(game).facing): Actor | undefined {
  const hero = heroOf(game);
  const rules = game.pack.combat;
  const range = arm === 'blade' ? rules.blade.reach : rules[arm].range;
  const inRange = foesOf(game).filter((foe) => gapTo(game, hero, foe) <= range && inSight(game, hero, foe));
  return leastBy(
    inRange,
    (foe) => apart(hero, foe) - (AIM_BIAS * range * dot(heading(hero, foe), facing)) / rules.bow.range,
  );
}

/** The hero's blow with an arm, and the rest after it. It uses up any riposte. */
function exert(game: Game, arm: Arm, stroke: { damage: number; rest: number; knockBack: number }): Blow {
  const { combat, tick } = game.state;
  const hero = heroOf(game);
  const isRiposte = tick < combat.riposteUntil;
  combat.riposteUntil = 0;
  strikePose(hero, 'striking', STRIKE_SECONDS);
  hero.restLeft = ticksIn(stroke.rest * measureOf(game, 'rest'));
  const damage = stroke.damage * measureOf(game, arm) * (isRiposte ? RIPOSTE_DAMAGE : 1);
  return { by: hero.id, arm, damage, knockBack: stroke.knockBack, heavy: isRiposte };
}

function swingBlade(game: Game, events: GameEvent[]): void {
  const { combat, tick } = game.state;
  const { combo, reach } = game.pack.combat.blade;
  const hero = heroOf(game);
  const stroke = tick <= combat.combo.until ? combat.combo.stroke : 0;
  const isFinisher = stroke === combo.length - 1;
  const cleaves = isFinisher && hasKnack(game, 'cleave');
  const victim = victimWithin(game, reach);
  const target = victim ?? aimedAt(game, 'blade');
  if (target) face(hero, target);
  const blow = exert(game, 'blade', combo[stroke]);
  blow.heavy ||= isFinisher;
  combat.combo = { stroke: (stroke + 1) % combo.length, until: tick + hero.restLeft + COMBO_WINDOW };
  events.push({ type: 'swung', actor: hero.id, arm: 'blade', heavy: blow.heavy });
  if (target && gapTo(game, hero, target) > STEP_IN.beyond) slide(hero, hero.facing, STEP_IN.length, 0.1);

  const isStruck = (foe: Actor): boolean =>
    gapTo(game, hero, foe) <= reach + (cleaves ? CLEAVE_REACH : 0) &&
    (cleaves || foe === target || dot(heading(hero, foe), hero.facing) > STROKE_EDGE) &&
    inSight(game, hero, foe);
  if (victim) assault(game, victim, hero, events);
  else for (const foe of foesOf(game).filter(isStruck)) if (foe.hostile) land(game, foe, blow, hero, events);
}

/** Sends a missile at where the foe now is, so one that moves may be missed. */
function loose(game: Game, arm: 'bow' | 'staff', events: GameEvent[]): Missile {
  const hero = heroOf(game);
  const rules = game.pack.combat[arm];
  const target = aimedAt(game, arm);
  if (target) face(hero, target);
  const gap = target ? apart(hero, target) : 0;
  const missile: Missile = {
    area: hero.area,
    x: hero.x,
    y: hero.y,
    blow: exert(game, arm, rules),
    hostile: false,
    element: arm === 'bow' ? 'arrow' : 'frost',
    toward: hero.facing,
    stride: rules.speed / TICKS_PER_SECOND,
    // What can be seen can be shot, even past the corner of a wall. A spell bursts where it was aimed.
    left: arm === 'staff' && target ? gap : Math.max(gap, clearWay(game, hero, hero.facing, rules.range)),
  };
  game.state.combat.missiles.push(missile);
  events.push({ type: 'shot', actor: hero.id, element: missile.element });
  return missile;
}

/** The end of the staff's wind-up. */
export function castSpell(game: Game, events: GameEvent[]): void {
  const { radius, slows } = game.pack.combat.staff;
  const spell = loose(game, 'staff', events);
  spell.burst = radius;
  spell.blow.slows = slows * (hasKnack(game, 'chill') ? CHILL : 1);
}

/** The hero attacks with the arm in hand, turning to a foe so that aiming is never the hard part. */
export function heroAttacks(game: Game, events: GameEvent[]): void {
  const hero = heroOf(game);
  const { arm } = game.state.combat;
  if (arm === 'blade') {
    swingBlade(game, events);
  } else if (arm === 'bow') {
    const arrow = loose(game, 'bow', events);
    if (hasKnack(game, 'piercing')) arrow.pierced = [];
  } else {
    face(hero, aimedAt(game, arm) ?? hero);
    strikePose(hero, 'winding-up', game.pack.combat.staff.windUp);
    events.push({ type: 'wound-up', actor: hero.id, kind: 'spell' });
  }
}
