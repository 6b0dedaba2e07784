import { distance, heading, leastBy, type Point } from '../../core/maths.ts';
import type { Spot } from '../../world/world.ts';
import { apart, spotOf } from '../actors.ts';
import { canBeHit } from '../combat/bout.ts';
import type { Command } from '../command.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import { interactionInReach } from '../interaction.ts';
import type { Destination } from '../objectives.ts';
import { routeTo, waypointTo } from '../routes.ts';
import { type Actor, ticksIn } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { nextOnRoute } from '../walking.ts';
import { armFor, evasion } from './tactics.ts';
import { upkeep } from './upkeep.ts';

/** Chooses each tick's command from what a player could see. It has no other hold on the game. */
export type Bot = (game: Game) => Command;

const THREATENED = 3;
/** A foe this near is a threat if it is attacking. */
const UNDER_FIRE = 8;
const OFF_ROUTE = 2;
const ROUTES_END = 0.3;
/** Learning that there is no way means searching the whole land, so it is not done again at once. */
const BAFFLED_FOR = ticksIn(1);
const KEPT_IN_MIND = ticksIn(3);
const MOST_GLIMPSES = 30;

/** Walks toward spots, keeping its route for as long as that still leads there. */
function wayfinder(): (game: Game, to: Spot) => Point {
  let goal: Spot | undefined;
  let route: Point[] = [];
  let baffledUntil = 0;
  return (game, to) => {
    const hero = heroOf(game);
    const next = nextOnRoute(hero, route);
    // The goal may have moved a little since, so the end of a route is not circled for ever.
    const isOnRoute =
      next !== undefined &&
      (route.length > 1 || distance(hero, next) > ROUTES_END) &&
      distance(hero, next) < OFF_ROUTE &&
      inSight(game, hero, { area: hero.area, x: next.x, y: next.y });
    // A far goal must move further before it is worth a new route.
    const hasMoved = !goal || apart(goal, to) > Math.max(0.9, apart(hero, to) / 4);
    if (hasMoved || (!isOnRoute && game.state.tick >= baffledUntil)) {
      const found = routeTo(game, hero, to);
      goal = spotOf(to);
      route = found ?? [];
      baffledUntil = found ? 0 : game.state.tick + BAFFLED_FOR;
    }
    return heading(hero, nextOnRoute(hero, route) ?? to);
  };
}

/** Keeps after foes who slip in and out of sight, as when the way to them begins behind a wall. */
function memoryOfFoes(): (tick: number, seen: Actor[]) => Actor[] {
  let lastSeen: Actor[] = [];
  let lastSeenAt = 0;
  let glimpses = 0;
  return (tick, seen) => {
    const unseenFor = tick - lastSeenAt;
    if (unseenFor > KEPT_IN_MIND) glimpses = 0;
    if (seen.length === 0)
      return glimpses > MOST_GLIMPSES ? lastSeen.filter(({ roused, health }) => roused && health > 0) : [];
    if (unseenFor > 1) glimpses++;
    lastSeen = seen;
    lastSeenAt = tick;
    return seen;
  };
}

/** What every bot can do: walk, fight and follow an objective. */
export class Body {
  private readonly toward = wayfinder();
  private readonly keepInMind = memoryOfFoes();

  walkTo(game: Game, spot: Spot): Command {
    return { move: this.toward(game, waypointTo(game, heroOf(game), spot)) };
  }

  /** The command that the moment forces, if it forces one: to read on, wait, fight or rest. */
  reflex(game: Game): Command | undefined {
    const { speech, actors, scene } = game.state;
    if (speech.length > 0) return { interact: true };
    if (!heroHasControl(game)) return {};
    const chore = upkeep(game);
    if (chore) return chore;

    const hero = heroOf(game);
    const isResting = hero.health < hero.fullHealth / 2;
    const isThreat = (actor: Actor): boolean =>
      apart(hero, actor) < (actor.restLeft > 0 || actor.bout?.aim || isResting ? UNDER_FIRE : THREATENED) &&
      inSight(game, hero, actor);
    const seen = actors.filter(
      (actor) => actor.roused && (scene?.foes.includes(actor.id) || isThreat(actor)),
    );
    const foes = this.keepInMind(game.state.tick, seen);
    if (foes.length > 0) return this.fight(game, foes);
    return evasion(game) ?? (scene || isResting ? {} : undefined);
  }

  /** Walks up to something, and presses the button once that is what it would work on. */
  use(game: Game, spot: Spot): Command {
    const action = apart(heroOf(game), spot) < THREATENED ? interactionInReach(game) : null;
    const isAimed = action && ('id' in spot ? action.spot === spot : apart(action.spot, spot) === 0);
    return isAimed ? { interact: true } : this.walkTo(game, spot);
  }

  pursue(game: Game, objective: Destination | undefined): Command {
    if (!objective) return {};
    // Two objectives can share a spot, and then the button does the first.
    const isAtHand = apart(heroOf(game), objective.spot) < THREATENED && interactionInReach(game)?.step;
    return isAtHand ? { interact: true } : this.walkTo(game, objective.spot);
  }

  fight(game: Game, foes: Actor[]): Command {
    const hero = heroOf(game);
    const evading = evasion(game);
    if (evading) return evading;
    const nearest = leastBy(
      foes.filter((foe) => !foe.hostile || canBeHit(foe)),
      (foe) => apart(hero, foe),
    );
    if (!nearest) return {};
    const arm = armFor(game, nearest, foes);
    if (arm !== game.state.combat.arm) return { swap: true };
    const rules = game.pack.combat;
    const reach = arm === 'blade' ? rules.blade.reach : rules[arm].range;
    if (apart(hero, nearest) < reach && inSight(game, hero, nearest)) return { attack: true };
    return this.walkTo(game, nearest);
  }
}
