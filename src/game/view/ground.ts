import { Sprite } from '../../art/sprite.ts';
import type { Bounds } from '../../core/grid.ts';
import { distance, leastBy, type Point } from '../../core/maths.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { middleOf, squaresOver, widened } from './space.ts';

/** Gives the ground, and then the frames of any moving water on it. */
export type PaintGround = (area: number, rect: Bounds) => Promise<Uint8Array[]>;

const CHUNK = 128;
const SWELL_FRAME_MS = 210;
/** Pixels beyond the view within which ground is painted ahead, and within which it is kept. */
const AHEAD = 112;
const KEPT = 256;
/** Pixels that the view moves before it is asked again what to paint and what to drop. */
const SURVEY = 16;
/** Enough to keep the painter busy between frames, and few enough that a cut does not wait on stale work. */
const MOST_ORDERS = 4;

const keyOf = (area: number, { x, y }: Point): string => `ground ${area} ${x} ${y}`;

const rectOf = ({ x, y }: Point): Bounds => ({
  left: x * CHUNK,
  top: y * CHUNK,
  width: CHUNK,
  height: CHUNK,
});

/** The painted ground around the camera. */
export class Ground {
  private readonly chunks = new Map<string, Sprite[]>();
  private readonly ordered = new Set<string>();
  private surveyed = '';
  private area = 0;
  private view: Bounds = { left: 0, top: 0, width: 0, height: 0 };

  constructor(
    private readonly paint: PaintGround,
    private readonly onFault: (fault: unknown) => void,
  ) {}

  /** Orders what a view will need, drops what it has left behind, and says whether it can be shown yet. */
  prepare(area: number, view: Bounds): boolean {
    [this.area, this.view] = [area, view];
    const survey = [
      area,
      view.width,
      view.height,
      Math.floor(view.left / SURVEY),
      Math.floor(view.top / SURVEY),
    ].join();
    if (survey !== this.surveyed) {
      this.surveyed = survey;
      const kept = new Set(squaresOver(widened(view, KEPT), CHUNK).map((chunk) => keyOf(area, chunk)));
      for (const key of this.chunks.keys()) if (!kept.has(key)) this.chunks.delete(key);
      this.order();
    }
    return squaresOver(view, CHUNK).every((chunk) => this.chunks.has(keyOf(area, chunk)));
  }

  draw({ area, view, easel, pictures, now }: Frame): void {
    for (const chunk of squaresOver(view, CHUNK)) {
      const key = keyOf(area, chunk);
      const [ground, ...swell] = this.chunks.get(key) ?? [];
      const { left, top } = rectOf(chunk);
      if (ground)
        easel.lay(
          pictures.get(key, () => ground),
          left,
          top,
          Layer.ground,
        );
      if (swell.length === 0) continue;
      const stage = Math.floor(now / SWELL_FRAME_MS) % swell.length;
      easel.lay(
        pictures.get(`${key} ${stage}`, () => swell[stage]),
        left,
        top,
        Layer.ground,
      );
    }
  }

  private nextWanted(): Point | undefined {
    const { area, view } = this;
    const nearestMissing = (bounds: Bounds): Point | undefined =>
      leastBy(
        squaresOver(bounds, CHUNK).filter(
          (chunk) => !this.chunks.has(keyOf(area, chunk)) && !this.ordered.has(keyOf(area, chunk)),
        ),
        (chunk) => distance(middleOf(rectOf(chunk)), middleOf(view)),
      );
    return nearestMissing(view) ?? nearestMissing(widened(view, AHEAD));
  }

  private order(): void {
    while (this.ordered.size < MOST_ORDERS) {
      const chunk = this.nextWanted();
      if (!chunk) return;
      const key = keyOf(this.area, chunk);
      this.ordered.add(key);
      this.paint(this.area, rectOf(chunk)).then((layers) => this.receive(key, layers), this.onFault);
    }
  }

  private receive(key: string, layers: Uint8Array[]): void {
    const sprites = layers.map((pixels) => {
      const sprite = new Sprite(CHUNK, CHUNK);
      sprite.pixels.set(pixels);
      return sprite;
    });
    this.chunks.set(key, sprites);
    this.ordered.delete(key);
    this.order();
  }
}
