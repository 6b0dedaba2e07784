import { PIXELS_PER_TILE } from '../../art/palette.ts';
import type { Bounds } from '../../core/grid.ts';
import { clamp, distance, type Point } from '../../core/maths.ts';
import type { Spot } from '../../world/world.ts';
import { inPixels } from './space.ts';

/** In tiles. The camera pans to anything nearer, and cuts to anything further. */
const LONGEST_PAN = 14;
/** In tiles a second. A focus that moves faster has been shoved or swapped, and is eased after. */
const FASTEST_WALK = 11;
const EASING_MS = 170;
/** Pixels from the feet up to the middle of a person. */
const CHEST_HEIGHT = 10;
/** The share of the view by which the picture rises to clear a speech box. */
const LIFT = 0.13;
const ESTABLISHING = { tiles: 9, easingMs: 900 };
const SHAKE_MS = 220;

/** The share of a gap that easing closes in some time. */
export const eased = (elapsedMs: number, easingMs: number): number => 1 - Math.exp(-elapsedMs / easingMs);

/** Where a view starts so as to stay within an area, or to centre one that is smaller than itself. */
function keptWithin(start: number, length: number, areaStart: number, areaLength: number): number {
  const spare = areaLength * PIXELS_PER_TILE - length;
  const least = areaStart * PIXELS_PER_TILE;
  return spare < 0 ? least + Math.round(spare / 2) : clamp(start, least, least + spare);
}

/**
 * Decides what is in the picture. It is locked to a walking focus, pixel for pixel, because
 * a camera that trailed it would round differently and make the hero tremble.
 */
export class Lens {
  private focus: Spot;
  /** Tiles by which the camera has yet to catch up. */
  private slack: Point = { x: 0, y: 0 };
  private lift = 0;
  /** Tiles of the opening's drift that are still to go. */
  private drift = 0;
  private shakeLeftMs = 0;

  constructor(focus: Spot) {
    this.focus = { area: focus.area, x: focus.x, y: focus.y };
  }

  get area(): number {
    return this.focus.area;
  }

  canPanTo(focus: Spot): boolean {
    return focus.area === this.area && distance(focus, this.focus) <= LONGEST_PAN;
  }

  follow(focus: Spot, isLifted: boolean, elapsedMs: number): void {
    const jumped = distance(focus, this.focus) > (FASTEST_WALK * elapsedMs) / 1000;
    const left = 1 - eased(elapsedMs, EASING_MS);
    this.slack = {
      x: (this.slack.x + (jumped ? this.focus.x - focus.x : 0)) * left,
      y: (this.slack.y + (jumped ? this.focus.y - focus.y : 0)) * left,
    };
    this.focus = { area: focus.area, x: focus.x, y: focus.y };
    this.drift *= 1 - eased(elapsedMs, ESTABLISHING.easingMs);
    this.lift += ((isLifted ? LIFT : 0) - this.lift) * (1 - left);
    this.shakeLeftMs = Math.max(0, this.shakeLeftMs - elapsedMs);
  }

  /** Opens above the focus, and drifts down to it. */
  establish(): void {
    this.drift = ESTABLISHING.tiles;
  }

  shake(): void {
    this.shakeLeftMs = SHAKE_MS;
  }

  /** In whole pixels. `area` is in tiles. */
  frame(area: Bounds, width: number, height: number): Bounds {
    const [focus, slack] = [inPixels(this.focus), inPixels(this.slack)];
    const left = focus.x + slack.x - (width >> 1);
    const top = focus.y + slack.y - Math.round(this.drift * PIXELS_PER_TILE) - CHEST_HEIGHT - (height >> 1);
    const lift = Math.round(this.lift * height);
    const tremor = Math.round((Math.sin(this.shakeLeftMs / 14) * 3 * this.shakeLeftMs) / SHAKE_MS);
    return {
      left: keptWithin(left, width, area.left, area.width) + tremor,
      // The box hides the bottom of the view, so the area need only fill the rest.
      top: keptWithin(top + lift, height - 2 * lift, area.top, area.height),
      width,
      height,
    };
  }
}
