import { centreOf, tileAt } from '../../core/grid.ts';
import { distance, heading, leastBy } from '../../core/maths.ts';
import { walkFrom } from '../../world/tiling/sheet.ts';
import type { Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import { doorAt } from '../footing.ts';
import { heroOf } from '../game.ts';
import { routeTo } from '../routes.ts';
import { TICKS_PER_SECOND } from '../state.ts';
import { finish } from './finishing.ts';
import type { Race } from './progress.ts';
import { atHeart, chanceAt, cue, type Mechanism, type Site } from './site.ts';
import { mutter, narrate } from './voices.ts';

const RINGS = 6;
/** In steps. The next ring is always on the screen. */
const LEG = 9;
const CHOICES = 6;
/** No ring is further than this from home, in tiles. */
const RANGE = 15;
const RING_RADIUS = 1.1;
/** Tiles a second. It tires with each race that it wins, so that anyone can beat it in the end. */
const WISP = { speed: 5, tiring: 0.5, slowest: 2 };

function nextRing(site: Site, rings: readonly Spot[]): Spot {
  const { game, piece } = site;
  const { area, x, y } = rings[rings.length - 1];
  const tiles = game.world.areas[area];
  const spotOn = (tile: number): Spot => ({ area, ...centreOf(tiles, tile) });
  const isOnCourse = (tile: number): boolean => {
    const spot = spotOn(tile);
    const isOwn = game.world.regionOf[tile] === piece.region && distance(spot, piece.spot) < RANGE;
    return isOwn && !tiles.solid[tile] && !doorAt(game, area, spot.x, spot.y);
  };
  const reached = [...walkFrom(tiles, tileAt(tiles, x, y), isOnCourse, LEG).keys()];
  const choices = chanceAt(site, 'ring', rings.length)
    .shuffled(reached.slice(-Math.ceil(reached.length / 4)))
    .slice(0, CHOICES);
  return leastBy(
    choices.map(spotOn),
    (spot) => -Math.min(...rings.map((ring) => distance(ring, spot))),
  ) as Spot;
}

function layCourse(site: Site): Race {
  const { game, piece } = site;
  const stops: Spot[] = [piece.spot];
  while (stops.length <= RINGS) stops.push(nextRing(site, stops));
  const rings = [...stops.slice(1), { ...piece.spot }];
  const legs = rings.map((ring, leg) => routeTo(game, stops[leg], ring) ?? [ring]);
  return { rings, wisp: { x: piece.spot.x, y: piece.spot.y - 1 }, route: legs.reverse().flat() };
}

function fly({ wisp, route }: Race, reach: number): void {
  let left = reach;
  for (let next = route.at(-1); next && left > 0; next = route.at(-1)) {
    const gap = distance(wisp, next);
    const [{ x, y }, stride] = [heading(wisp, next), Math.min(left, gap)];
    wisp.x += x * stride;
    wisp.y += y * stride;
    if (gap <= left) route.pop();
    left -= stride;
  }
}

export const race: Mechanism = {
  tick(site, events) {
    const { game, progress } = site;
    const running = progress.race;
    if (!running) return;
    fly(running, Math.max(WISP.slowest, WISP.speed - WISP.tiring * progress.rounds) / TICKS_PER_SECOND);
    if (apart(heroOf(game), running.rings[0]) < RING_RADIUS) cue(site, 'ring', events, running.rings.shift());
    if (running.rings.length === 0) {
      progress.race = null;
      finish(site, events);
    } else if (running.route.length === 0) {
      progress.race = null;
      progress.rounds++;
      cue(site, 'wrong', events);
      mutter(site, 'wrong', events);
    }
  },
  actions(site) {
    const start = (): void => {
      narrate(site, 'rules');
      site.progress.race = layCourse(site);
    };
    return site.progress.race ? [] : [atHeart(site, 'use', start)];
  },
};
