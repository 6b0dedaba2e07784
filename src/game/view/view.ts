import { wrap } from 'comlink';
import Phaser from 'phaser';
import { colour, toRgb } from '../../art/palette.ts';
import type { Game } from '../../play/game.ts';
import { isStill } from '../settings/comfort.ts';
import type { View, ViewSource } from './contract.ts';
import { fitTo } from './fit.ts';
import { Ground, type PaintGround } from './ground.ts';
import type { GroundPainter } from './ground-worker.ts';
import groundUrl from './ground-worker.ts?worker&url';
import type { Limner } from './limner.ts';
import limnerUrl from './limner-worker.ts?worker&url';
import { Pictures } from './pictures.ts';
import { startWatchdog } from './watchdog.ts';
import { WorldScene } from './world-scene.ts';

const DARKNESS = `#${toRgb(colour('ink', 0)).toString(16)}`;

/** Without one, a browser imitates WebGL several times more slowly than it draws on a 2D canvas. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  const names = gl?.getExtension('WEBGL_debug_renderer_info');
  const card = names && gl?.getParameter(names.UNMASKED_RENDERER_WEBGL);
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|software|basic render/i.test(card ?? '');
}

function paintingIn(worker: Worker, { world: { areas, grounds }, pack }: Game): PaintGround {
  const Painter = wrap<typeof GroundPainter>(worker);
  const painter = new Painter({ areas, grounds }, pack.scenery);
  return async (area, rect) => (await painter).paint(area, rect);
}

/** Fills `parent`, which must be positioned, with the world. `onBreak` hears if it can no longer be drawn. */
export function mountView(parent: HTMLElement, source: ViewSource, onBreak: (fault: unknown) => void): View {
  const holder = parent.appendChild(document.createElement('div'));
  holder.style.cssText = `position: absolute; inset: 0; overflow: hidden; background: ${DARKNESS}`;
  let size = holder.getBoundingClientRect();
  const resizing = new ResizeObserver(([entry]) => {
    size = entry.contentRect;
  });
  resizing.observe(holder);

  const worker = new Worker(groundUrl, { type: 'module' });
  // A worker of its own, so that a figure never waits behind the ground.
  const limnerWorker = new Worker(limnerUrl, { type: 'module' });
  const mounted = new AbortController();
  const { signal } = mounted;
  const onFault = (fault: unknown): void => {
    if (!signal.aborted) onBreak(fault);
  };
  const breakWith = (message: string) => (): void => onFault(new Error(message));
  const noteLife = startWatchdog(breakWith('The land stopped being painted.'), signal);
  for (const each of [worker, limnerWorker])
    each.addEventListener('error', breakWith('The land could not be painted.'));
  // It does not bubble, but it can be caught on its way down to the canvas.
  holder.addEventListener('webglcontextlost', breakWith("The device took back the game's graphics."), {
    capture: true,
  });

  let phaser: Phaser.Game | undefined;
  const ready = new Promise<void>((resolve) => {
    const { figures, scenery } = source.game.pack;
    const limner = new (wrap<typeof Limner>(limnerWorker))({ figures, scenery });
    const scene = new WorldScene({
      source,
      ground: new Ground(paintingIn(worker, source.game), onFault),
      picturesIn: (textures) => new Pictures(textures, limner, onFault),
      shown() {
        noteLife();
        resolve();
      },
      get mayShake() {
        return !isStill.peek();
      },
      fit: (isClose) => fitTo(size.width, size.height, devicePixelRatio, isClose),
    });
    phaser = new Phaser.Game({
      type: hasGraphicsCard() ? Phaser.AUTO : Phaser.CANVAS,
      parent: holder,
      scene,
      width: 1,
      height: 1,
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      canvasStyle: 'display: block; opacity: 0',
      backgroundColor: DARKNESS,
      // Not `pixelArt`: its rounding stretches each picture by half a pixel on a 2D canvas.
      antialias: false,
      antialiasGL: false,
      fps: { smoothStep: false },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      audio: { noAudio: true },
      autoFocus: false,
      banner: false,
    });
  });

  return {
    ready,
    destroy() {
      mounted.abort();
      resizing.disconnect();
      worker.terminate();
      limnerWorker.terminate();
      phaser?.destroy(true);
      holder.remove();
    },
  };
}
