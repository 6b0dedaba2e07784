import { tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { type Country, forEachLandTile } from './country.ts';
import { gapTo } from './layout.ts';
import { noiseOf } from './noise.ts';

/** How far one region's look reaches into the next, in bays, in tongues and in specks. */
const [BAY, TONGUE, SPECK] = [9, 3, 1.3];
/** The reach dwindles to nothing over this many tiles towards a region's site. */
const FADE = 6;

/** Lets neighbouring regions' looks run into each other, and gives each tile its ground style. */
export function blendGrounds(country: Country, groundOf: (style: string) => number): void {
  const { seed, sheet, plots, likeness, land } = country;
  const [driftX, driftY] = ['x', 'y'].map((axis, salt) => {
    const [bays, tongues] = [noiseOf(seed, `bays ${axis}`, 28), noiseOf(seed, `tongues ${axis}`, 8)];
    return (x: number, y: number): number =>
      BAY * bays(x, y) + TONGUE * tongues(x, y) + SPECK * (2 * hashPoint(x, y, salt) - 1);
  });
  sheet.ground.fill(groundOf(land.designer.sea));
  const grounds = plots.map((plot) => groundOf(plot.environment.ground));
  const unblended = likeness.slice();
  const probes = [5, BAY + 2].flatMap((reach) => [reach, -reach, reach * sheet.width, -reach * sheet.width]);
  const isNearOtherGround = (tile: number, ground: number): boolean => {
    for (let index = 0; index < probes.length; index++) {
      const other = unblended[tile + probes[index]];
      if (other >= 0 && grounds[other] !== ground) return true;
    }
    return false;
  };
  forEachLandTile(country, (tile, x, y) => {
    const own = unblended[tile];
    if (isNearOtherGround(tile, grounds[own])) {
      const reach = Math.min(1, gapTo(plots[own].site, x, y) / FADE);
      const other = unblended[tileAt(sheet, x + 0.5 + reach * driftX(x, y), y + 0.5 + reach * driftY(x, y))];
      if (other >= 0) likeness[tile] = other;
    }
    sheet.ground[tile] = grounds[likeness[tile]];
  });
}
