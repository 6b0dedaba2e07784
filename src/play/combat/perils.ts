import { apart } from '../actors.ts';
import { type Game, heroOf } from '../game.ts';
import { TICKS_PER_SECOND } from '../state.ts';
import { MISSILE_WIDTH } from './attacks.ts';
import type { Zone } from './state.ts';
import { covers, laneFrom } from './zones.ts';

/** Something that the screen shows is about to hit the hero. */
export interface Peril {
  zone: Zone;
  /** About how long until it does. */
  ticks: number;
}

const MARGIN = 0.25;

/** Attacks that are wound up, rushes and missiles whose way the hero stands in, soonest first. */
export function perilsOf(game: Game): Peril[] {
  const { pack, state } = game;
  const hero = heroOf(game);
  const perils: Peril[] = [];
  const coming = (zone: Zone, delay: number, stride: number): void => {
    const flight = zone.shape === 'lane' ? Math.max(0, apart(zone, hero) - zone.width / 2) / stride : 0;
    if (covers(zone, hero, MARGIN)) perils.push({ zone, ticks: delay + flight });
  };
  for (const foe of state.actors) {
    if (!foe.hostile || !foe.bout) continue;
    const { aim, slide } = foe.bout;
    if (aim)
      for (const zone of aim.zones)
        coming(zone, foe.poseLeft, pack.attacks[aim.attack].speed / TICKS_PER_SECOND);
    if (!slide?.attack) continue;
    const { toward, stride, left } = slide;
    const { width } = pack.attacks[slide.attack];
    coming(laneFrom(foe, toward, stride * left, width), 0, stride);
  }
  for (const missile of state.combat.missiles) {
    const { hostile, toward, left, stride } = missile;
    if (hostile) coming(laneFrom(missile, toward, left, MISSILE_WIDTH), 0, stride);
  }
  return perils.sort((one, other) => one.ticks - other.ticks);
}
