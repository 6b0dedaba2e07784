import Phaser from 'phaser';
import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import { Layer } from './layers.ts';
import type { Picture } from './pictures.ts';
import { Stamp } from './stamp.ts';

/** Keeps things of one depth in the order in which they were drawn. */
const TIE_BREAK = 1e-5;

/** Keeps the lights' passes apart in depth, so that each is one batch. */
const PASS_GAP = 0.5;

/**
 * Returns the passes in which a light is drawn. They multiply what is below, so that lit things keep their colours.
 * WebGL has no overlay blend. Tinting and then brightening comes close to it, where brightening alone turns white.
 */
function setUpBlends({ renderer }: Phaser.Scene): number[] {
  if (renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer) {
    // Phaser's own test for these blends ends after a game that starts at once has asked for its result.
    renderer.blendModes[Phaser.BlendModes.MULTIPLY] = 'multiply';
    return [renderer.blendModes.push('overlay') - 1];
  }
  const { gl } = renderer;
  return [Phaser.BlendModes.MULTIPLY, renderer.addBlendMode([gl.DST_COLOR, gl.ONE], gl.FUNC_ADD)];
}

/** Draws each frame afresh with a pool of images, so that only what is in view is alive in Phaser. */
export class Easel {
  private readonly images: Stamp[] = [];
  private readonly ambient: Phaser.GameObjects.Rectangle;
  private readonly haze: Phaser.GameObjects.Rectangle;
  private readonly lightPasses: number[];
  private used = 0;
  private view: Bounds = { left: 0, top: 0, width: 0, height: 0 };

  constructor(private readonly scene: Phaser.Scene) {
    const sheet = (): Phaser.GameObjects.Rectangle => scene.add.rectangle(0, 0, 1, 1).setOrigin(0);
    this.haze = sheet().setDepth(Layer.haze);
    this.ambient = sheet().setDepth(Layer.ambient).setBlendMode(Phaser.BlendModes.MULTIPLY);
    this.lightPasses = setUpBlends(scene);
  }

  begin(view: Bounds): void {
    this.view = view;
    this.used = 0;
  }

  /** With its top left corner at a pixel of the world. */
  lay(picture: Picture, x: number, y: number, depth: number, alpha = 1): void {
    const { art } = picture;
    const left = Math.round(x) - this.view.left;
    const top = Math.round(y) - this.view.top;
    if (left >= this.view.width || top >= this.view.height || left + art.width <= 0 || top + art.height <= 0)
      return;
    if (depth !== Layer.light) this.stamp(picture, left, top, depth, alpha, Phaser.BlendModes.NORMAL);
    else
      for (const [pass, blend] of this.lightPasses.entries())
        this.stamp(picture, left, top, depth + pass * PASS_GAP, alpha, blend);
  }

  /** With the middle of its bottom edge at `foot`. It hides whatever stands further up the screen. */
  stand(picture: Picture, foot: Point, depth = foot.y, alpha = 1): void {
    this.lay(picture, foot.x - (picture.art.width >> 1), foot.y - picture.art.height, depth, alpha);
  }

  centre(picture: Picture, middle: Point, depth: number, alpha = 1): void {
    this.lay(
      picture,
      middle.x - (picture.art.width >> 1),
      middle.y - (picture.art.height >> 1),
      depth,
      alpha,
    );
  }

  /** Veils the view in `haze`, then multiplies it by `ambient`. Both are 0xRRGGBB. */
  cast(ambient: number, haze: number, haziness: number): void {
    const { width, height } = this.view;
    this.haze
      .setScale(width, height)
      .setFillStyle(haze, haziness)
      .setVisible(haziness > 0.01);
    this.ambient
      .setScale(width, height)
      .setFillStyle(ambient)
      .setVisible(ambient !== 0xffffff);
  }

  end(): void {
    for (let spare = this.used; spare < this.images.length; spare++) this.images[spare].setVisible(false);
  }

  private stamp(
    picture: Picture,
    left: number,
    top: number,
    depth: number,
    alpha: number,
    blend: number,
  ): void {
    this.images[this.used] ??= new Stamp(this.scene, picture);
    this.images[this.used]
      .show(picture)
      .setPosition(left, top)
      .setDepth(depth + this.used++ * TIE_BREAK)
      .setAlpha(alpha)
      .setBlendMode(blend)
      .setVisible(true);
  }
}
