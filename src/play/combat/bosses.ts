import { creatureFor } from '../../pack/creatures.ts';
import { strikePose } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import type { Game } from '../game.ts';
import { named } from '../lines.ts';
import type { Actor } from '../state.ts';
import { lineOf } from '../talk/saying.ts';
import { fightsAsBoss, isTurncoat } from '../ways/foes.ts';
import { boutOf, isBoss, phaseOf } from './bout.ts';
import { bringOn } from './manners.ts';

const ROAR_SECONDS = 1.1;
const ADDS_RANGE = 4;

/** Someone of the story turns on the hero. The villain shows what they are, and keeps their share of wounds. */
export function squareUp(game: Game, actor: Actor): void {
  actor.hostile = true;
  if (!isBoss(game, actor)) {
    if (!fightsAsBoss(game, actor.id)) return;
    actor.creature = creatureFor(game.pack.casting.villains, actor.look);
    const { health } = game.pack.creatures[actor.creature];
    actor.health = Math.ceil((actor.health / actor.fullHealth) * health);
    actor.fullHealth = health;
  }
  actor.stature = 'great';
}

/** Begins the phase that a wound has brought on, if it is later than `before`. */
export function changePhase(game: Game, boss: Actor, before: number, events: GameEvent[]): void {
  const phase = phaseOf(game, boss);
  if (phase === before) return;
  const { taunts, adds } = game.pack.creatures[boss.creature].phases[phase - 1];
  const bout = boutOf(boss);
  bout.aim = null;
  bout.slide = null;
  bout.nextAttack = 0;
  strikePose(boss, 'gesturing', ROAR_SECONDS);
  const who = named(game.state.plot.cast, boss.id) ?? { phrase: `the ${boss.name}` };
  const text = lineOf(game, boss.id, isTurncoat(game, boss) ? game.pack.ways.lines.falters : taunts, { who });
  events.push({ type: 'phase', actor: boss.id, phase }, { type: 'bark', actor: boss.id, text });
  for (const add of bringOn(game, boss, adds, ADDS_RANGE)) {
    boutOf(add).master = boss.id;
    events.push({ type: 'emote', actor: add.id, emote: 'anger' });
  }
}

/** The boss whom the hero is fighting, if any. */
export const bossInFight = (game: Game): Actor | undefined =>
  game.state.actors.find((actor) => actor.hostile && actor.roused && isBoss(game, actor));
