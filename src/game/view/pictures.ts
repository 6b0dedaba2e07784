import type Phaser from 'phaser';
import type { Wash } from '../../art/effects/light.ts';
import { toRgba } from '../../art/palette.ts';
import { Sprite } from '../../art/sprite.ts';

export type Art = Sprite | Wash;

/** Art that is on the graphics card, under the texture `key`. */
export interface Picture<T extends Art = Art> {
  key: string;
  art: T;
  lastUsed: number;
}

const KEPT_MS = 20_000;

function toCanvas(art: Art): HTMLCanvasElement {
  const { width, height } = art;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const rgba = art instanceof Sprite ? toRgba(art.pixels) : art.rgba;
  canvas
    .getContext('2d', { willReadFrequently: true })
    ?.putImageData(new ImageData(rgba, width, height), 0, 0);
  return canvas;
}

/** Textures that are painted when first wanted, and dropped when they have not been wanted for a while. */
export class Pictures {
  private readonly kept = new Map<string, Picture>();
  private now = 0;

  constructor(private readonly textures: Phaser.Textures.TextureManager) {}

  /** `key` must name everything that `paint` depends on. */
  get<T extends Art>(key: string, paint: () => T): Picture<T> {
    let picture = this.kept.get(key);
    if (!picture) {
      picture = { key, art: paint(), lastUsed: 0 };
      this.textures.addCanvas(key, toCanvas(picture.art));
      this.kept.set(key, picture);
    }
    picture.lastUsed = this.now;
    return picture as Picture<T>;
  }

  /** Call it only before drawing a whole frame, since the last one may show what is dropped. */
  sweep(now: number): void {
    this.now = now;
    for (const { key, lastUsed } of this.kept.values()) {
      if (now - lastUsed < KEPT_MS) continue;
      this.textures.remove(key);
      this.kept.delete(key);
    }
  }
}
