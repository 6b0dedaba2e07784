import { centreOf } from '../../core/grid.ts';
import { distance, leastBy, type Point } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';
import type { Country } from '../tiling/country.ts';
import { Flag, spotOf } from '../tiling/sheet.ts';
import type { Spawn, Spot } from '../world.ts';
import { budgetFor, type Survey, shareOut } from './budget.ts';
import type { Venue } from './venues.ts';

/** No enemy starts this near the hero or an island's stage. */
const PEACE = 13;
const LARGEST_PACK = 3;
const PACK_SPREAD = 3;
/** A pack's den is the loneliest of this many tiles. */
const DENS_TRIED = 6;
/** Even the gentlest land gets some enemies. */
const LEAST_DANGER = 0.15;

export function placeEnemies(
  country: Country,
  venues: readonly Venue[],
  found: Survey,
  start: Spot,
  combat: number,
): Spawn[] {
  const { sheet, seed, land } = country;
  const haunts = venues.map(({ plot }) => {
    if (plot.region.kind === 'island' || plot.environment.creatures.length === 0) return [];
    const { x, y } = plot.region.cell;
    const islands = [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].flatMap((across) => country.plotInCell(x + across, y + down) ?? []))
      .filter((near) => near.region.kind === 'island');
    const havens = [start, ...islands.flatMap((island) => venues[island.index].outdoorStage?.centre ?? [])];
    return found.free[plot.index].filter((tile) =>
      havens.every((haven) => distance(haven, centreOf(sheet, tile)) >= PEACE),
    );
  });
  const weights = venues.map(
    ({ plot }) => haunts[plot.index].length * (LEAST_DANGER + plot.environment.danger),
  );
  const shares = shareOut(budgetFor(land.designer.density.enemies, combat, found), weights);

  return venues.flatMap(({ plot }) => {
    const random = new Random(seed, 'enemies', plot.region.id);
    const spawns: Spawn[] = [];
    let free = haunts[plot.index];
    while (spawns.length < shares[plot.index]) {
      free = free.filter((tile) => !(sheet.flags[tile] & Flag.taken));
      if (free.length === 0) break;
      const tried = Array.from({ length: DENS_TRIED }, () => centreOf(sheet, random.pick(free)));
      const den = leastBy(
        tried,
        (point) => -Math.min(...spawns.map(({ spot }) => distance(spot, point))),
      ) as Point;
      const size = Math.min(random.whole(1, LARGEST_PACK), shares[plot.index] - spawns.length);
      const creature = random.pick(plot.environment.creatures);
      const nearDen = free.filter((tile) => distance(den, centreOf(sheet, tile)) <= PACK_SPREAD);
      for (const tile of random.shuffled(nearDen).slice(0, size)) {
        sheet.flags[tile] |= Flag.taken;
        spawns.push({ creature, spot: spotOf(sheet, tile) });
      }
    }
    return spawns;
  });
}
