import Phaser from 'phaser';
import type { Bounds } from '../../core/grid.ts';
import { Layer } from './layers.ts';
import type { Picture } from './pictures.ts';
import { CLEAR_AIR, isDimmed, isHazy, type Surface, type Tinge } from './surface.ts';

interface Stroke {
  source: CanvasImageSource;
  left: number;
  top: number;
  depth: number;
  alpha: number;
}

const byDepth = (one: Stroke, other: Stroke): number => one.depth - other.depth;

const cssOf = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;

/**
 * The whole frame as one of Phaser's objects. A 2D canvas is used on the slowest devices, where keeping, sorting and
 * transforming an object for each picture costs as much as drawing it.
 */
export class CanvasSurface extends Phaser.GameObjects.GameObject implements Surface {
  private strokes: Stroke[] = [];
  private view: Bounds = { left: 0, top: 0, width: 0, height: 0 };
  private tinge = CLEAR_AIR;

  constructor(scene: Phaser.Scene) {
    super(scene, 'surface');
    scene.add.existing(this);
  }

  begin(): void {
    this.strokes = [];
  }

  put({ source }: Picture, left: number, top: number, depth: number, alpha: number): void {
    this.strokes.push({ source, left, top, depth, alpha });
  }

  end(view: Bounds, tinge: Tinge): void {
    this.strokes.sort(byDepth);
    this.view = view;
    this.tinge = tinge;
  }

  renderCanvas({ currentContext: pen }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    const { strokes, tinge, view } = this;
    let next = 0;
    const drawUpTo = (depth: number, blend: GlobalCompositeOperation): void => {
      if (!(strokes[next]?.depth < depth)) return;
      pen.globalCompositeOperation = blend;
      // Setting the alpha is a call into the browser, even when it stays as it was.
      for (let alphaSet = -1; next < strokes.length && strokes[next].depth < depth; next++) {
        const { source, left, top, alpha } = strokes[next];
        if (alpha !== alphaSet) pen.globalAlpha = alpha;
        alphaSet = alpha;
        pen.drawImage(source, left, top);
      }
    };
    const wash = (rgb: number, alpha: number, blend: GlobalCompositeOperation): void => {
      pen.globalCompositeOperation = blend;
      pen.globalAlpha = alpha;
      pen.fillStyle = cssOf(rgb);
      pen.fillRect(0, 0, view.width, view.height);
    };
    drawUpTo(Layer.haze, 'source-over');
    if (isHazy(tinge)) wash(tinge.haze, tinge.haziness, 'source-over');
    if (isDimmed(tinge)) wash(tinge.ambient, 1, 'multiply');
    drawUpTo(Layer.light, 'source-over');
    // Lit things keep their colours.
    drawUpTo(Layer.light + 1, 'overlay');
    drawUpTo(Number.POSITIVE_INFINITY, 'source-over');
  }
}
