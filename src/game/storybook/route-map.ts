import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import type { Game } from '../../play/game.ts';
import { letter, placeNames } from '../map/lettering.ts';
import { html, type Markup } from './markup.ts';

/** The land's picture and the compass rose, as data URLs. */
export interface MapPictures {
  bounds: Bounds;
  land: string;
  compass: string;
}

const SIZE = 760;
const MARGIN = 50;

/** The whole land, with the hero's walks in red and their leaps in dashes. */
export function routeMap({ world, state }: Game, { bounds, land, compass }: MapPictures): Markup {
  const scale = SIZE / Math.max(bounds.width, bounds.height);
  const [width, height] = [bounds.width * scale, bounds.height * scale];
  const inPixels = ({ x, y }: Point): Point => ({
    x: Math.round((x - bounds.left) * scale),
    y: Math.round((y - bounds.top) * scale),
  });
  const listed = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');
  const walks = state.atlas.route.map((walk) => walk.map(inPixels));
  const leaps = walks.slice(1).map((walk, before) => [...walks[before].slice(-1), walk[0]]);
  const names = letter(placeNames(world, state.visited), inPixels);
  return html`<svg class="map" viewBox="${-MARGIN} 0 ${width + 2 * MARGIN} ${height}" role="img" aria-label="The land, and the hero's route through it">
<image href="${land}" width="${width}" height="${height}"/>
<image href="${compass}" x="${-MARGIN}" y="${height - 100}" width="100" height="100"/>
${leaps.map((leap) => html`<polyline class="leap" points="${listed(leap)}"/>`)}
${walks.map((walk) => html`<polyline points="${listed(walk)}"/>`)}
${walks
  .flat()
  .slice(0, 1)
  .map(({ x, y }) => html`<circle cx="${x}" cy="${y}" r="6"/>`)}
${walks
  .flat()
  .slice(-1)
  .map(({ x, y }) => html`<path d="M${x - 7} ${y - 7}l14 14m0 -14l-14 14"/>`)}
${names.map(({ text, box, size, isIsland }) => html`<text class="${isIsland ? 'island' : 'road'}" x="${box.left + box.width / 2}" y="${box.top + size - 2}" font-size="${size}">${text}</text>`)}
</svg>`;
}
