import type { Remote } from 'comlink';
import type Phaser from 'phaser';
import type { Wash } from '../../art/effects/light.ts';
import { toRgba } from '../../art/palette.ts';
import { Sprite } from '../../art/sprite.ts';
import type { Limner } from './limner.ts';

export type Art = Sprite | Wash;

/** Art that is on the graphics card, under the texture `key`. */
export interface Picture<T extends Art = Art> {
  key: string;
  art: T;
  width: number;
  height: number;
  source: CanvasImageSource;
  texture: Phaser.Textures.Texture;
  lastUsed: number;
}

const KEPT_MS = 20_000;
const SWEEP_MS = 250;
const MOST_PAINTED_SOON = 2;

let plate: OffscreenCanvasRenderingContext2D | undefined;

/** WebGL must turn a picture over, which it cannot do to a bitmap. A 2D canvas draws a bitmap fastest. */
function sourceOf(art: Art, isForWebGl: boolean): OffscreenCanvas | ImageBitmap {
  const { width, height } = art;
  const fresh = (): OffscreenCanvasRenderingContext2D =>
    new OffscreenCanvas(width, height).getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
  plate ??= fresh();
  const pen = isForWebGl ? fresh() : plate;
  Object.assign(pen.canvas, { width, height });
  pen.putImageData(new ImageData(art instanceof Sprite ? toRgba(art.pixels) : art.rgba, width, height), 0, 0);
  return isForWebGl ? pen.canvas : pen.canvas.transferToImageBitmap();
}

/** Textures that are painted when first wanted, and dropped when they have not been wanted for a while. */
export class Pictures {
  private readonly kept = new Map<string, Picture>();
  private readonly ordered = new Set<string>();
  private now = 0;
  private sweptAt = 0;
  private paintedThisFrame = 0;

  constructor(
    private readonly textures: Phaser.Textures.TextureManager,
    private readonly limner: Promise<Remote<Limner>>,
    private readonly onFault: (fault: unknown) => void,
  ) {}

  /** `key` must name everything that `paint` depends on. */
  get<T extends Art>(key: string, paint: () => T): Picture<T> {
    return this.find<T>(key) ?? this.keep(key, paint());
  }

  /** Like `get`, for what can come a frame late. Only a few such pictures are painted in one frame. */
  getSoon<T extends Art>(key: string, paint: () => T): Picture<T> | undefined {
    const known = this.find<T>(key);
    return known ?? (this.paintedThisFrame++ < MOST_PAINTED_SOON ? this.keep(key, paint()) : undefined);
  }

  /** Spares the search for a picture that is in hand. It may have been dropped while it was out of sight. */
  renew<T extends Art>(picture: Picture<T>): Picture<T> {
    if (this.now - picture.lastUsed >= KEPT_MS) return this.get(picture.key, () => picture.art);
    picture.lastUsed = this.now;
    return picture;
  }

  /** Like `get`, but the limner paints it, and there is no picture until it has. */
  order<T extends Sprite>(
    key: string,
    paint: (limner: Remote<Limner>) => Promise<T>,
  ): Picture<T> | undefined {
    const picture = this.find<T>(key);
    if (picture || this.ordered.has(key)) return picture;
    this.ordered.add(key);
    const take = (art: T): void => {
      this.ordered.delete(key);
      // A sprite loses its methods on the way out of a worker.
      this.get(key, () => Object.assign(new Sprite(0, 0), art));
    };
    this.limner.then(paint).then(take).catch(this.onFault);
  }

  /** Call it only before drawing a whole frame, since the last one may show what is dropped. */
  sweep(now: number): void {
    this.now = now;
    this.paintedThisFrame = 0;
    if (now - this.sweptAt < SWEEP_MS) return;
    this.sweptAt = now;
    for (const { key, lastUsed } of this.kept.values()) {
      if (now - lastUsed < KEPT_MS) continue;
      this.textures.remove(key);
      this.kept.delete(key);
    }
  }

  private find<T extends Art>(key: string): Picture<T> | undefined {
    const picture = this.kept.get(key);
    if (picture) picture.lastUsed = this.now;
    return picture as Picture<T> | undefined;
  }

  private keep<T extends Art>(key: string, art: T): Picture<T> {
    const { width, height } = art;
    const source = sourceOf(art, 'gl' in this.textures.game.renderer);
    // Not `addCanvas`, which reads every pixel back and keeps the copy.
    const texture = this.textures.create(
      key,
      source as unknown as HTMLCanvasElement,
      width,
      height,
    ) as Phaser.Textures.Texture;
    texture.add('__BASE', 0, 0, 0, width, height);
    const picture = { key, art, width, height, source, texture, lastUsed: this.now };
    this.kept.set(key, picture);
    return picture;
  }
}
