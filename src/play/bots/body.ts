import { heading, leastBy, type Point } from '../../core/maths.ts';
import type { Spot } from '../../world/world.ts';
import { apart, spotOf } from '../actors.ts';
import { HERO_REACH } from '../combat/blows.ts';
import { inSight, routeTo, waypointTo } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import { interactionInReach } from '../interaction.ts';
import type { Destination } from '../objectives.ts';
import { type Actor, type Command, ticksIn } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { nextOnRoute } from '../walking.ts';

/** Chooses each tick's command from what a player could see. It has no other hold on the game. */
export type Bot = (game: Game) => Command;

const THREATENED = 3;
const DODGE_WINDOW = ticksIn(0.3);
const OFF_ROUTE = 2;

/** Walks toward spots, keeping its route for as long as that still leads there. */
function wayfinder(): (game: Game, to: Spot) => Point {
  let goal: Spot | undefined;
  let route: Point[] = [];
  return (game, to) => {
    const hero = heroOf(game);
    const next = nextOnRoute(hero, route);
    const isOnRoute = next !== undefined && apart(hero, { ...next, area: hero.area }) < OFF_ROUTE;
    if (!goal || apart(goal, to) > 0.9 || !isOnRoute || !inSight(game, hero, { ...next, area: hero.area })) {
      goal = spotOf(to);
      route = routeTo(game, hero, to) ?? [];
    }
    return heading(hero, nextOnRoute(hero, route) ?? to);
  };
}

/** What every bot can do: walk, fight and follow an objective. */
export class Body {
  private readonly toward = wayfinder();

  walkTo(game: Game, spot: Spot): Command {
    return { move: this.toward(game, waypointTo(game, heroOf(game), spot)) };
  }

  /** The command that the moment forces, if it forces one: to read on, wait, fight or rest. */
  reflex(game: Game): Command | undefined {
    const { speech, actors, scene } = game.state;
    if (speech.length > 0) return { interact: true };
    if (!heroHasControl(game)) return {};

    const hero = heroOf(game);
    const isThreat = (actor: Actor): boolean => apart(hero, actor) < THREATENED && inSight(game, hero, actor);
    const foes = actors.filter(
      (actor) => actor.roused && (scene?.foes.includes(actor.id) || isThreat(actor)),
    );
    if (foes.length > 0) return this.fight(game, foes);
    return scene || hero.health < hero.fullHealth / 2 ? {} : undefined;
  }

  pursue(game: Game, objective: Destination | undefined): Command {
    if (!objective) return {};
    // Two objectives can share a spot, and then the button does the first.
    const isAtHand = apart(heroOf(game), objective.spot) < THREATENED && interactionInReach(game)?.step;
    return isAtHand ? { interact: true } : this.walkTo(game, objective.spot);
  }

  fight(game: Game, foes: Actor[]): Command {
    const hero = heroOf(game);
    const striking = foes.find(
      (foe) =>
        foe.pose === 'winding-up' &&
        foe.poseLeft <= DODGE_WINDOW &&
        apart(hero, foe) < game.pack.creatures[foe.creature].reach + 0.6,
    );
    if (striking) return { move: heading(striking, hero) };
    const nearest = leastBy(foes, (foe) => apart(hero, foe)) as Actor;
    if (apart(hero, nearest) < HERO_REACH && inSight(game, hero, nearest)) return { attack: true };
    return this.walkTo(game, nearest);
  }
}
