import { OUTDOORS, type Spot, type World } from './world.ts';

/** Gives any spot's place on the outdoor map: itself, or the outdoor door that leads to it. */
export function outdoorSpots({ doors }: World): (spot: Spot) => Spot {
  const entrances = new Map<number, Spot>();
  const outdoors = (spot: Spot): Spot => entrances.get(spot.area) ?? spot;
  const reached = new Set([OUTDOORS]);
  for (const area of reached) {
    for (const { at, to } of doors) {
      if (at.area !== area || reached.has(to.area)) continue;
      entrances.set(to.area, outdoors(at));
      reached.add(to.area);
    }
  }
  return outdoors;
}
