import Phaser from 'phaser';
import type { Bounds } from '../../core/grid.ts';
import { Layer } from './layers.ts';
import type { Picture } from './pictures.ts';
import { isDimmed, isHazy, type Surface, type Tinge } from './surface.ts';

const { NORMAL, MULTIPLY } = Phaser.BlendModes;
const TIE_BREAK = 1e-5;
/** Keeps the lights' passes apart in depth, so that each is one batch. */
const PASS_GAP = 0.5;

/** Draws each frame afresh with a pool of images, so that only what is in view is alive in Phaser. */
export class WebGlSurface implements Surface {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private readonly ambient: Phaser.GameObjects.Rectangle;
  private readonly haze: Phaser.GameObjects.Rectangle;
  /** WebGL has no overlay blend. Tinting and then brightening comes close to it, where brightening alone turns white. */
  private readonly lightPasses: number[];
  private used = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
  ) {
    const { gl } = renderer;
    const sheet = (): Phaser.GameObjects.Rectangle => scene.add.rectangle(0, 0, 1, 1).setOrigin(0);
    this.haze = sheet().setDepth(Layer.haze);
    this.ambient = sheet().setDepth(Layer.ambient).setBlendMode(MULTIPLY);
    this.lightPasses = [MULTIPLY, renderer.addBlendMode([gl.DST_COLOR, gl.ONE], gl.FUNC_ADD)];
  }

  begin(): void {
    this.used = 0;
  }

  put(picture: Picture, left: number, top: number, depth: number, alpha: number): void {
    for (const [pass, blend] of (depth === Layer.light ? this.lightPasses : [NORMAL]).entries()) {
      this.images[this.used] ??= this.scene.add.image(0, 0, picture.texture).setOrigin(0);
      const image = this.images[this.used];
      if (image.texture !== picture.texture) image.setFrame(picture.texture.get(), true, false);
      image
        .setPosition(left, top)
        .setDepth(depth + pass * PASS_GAP + this.used++ * TIE_BREAK)
        .setAlpha(alpha)
        .setBlendMode(blend)
        .setVisible(true);
    }
  }

  end({ width, height }: Bounds, tinge: Tinge): void {
    for (let spare = this.used; spare < this.images.length; spare++) this.images[spare].setVisible(false);
    this.haze.setScale(width, height).setFillStyle(tinge.haze, tinge.haziness).setVisible(isHazy(tinge));
    this.ambient.setScale(width, height).setFillStyle(tinge.ambient).setVisible(isDimmed(tinge));
  }
}
