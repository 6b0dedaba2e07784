import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { paintIcon, paintPortrait } from '../../art/figures/index.ts';
import { toRgba } from '../../art/palette.ts';
import type { Sprite } from '../../art/sprite.ts';
import { remembered } from '../../core/remembered.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Look } from '../../story/look.ts';
import type { Mood } from '../../story/staging.ts';
import { usedPack } from '../design.ts';

/** What is left of a sprite after it has crossed from a worker. */
export type Pixels = Pick<Sprite, 'width' | 'height' | 'pixels'>;

export function drawOn(canvas: HTMLCanvasElement, { width, height, pixels }: Pixels): void {
  canvas.width = width;
  canvas.height = height;
  // Kept off the graphics card: reading a picture back from there stalls the game's own drawing.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  context?.putImageData(new ImageData(toRgba(pixels), width, height), 0, 0);
}

export function toUrl(sprite: Pixels): string {
  const canvas = document.createElement('canvas');
  drawOn(canvas, sprite);
  return canvas.toDataURL();
}

// One sprite can be on a page many times.
const urlOf = remembered(toUrl);

interface PictureProps {
  sprite: Pixels;
  class?: string;
  alt?: string;
}

/** Each of the sprite's pixels is as wide as the CSS variable `--scale`. */
export function Picture({ sprite, class: kind = '', alt = '' }: PictureProps): VNode {
  return (
    <img
      class={`picture ${kind}`}
      style={{ '--width': sprite.width }}
      src={urlOf(sprite)}
      alt={alt}
      draggable={false}
    />
  );
}

interface PortraitProps {
  look: Look;
  mood?: Mood;
  /** For someone from a game that has a design of its own. */
  pack?: Pack;
}

export function Portrait({ look, mood = 'calm', pack = usedPack.value }: PortraitProps): VNode {
  const sprite = useMemo(() => paintPortrait(pack.figures, look, mood), [pack, look, mood]);
  return <Picture sprite={sprite} class="portrait" />;
}

export function ItemIcon({ icon, alt }: { icon: string; alt?: string }): VNode {
  const sprite = useMemo(() => paintIcon(usedPack.value.figures, icon), [icon]);
  return <Picture sprite={sprite} alt={alt} />;
}
