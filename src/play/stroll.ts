import { distance, leastBy, type Point } from '../core/maths.ts';
import type { Spot } from '../world/world.ts';
import { apart } from './actors.ts';
import { Body } from './bots/body.ts';
import type { Command } from './command.ts';
import { isUnseen } from './condition.ts';
import { isOpenGround } from './footing.ts';
import { findActor, type Game, heroOf } from './game.ts';
import { interactionInReach } from './interaction.ts';
import { routeTo } from './routes.ts';
import { type Actor, ticksIn } from './state.ts';
import { heroHasControl } from './surroundings.ts';

/** In tiles. A figure is drawn above its feet, and a finger is not exact. */
const CHEST_HEIGHT = 0.6;
const FINGER = 1.1;
const ARRIVED = 0.3;
const NEARBY = [0, 1, -1, 2, -2];
/** Enough for any way round that is on the screen. */
const ROUTE_BUDGET = 2500;
const MOST_TRIES = 6;
const PATIENCE = ticksIn(25);

const missBy = (pointed: Point, { x, y }: Point): number => distance(pointed, { x, y: y - CHEST_HEIGHT });

function actorAt(game: Game, pointed: Spot): Actor | undefined {
  const near = game.state.actors
    .slice(1)
    .filter(
      (actor) => actor.area === pointed.area && actor.pose !== 'down' && missBy(pointed, actor) < FINGER,
    )
    .filter(({ id }) => !isUnseen(game, id));
  return leastBy(near, (actor) => missBy(pointed, actor));
}

/** The door that was pointed at, or else the nearest ground that can be walked to. */
function groundAt(game: Game, pointed: Spot): Spot | undefined {
  const { area, x, y } = pointed;
  const doors = game.world.doors
    .map(({ at }) => at)
    .filter((at) => at.area === area && missBy(pointed, at) < FINGER);
  const ground = NEARBY.flatMap((down) =>
    NEARBY.map((across) => ({ area, x: Math.floor(x) + across + 0.5, y: Math.floor(y) + down + 0.5 })),
  )
    .filter((spot) => isOpenGround(game, area, spot.x, spot.y))
    .sort((one, other) => apart(one, pointed) - apart(other, pointed));
  return [...doors, ...ground]
    .slice(0, MOST_TRIES)
    .find((spot) => routeTo(game, heroOf(game), spot, ROUTE_BUDGET));
}

/** Turns one tap on the land into the commands that walk there, and talk to, open or fight what was tapped. */
export class Stroll {
  private readonly body = new Body();
  private readonly sought?: string;
  private readonly ground?: Spot;
  private readonly givesUpAt: number;
  private isDone = false;

  constructor(
    private readonly game: Game,
    private readonly pointed: Spot,
  ) {
    this.sought = actorAt(game, pointed)?.id;
    this.ground = groundAt(game, pointed);
    this.givesUpAt = game.state.tick + PATIENCE;
  }

  /** Where it leads, while it leads anywhere. */
  get goal(): Spot | undefined {
    if (this.isDone || !this.ground) return undefined;
    return this.sought === undefined ? this.ground : findActor(this.game, this.sought);
  }

  /** Nothing, once it is over. */
  next(): Command | undefined {
    const command = this.choose();
    this.isDone = !command?.move;
    return command;
  }

  private choose(): Command | undefined {
    const { game, goal, pointed } = this;
    const hero = heroOf(game);
    if (!goal || goal.area !== hero.area || !heroHasControl(game) || game.state.tick > this.givesUpAt)
      return undefined;
    const sought = findActor(game, this.sought ?? '');
    if (sought?.hostile && sought.roused && apart(hero, sought) < game.pack.combat.blade.reach)
      return { attack: true };
    const { spot } = interactionInReach(game) ?? {};
    if (spot && (sought ? apart(spot, sought) === 0 : missBy(pointed, spot) < FINGER))
      return { interact: true };
    return apart(hero, goal) < ARRIVED ? undefined : this.body.walkTo(game, goal);
  }
}
