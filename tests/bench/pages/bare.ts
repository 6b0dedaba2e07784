import Phaser from 'phaser';
import { frames } from './stopwatch.ts';

const ACTORS = 50;
const FRAMES = 600;

/** Moves 50 sprites, and resolves to each frame's script time. */
window.runBareScene = () =>
  new Promise((resolve) => {
    const scene = {
      create() {
        this.sprites = Array.from({ length: ACTORS }, () => this.add.image(0, 0, '__MISSING'));
      },
      update(time) {
        for (const [index, sprite] of this.sprites.entries())
          sprite.setPosition((index * 37 + time / 20) % 480, (index * 53) % 270);
        if (frames.size > FRAMES) resolve([...frames.values()]);
      },
    };
    new Phaser.Game({ type: Phaser.CANVAS, width: 480, height: 270, scene, banner: false });
  });
