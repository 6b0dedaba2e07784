import Phaser from 'phaser';
import type { Picture } from './pictures.ts';

/** An image that is never scaled, turned or cropped, with its top left corner at its position. */
export class Stamp extends Phaser.GameObjects.Image {
  constructor(
    scene: Phaser.Scene,
    private picture: Picture,
  ) {
    super(scene, 0, 0, picture.key);
    scene.add.existing(this.setOrigin(0));
  }

  show(picture: Picture): this {
    if (picture !== this.picture) this.setFrame(picture.texture.get(), true, false);
    this.picture = picture;
    return this;
  }

  /** Phaser's own saves, transforms and restores the context for each image, which costs more than drawing it. */
  renderCanvas({ currentContext: context, blendModes }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    const isBlended = this.blendMode !== Phaser.BlendModes.NORMAL;
    if (isBlended) context.globalCompositeOperation = blendModes[this.blendMode as number];
    context.globalAlpha = this.alpha;
    context.drawImage(this.frame.source.image as HTMLCanvasElement, this.x, this.y);
    if (isBlended) context.globalCompositeOperation = 'source-over';
  }
}
