import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';

/** CSS pixels from the middle of the pointer to the edge of the window, and to a panel. */
const EDGE_GAP = 44;
const PANEL_GAP = 32;

/** The shares of `away` between which a line from `from` is alongside a stretch of one axis. */
function alongside(from: number, away: number, start: number, length: number): number[] {
  return [start - PANEL_GAP, start + length + PANEL_GAP]
    .map((side) => (side - from) / away)
    .sort((one, other) => one - other);
}

/** The share of `away` at which a line from `from` comes up to a panel, or infinity if it passes by. */
function shareUntil({ left, top, width, height }: Bounds, from: Point, away: Point): number {
  const [across, down] = [alongside(from.x, away.x, left, width), alongside(from.y, away.y, top, height)];
  const [enters, leaves] = [Math.max(across[0], down[0]), Math.min(across[1], down[1])];
  return enters > 0 && enters < leaves ? enters : Number.POSITIVE_INFINITY;
}

/** As far toward a waypoint as the window and its panels allow, or null if the waypoint is in the window. */
export function pointerTo(
  waypoint: Point,
  window: Pick<Bounds, 'width' | 'height'>,
  panels: readonly Bounds[],
): (Point & { angle: number }) | null {
  const middle = { x: window.width / 2, y: window.height / 2 };
  const away = { x: waypoint.x - middle.x, y: waypoint.y - middle.y };
  if (Math.abs(away.x) < middle.x && Math.abs(away.y) < middle.y) return null;
  const share = Math.min(
    (middle.x - EDGE_GAP) / Math.abs(away.x),
    (middle.y - EDGE_GAP) / Math.abs(away.y),
    ...panels.map((panel) => shareUntil(panel, middle, away)),
  );
  return { x: middle.x + away.x * share, y: middle.y + away.y * share, angle: Math.atan2(away.y, away.x) };
}
