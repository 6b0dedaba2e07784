import Phaser from 'phaser';
import type { Bounds } from '../../core/grid.ts';
import { clamp, type Point } from '../../core/maths.ts';
import { CanvasSurface } from './canvas-surface.ts';
import type { Camera, ViewSource } from './contract.ts';
import { Easel } from './easel.ts';
import type { Fit } from './fit.ts';
import type { Frame } from './frame.ts';
import { isCloseUp } from './framing.ts';
import type { Ground } from './ground.ts';
import type { Pictures } from './pictures.ts';
import { Shot } from './shot.ts';
import { inPixels } from './space.ts';
import type { Surface } from './surface.ts';
import { WebGlSurface } from './webgl-surface.ts';

const FADE_OUT_MS = 150;
const FADE_IN_MS = 220;
/** A longer gap between frames is a stall or a hidden tab, not time that was played. */
const LONGEST_FRAME_MS = 250;

/** What the scene needs from the page. */
export interface Stage {
  source: ViewSource;
  ground: Ground;
  picturesIn(textures: Phaser.Textures.TextureManager): Pictures;
  mayShake: boolean;
  fit(isClose: boolean): Fit;
  /** Called after each frame in which the whole view was drawn. */
  shown(): void;
}

const surfaceOf = (scene: Phaser.Scene): Surface =>
  scene.renderer instanceof Phaser.Renderer.WebGL.WebGLRenderer
    ? new WebGlSurface(scene, scene.renderer)
    : new CanvasSurface(scene);

/** Runs the frames: advances the game, draws the shot in hand, and fades from one shot to the next. */
export class WorldScene extends Phaser.Scene {
  private tools: { easel: Easel; pictures: Pictures } | undefined;
  private shot: Shot;
  private fit: Fit = { width: 0, height: 0, zoom: 0 };
  private isClose = false;
  private opacity = 0;
  private now = 0;

  constructor(private readonly stage: Stage) {
    super('world');
    this.shot = new Shot(stage.source.game, stage.mayShake);
  }

  override update(_time: number, delta: number): void {
    const { source, ground, mayShake } = this.stage;
    const elapsedMs = Math.min(delta, LONGEST_FRAME_MS);
    this.now += elapsedMs;
    this.refit();
    const events = source.advance(elapsedMs);
    if (this.shot.isOver && this.opacity === 0) this.shot = new Shot(source.game, mayShake);

    // A shot that is over keeps its last frame while it fades, since those in it have already gone.
    const { shot } = this;
    const isLive = !shot.isOver;
    if (isLive) shot.advance(events, this.now, elapsedMs);
    const view = shot.viewFor(this.fit);
    const isPainted = isLive && shot.prepare({ view, now: this.now, pictures: this.toolsInHand().pictures });
    const isWhole = isLive && ground.prepare(shot.area, view) && isPainted;
    if (isWhole) this.draw(view, elapsedMs);

    if (isWhole) this.fade(elapsedMs / FADE_IN_MS);
    else if (!isLive) this.fade(-elapsedMs / FADE_OUT_MS);
    source.drawn(this.cameraFor(view, isWhole && this.opacity === 1));
  }

  private refit(): void {
    this.isClose = this.stage.mayShake && isCloseUp(this.stage.source.game, this.isClose);
    const fit = this.stage.fit(this.isClose);
    const { width, height, zoom } = fit;
    if (width === this.fit.width && height === this.fit.height && zoom === this.fit.zoom) return;
    this.fit = fit;
    this.scale.resize(width, height);
    Object.assign(this.game.canvas.style, { width: `${width * zoom}px`, height: `${height * zoom}px` });
  }

  private fade(change: number): void {
    const opacity = clamp(this.opacity + change, 0, 1);
    if (opacity !== this.opacity) this.game.canvas.style.opacity = String(opacity);
    this.opacity = opacity;
  }

  private toolsInHand(): { easel: Easel; pictures: Pictures } {
    this.tools ??= { easel: new Easel(surfaceOf(this)), pictures: this.stage.picturesIn(this.textures) };
    return this.tools;
  }

  private draw(view: Bounds, elapsedMs: number): void {
    const { source, ground } = this.stage;
    const { shot, now } = this;
    const { easel, pictures } = this.toolsInHand();
    const frame: Frame = {
      game: source.game,
      marks: source.marks,
      area: shot.area,
      view,
      now,
      elapsedMs,
      easel,
      pictures,
      lamps: [],
      keptInSight: [],
    };
    pictures.sweep(now);
    easel.begin(view);
    ground.draw(frame);
    shot.draw(frame);
    easel.end();
    this.stage.shown();
  }

  private cameraFor(view: Bounds, settled: boolean): Camera {
    const {
      shot,
      fit: { zoom },
    } = this;
    const onScreen = ({ x, y }: Point): Point => ({ x: (x - view.left) * zoom, y: (y - view.top) * zoom });
    return {
      area: shot.area,
      zoom,
      settled,
      toScreen: (point) => onScreen(inPixels(point)),
      headOf: (actor) => onScreen(shot.headOf(actor)),
    };
  }
}
