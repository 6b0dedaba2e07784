import { distance, heading, type Point } from '../core/maths.ts';
import type { Random } from '../core/random.ts';
import { creatureFor } from '../pack/creatures.ts';
import type { Pack } from '../pack/pack.ts';
import { completeLook } from '../story/look.ts';
import type { Character } from '../story/story.ts';
import type { Spot } from '../world/world.ts';
import { type Actor, type Pose, ticksIn } from './state.ts';

type Particulars = Pick<Actor, 'id' | 'role' | 'name' | 'look' | 'creature' | 'fullHealth'>;

/** The id of the local with this index in the world's. */
export const localId = (index: number): string => `local#${index}`;

export const spotOf = ({ area, x, y }: Spot): Spot => ({ area, x, y });

/** In tiles. Whatever is in another area is endlessly far away. */
export const apart = (one: Spot, other: Spot): number =>
  one.area === other.area ? distance(one, other) : Number.POSITIVE_INFINITY;

/**
 * Makes a test of whether an actor is less than `range` from a spot. Loops over every actor use this instead of `apart`,
 * which is slow for being given spots of every layout.
 */
export function within(range: number, { area, x, y }: Spot): (actor: Actor) => boolean {
  return (actor) => {
    const across = actor.x - x;
    const down = actor.y - y;
    return across * across + down * down < range * range && actor.area === area;
  };
}

/**
 * Every actor is made by this one literal, and none is copied by spreading or has a field added or deleted.
 * So all have one layout in the JavaScript engine, and the loops that run over them on every tick are several times faster.
 */
function makeActor({ id, role, name, look, creature, fullHealth }: Particulars, spot: Spot): Actor {
  return {
    id,
    role,
    name,
    look,
    stature: null,
    creature,
    area: spot.area,
    x: spot.x,
    y: spot.y,
    facing: { x: 0, y: 1 },
    pose: 'standing',
    poseLeft: 0,
    health: fullHealth,
    fullHealth,
    hostile: false,
    roused: false,
    restLeft: 0,
    bout: null,
    wits: null,
    struckAt: 0,
    reaction: null,
    chats: 0,
    home: spotOf(spot),
    stage: null,
    route: [],
    routine: null,
    visiting: null,
  };
}

/** Someone who fights as their look suggests. */
export function makePerson(
  pack: Pack,
  person: Omit<Particulars, 'creature' | 'fullHealth'>,
  spot: Spot,
): Actor {
  const creature = creatureFor(pack.casting.folk, person.look);
  return makeActor({ ...person, creature, fullHealth: pack.creatures[creature].health }, spot);
}

export const makeCastMember = (pack: Pack, { id, name, look }: Character, spot: Spot): Actor =>
  makePerson(pack, { id, role: 'cast', name, look }, spot);

export function makeEnemy(pack: Pack, id: string, creature: string, spot: Spot, random: Random): Actor {
  const { name, look, health } = pack.creatures[creature];
  const particulars: Particulars = {
    id,
    role: 'enemy',
    name,
    look: completeLook(look, 'they', random),
    creature,
    fullHealth: health,
  };
  const enemy = makeActor(particulars, spot);
  enemy.hostile = true;
  return enemy;
}

export function face(actor: Actor, target: Point): void {
  if (distance(actor, target) > 0) actor.facing = heading(actor, target);
}

/** A pose that passes. While it lasts, the actor does nothing else. */
export function strikePose(actor: Actor, pose: Pose, seconds: number): void {
  actor.pose = pose;
  actor.poseLeft = ticksIn(seconds);
}

export function putAt(actor: Actor, spot: Spot): void {
  Object.assign(actor, spotOf(spot));
  actor.route = [];
}
