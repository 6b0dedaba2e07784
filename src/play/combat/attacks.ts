import type { Attack } from '../../pack/attacks.ts';
import { apart, face, spotOf, strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { inSight } from '../footing.ts';
import { type Game, randomFor } from '../game.ts';
import { hasKnack } from '../growth/prowess.ts';
import { type Actor, TICKS_PER_SECOND, ticksIn } from '../state.ts';
import { land } from './blows.ts';
import { boutOf, difficultyOf, isSlowed, opponentsOf, STRIKE_SECONDS, slide, waysOf } from './bout.ts';
import type { Blow, Zone } from './state.ts';
import { circleAt, clearWay, covers, spotAbout, veered } from './zones.ts';

export const MISSILE_WIDTH = 0.9;

const KNOCK_BACK: Record<Attack['kind'], number> = {
  swipe: 0.7,
  lunge: 0.8,
  charge: 1.6,
  slam: 1.3,
  shot: 0.3,
  lob: 0.5,
};
const SLOWED_WIND_UP = 1.35;
/** How far from the first of several lobs the others fall. */
const SCATTER = 3;
/** Shares of an attack's damage. */
const ALLY = { damage: 0.5, rallied: 1 };
const POOL_DAMAGE = 0.4;

export function blowOf(game: Game, striker: Actor, { kind, damage, slows }: Attack): Blow {
  const allyShare = hasKnack(game, 'rally') ? ALLY.rallied : ALLY.damage;
  const blow = {
    by: striker.id,
    damage: damage * (striker.hostile ? (striker.wits?.might ?? 1) : allyShare),
  };
  return { ...blow, knockBack: KNOCK_BACK[kind], ...(slows && { slows }) };
}

function zonesOf(game: Game, striker: Actor, quarry: Actor, attack: Attack): Zone[] {
  const { kind, size, width, count, spread } = attack;
  const ahead = { ...spotOf(striker), toward: striker.facing, size, width };
  if (kind === 'swipe') return [{ ...ahead, shape: 'fan' }];
  if (kind === 'slam') return [circleAt(striker, size)];
  if (kind === 'lob') {
    const random = randomFor(game, 'lob', striker.id, game.state.tick);
    const others = Array.from({ length: count - 1 }, () => spotAbout(game, quarry, SCATTER, random) ?? []);
    return [quarry, ...others.flat()].map((spot) => circleAt(spot, size));
  }
  if (kind !== 'shot')
    return [{ ...ahead, shape: 'lane', size: clearWay(game, striker, striker.facing, size) }];
  return Array.from({ length: count }, (_, index) => {
    const toward = veered(striker.facing, (index - (count - 1) / 2) * spread);
    return {
      ...ahead,
      shape: 'lane',
      toward,
      width: MISSILE_WIDTH,
      size: clearWay(game, striker, toward, size),
    };
  });
}

/** Winds up the next of an actor's attacks that suits the distance, and says whether there was one. */
export function windUp(game: Game, striker: Actor, quarry: Actor, events: GameEvent[]): boolean {
  const { attacks } = waysOf(game, striker);
  const bout = boutOf(striker);
  const gap = apart(striker, quarry);
  const first = bout.nextAttack % attacks.length;
  const id = [...attacks.slice(first), ...attacks.slice(0, first)].find(
    (each) => gap >= game.pack.attacks[each].from && gap <= game.pack.attacks[each].range,
  );
  if (id === undefined || !inSight(game, striker, quarry)) return false;

  const attack = game.pack.attacks[id];
  const warning =
    (striker.hostile ? difficultyOf(game).windUp : 1) * (isSlowed(game, striker) ? SLOWED_WIND_UP : 1);
  face(striker, quarry);
  strikePose(striker, 'winding-up', attack.windUp * warning);
  striker.route = [];
  bout.slide = null;
  bout.nextAttack = attacks.indexOf(id) + 1;
  bout.aim = { attack: id, ticks: striker.poseLeft, zones: zonesOf(game, striker, quarry, attack) };
  events.push({ type: 'wound-up', actor: striker.id, kind: attack.kind });
  return true;
}

function comeDown(game: Game, striker: Actor, attack: Attack, zone: Zone, events: GameEvent[]): void {
  const { combat, tick } = game.state;
  const { element, lingers, kind } = attack;
  const blow = blowOf(game, striker, attack);
  if (kind === 'swipe' && element === 'plain') events.push({ type: 'swung', actor: striker.id });
  else events.push({ type: 'burst', zone, element });
  for (const target of opponentsOf(game, striker.hostile))
    if (covers(zone, target) && inSight(game, zone, target)) land(game, target, blow, zone, events);
  if (!lingers || !striker.hostile) return;
  const seeping = { ...blow, damage: blow.damage * POOL_DAMAGE, knockBack: 0 };
  combat.pools.push({ zone, blow: seeping, element, until: tick + ticksIn(lingers) });
}

/** An attack that has been wound up falls, where it was aimed. */
export function release(game: Game, striker: Actor, events: GameEvent[]): void {
  const bout = boutOf(striker);
  const { aim } = bout;
  if (!aim) return;
  bout.aim = null;
  const attack = game.pack.attacks[aim.attack];
  const { kind, element, size, speed } = attack;
  const isRush = kind === 'lunge' || kind === 'charge';
  strikePose(striker, 'striking', isRush ? size / speed : STRIKE_SECONDS);
  striker.restLeft = striker.poseLeft + ticksIn(attack.rest);

  if (isRush) {
    slide(striker, aim.zones[0].toward, size, size / speed, aim.attack);
    events.push({ type: 'swung', actor: striker.id });
  } else if (kind === 'shot') {
    const shot = { blow: blowOf(game, striker, attack), hostile: striker.hostile, element };
    for (const { toward, size: left, ...from } of aim.zones)
      game.state.combat.missiles.push({
        ...shot,
        ...spotOf(from),
        toward,
        left,
        stride: speed / TICKS_PER_SECOND,
      });
    events.push({ type: 'shot', actor: striker.id, element });
  } else {
    for (const zone of aim.zones) comeDown(game, striker, attack, zone, events);
  }
}
