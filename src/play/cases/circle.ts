import { distance } from '../../core/maths.ts';
import type { Circle } from '../../mystery/case.ts';
import { FEWEST_SUSPECTS } from '../../mystery/content.ts';
import { FEWEST_HAUNTS } from '../../mystery/devise.ts';
import { HOURS_PER_DAY, hourAt, TICKS_PER_HOUR } from '../../story/clock.ts';
import { OUTDOORS, regionAt, type Spot } from '../../world/world.ts';
import { localId } from '../actors.ts';
import { findActor, type Game, isInManor } from '../game.ts';
import { placeIdOf } from '../places.ts';
import { isClaimed, isSpare } from '../quests/claims.ts';
import { rotaOf } from '../routine/rota.ts';
import { localIndexOf } from '../routine/routine.ts';
import { type Resident, type Settlement, settlementsOf } from '../routine/settlements.ts';
import { gatesBarring } from '../stages.ts';
import { conditionOf } from '../surroundings.ts';

const idOf = ({ local }: Resident): string => localId(local);

export const settlementOf = (game: Game, id: string): Settlement => settlementsOf(game)[localIndexOf({ id })];

// They follow from the world, and are asked for on every frame of a case.
const surveyed = new WeakMap<Settlement, Map<string, Spot>>();

/** Where each kind of object is best stood at, for those that make a haunt. */
export function hauntsIn(game: Game, settlement: Settlement): ReadonlyMap<string, Spot> {
  const { pack } = game;
  const known = surveyed.get(settlement);
  if (known) return known;
  const { residents } = settlement;
  const isInUse = (tag: string): boolean =>
    !isInManor(game) ||
    Object.values(pack.routines.activities).some(({ at, during }) => at === tag && during === 'house-party');
  const haunts = [...pack.mystery.haunts.keys()].filter(isInUse).flatMap((tag) => {
    const stand = residents
      .flatMap(({ senses }) => senses.get(tag) ?? [])
      .find(({ stands }) => stands.length > 0);
    return stand ? [[tag, stand.stands[0]] as const] : [];
  });
  const survey = new Map(haunts);
  surveyed.set(settlement, survey);
  return survey;
}

const isAvailable = (game: Game, id: string): boolean =>
  findActor(game, id) !== undefined && isSpare(game, id) && !isClaimed(game, id);

export const availableIn = (game: Game, { residents }: Settlement): string[] =>
  residents.map(idOf).filter((id) => isAvailable(game, id));

const canCall = (game: Game, resident: Resident): boolean =>
  isAvailable(game, idOf(resident)) && gatesBarring(game, resident.post).length === 0;

const outsidersTo = (game: Game, settlement: Settlement): Resident[] =>
  [...new Set(settlementsOf(game))]
    .filter((other) => other !== settlement)
    .flatMap(({ residents }) => residents);

/** A small place makes up its numbers with callers from the nearest others. */
function callersAt(game: Game, settlement: Settlement, count: number): Resident[] {
  if (count <= 0) return [];
  const [host] = settlement.residents;
  const remoteness = (post: Spot): number => {
    if (regionAt(game.world, post) === settlement.region) return 0;
    return post.area === OUTDOORS ? distance(post, host.post) : Number.MAX_SAFE_INTEGER;
  };
  return outsidersTo(game, settlement)
    .filter((resident) => canCall(game, resident))
    .sort((one, other) => remoteness(one.post) - remoteness(other.post))
    .slice(0, count)
    .map(({ local, trade }) => ({ local, trade, post: host.post, senses: host.senses, owns: new Set() }));
}

/** The people of a settlement, and where their routines took them yesterday. */
export function circleIn(game: Game, settlement: Settlement): Circle {
  const { tick } = game.state;
  const own = availableIn(game, settlement);
  const callers = callersAt(game, settlement, FEWEST_SUSPECTS + 1 - own.length);
  const withCallers = { ...settlement, residents: [...settlement.residents, ...callers] };
  const people = [...own, ...callers.map(idOf)];
  const haunts = [...hauntsIn(game, settlement).keys()];
  const whereaboutsAt = (hour: number): (string | null)[] => {
    const then = Math.round(tick + (hour - HOURS_PER_DAY - hourAt(tick)) * TICKS_PER_HOUR);
    const rota = rotaOf(game, withCallers, [], then);
    return people.map((id) => {
      const activity = game.pack.routines.activities[rota.get(localIndexOf({ id }))?.activity ?? ''];
      return activity?.at && haunts.includes(activity.at) && !activity.asleep ? activity.at : null;
    });
  };
  return { place: placeIdOf(game.world, settlement.region), people, haunts, whereaboutsAt };
}

function hasEnoughPeople(game: Game, settlement: Settlement): boolean {
  let people = availableIn(game, settlement).length;
  if (people === 0) return false;
  return (
    people > FEWEST_SUSPECTS ||
    outsidersTo(game, settlement).some((resident) => canCall(game, resident) && ++people > FEWEST_SUSPECTS)
  );
}

/** Whether a case could be held there now. */
export const canHostCase = (game: Game, settlement: Settlement): boolean =>
  !game.pack.mystery.misfits.cases &&
  conditionOf(game, settlement.region) === 'whole' &&
  gatesBarring(game, settlement.residents[0].post).length === 0 &&
  hauntsIn(game, settlement).size >= FEWEST_HAUNTS &&
  hasEnoughPeople(game, settlement);
