import { tileAt } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { type Country, forEachLandTile } from './country.ts';
import { noiseOf } from './noise.ts';
import { Flag } from './sheet.ts';

/** How far one region's look reaches into the next, in tongues and in specks. */
const TONGUE = 3.5;
const SPECK = 1.6;

/** Lets neighbouring regions' looks run into each other, and gives each tile its ground style. */
export function blendGrounds(country: Country, groundOf: (style: string) => number): void {
  const { seed, sheet, plots, likeness } = country;
  const [driftX, driftY] = [noiseOf(seed, 'blend x', 8), noiseOf(seed, 'blend y', 8)];
  const grounds = plots.map((plot) => groundOf(plot.environment.ground));
  const unblended = likeness.slice();
  const reach = Math.ceil(TONGUE + SPECK);
  const corners = [-reach, reach].flatMap((down) => [down * sheet.width - reach, down * sheet.width + reach]);
  forEachLandTile(country, (tile, x, y) => {
    const own = unblended[tile];
    if (!(sheet.flags[tile] & Flag.planned) && corners.some((offset) => unblended[tile + offset] !== own)) {
      const fromX = x + 0.5 + TONGUE * driftX(x, y) + SPECK * (2 * hashPoint(x, y, 1) - 1);
      const fromY = y + 0.5 + TONGUE * driftY(x, y) + SPECK * (2 * hashPoint(x, y, 2) - 1);
      const other = unblended[tileAt(sheet, fromX, fromY)];
      if (other >= 0) likeness[tile] = other;
    }
    sheet.ground[tile] = grounds[likeness[tile]];
  });
}
