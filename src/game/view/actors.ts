import { HEALTH_BAR_LENGTH, paintHealthBar } from '../../art/effects/blows.ts';
import { paintShadow } from '../../art/effects/light.ts';
import { paintSign } from '../../art/effects/signs.ts';
import { AURA_FRAMES, paintAura } from '../../art/figures/aura.ts';
import { OUTLINE } from '../../art/figures/paints.ts';
import { type Colour, colour, shadeOf } from '../../art/palette.ts';
import { type Bounds, contains } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import { isCaptive, isUnseen } from '../../play/condition.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { activityOf } from '../../play/routine/routine.ts';
import type { Actor, Pose } from '../../play/state.ts';
import { isTrue } from '../../story/facts.ts';
import { FALL_MS } from './animation.ts';
import { Bearings } from './bearings.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import type { Motion } from './motion.ts';
import type { Picture } from './pictures.ts';
import { inPixels, widened } from './space.ts';

const LARGEST_FIGURE = 112;
/** An actor's position is the middle of its footprint, which is this many pixels above its soles. */
const SOLES = 3;
/** The fallen sort as if this many pixels further north, so that whoever steps over them is on top. */
const FALLEN_DEPTH = 14;
/** A beaten enemy lies where it fell for a moment, and then fades. */
const REMAINS_MS = { lying: FALL_MS + 700, fading: 400 };
const AURA = { frameMs: 110, margin: 6, lamp: { radius: 64, colour: 0xc080ff, strength: 0.5 } };
/** How strongly the hero shows through a figure that is this many times as tall. */
const SHOWING_THROUGH = { alpha: 0.75, taller: 1.3 };
const HIT_FLASH_MS = 110;
/** A foe flares red for this many ticks before its blow lands. */
const LAST_WARNING = 7;
const HERO_LAMP = { radius: 84, colour: 0xffc078, strength: 0.6 };
const LANTERN = { radius: 44, colour: 0xffc078, strength: 0.35 };
/** Where a carried thing hangs, in pixels from the soles. */
const HAND = { across: 7, up: 1 };

const FLASHES = {
  // The outline stays, so that a flash shows on pale ground and at night.
  hit: (paint: Colour): Colour => (paint === OUTLINE ? OUTLINE : colour('snow', 5)),
  threat: (paint: Colour): Colour =>
    paint === OUTLINE ? colour('snow', 5) : colour('red', shadeOf(paint) - 1),
};

/** The clock stops for speech, and nobody should be left in mid-stride. */
function shownPose({ state }: Game, { id, pose }: Actor): Pose {
  const [speech] = state.speech;
  if (!speech || !['standing', 'walking'].includes(pose)) return pose;
  return speech.speaker === id && speech.mood !== 'calm' && speech.mood !== 'sad' ? 'gesturing' : 'standing';
}

/** Draws everyone who is in view. */
export class Actors {
  private readonly bearings: Bearings;
  /** The enemies in the last frame. The rules forget one as soon as it is beaten. */
  private enemies: Actor[] = [];
  private heroDrawn: { figure: Picture; foot: Point } | undefined;
  /** By radius. */
  private readonly shadows: Picture[] = [];
  private remains: { actor: Actor; since: number }[] = [];

  constructor(
    private readonly game: Game,
    private readonly motion: Motion,
  ) {
    this.bearings = new Bearings(game);
  }

  flash(actor: Actor, now: number): void {
    this.bearings.of(actor).hitAt = now;
  }

  /** The pixel that is some share of the way from an actor's soles to the top of its head. */
  pointOn(actor: Actor, share: number): Point {
    const { x, y } = inPixels(this.motion.shownAt(actor));
    return { x, y: y + SOLES - Math.round(this.bearings.of(actor).height * share) };
  }

  /** Orders a picture of everyone in view, and says whether they have all come. */
  prepare(frame: Pick<Frame, 'view' | 'pictures' | 'now'>, area: number): boolean {
    return this.near(frame.view, area)
      .map((actor) => this.bearings.pictureOf(frame, actor, shownPose(this.game, actor)))
      .every(Boolean);
  }

  draw(frame: Frame): void {
    const near = this.near(frame.view, frame.area);
    this.heroDrawn = undefined;
    this.drawRemains(frame);
    for (const actor of near) {
      if (actor.role === 'enemy') this.enemies.push(actor);
      this.drawFigure(frame, actor, shownPose(this.game, actor));
      this.drawAura(frame, actor);
      this.drawSigns(frame, actor);
      this.drawCarried(frame, actor);
      if (actor.role === 'hero') frame.lamps.push({ ...this.pointOn(actor, 0.3), ...HERO_LAMP });
      if (actor.role === 'local' || (actor.role === 'enemy' && !actor.roused)) continue;
      const { x, y } = this.pointOn(actor, 0.55);
      frame.keptInSight.push({ x, y, foot: inPixels(actor).y });
    }
    this.showHeroThrough(frame, near);
  }

  private near(view: Bounds, area: number): Actor[] {
    const near = widened(view, LARGEST_FIGURE);
    return this.game.state.actors.filter((actor) => {
      const { x, y } = inPixels(actor);
      return actor.area === area && contains(near, x, y) && !isUnseen(this.game, actor.id, actor);
    });
  }

  /** The hero is drawn again over anyone large who stands in front. */
  private showHeroThrough({ easel }: Frame, near: Actor[]): void {
    if (!this.heroDrawn) return;
    const { figure, foot } = this.heroDrawn;
    const hero = heroOf(this.game);
    const tall = this.bearings.of(hero).height * SHOWING_THROUGH.taller;
    const depths = near.flatMap((actor) => {
      const { width, height } = this.bearings.of(actor);
      if (height < tall || actor.y < hero.y) return [];
      const { x, y } = this.pointOn(actor, 0);
      return Math.abs(x - foot.x) < width && y - height < foot.y ? y : [];
    });
    if (depths.length > 0) easel.stand(figure, foot, Math.max(...depths), SHOWING_THROUGH.alpha);
  }

  private drawRemains(frame: Frame): void {
    const { now, area, game } = frame;
    const beaten = this.enemies.filter((actor) => actor.health <= 0 && !game.state.actors.includes(actor));
    this.enemies = [];
    this.remains = [...this.remains, ...beaten.map((actor) => ({ actor, since: now }))].filter(
      ({ actor, since }) => actor.area === area && now - since < REMAINS_MS.lying + REMAINS_MS.fading,
    );
    for (const { actor, since } of this.remains) {
      this.drawFigure(
        frame,
        actor,
        'down',
        Math.min(1, 1 - (now - since - REMAINS_MS.lying) / REMAINS_MS.fading),
      );
    }
  }

  private drawAura({ easel, pictures, lamps, now }: Frame, actor: Actor): void {
    if (!actor.stature || !actor.hostile) return;
    const radius = Math.round(this.bearings.of(actor).width * 0.4) + AURA.margin;
    const step = Math.floor(now / AURA.frameMs) % AURA_FRAMES;
    const { x, y } = this.pointOn(actor, 0);
    const aura = pictures.get(`aura ${radius} ${step}`, () => paintAura(radius, step));
    easel.centre(aura, { x, y: y - 2 }, Layer.shadow);
    lamps.push({ ...this.pointOn(actor, 0.3), ...AURA.lamp });
  }

  private drawFigure(frame: Frame, actor: Actor, pose: Pose, alpha = 1): void {
    const { game, easel, pictures, now } = frame;
    const bearing = this.bearings.of(actor);
    const plain = this.bearings.pictureOf(frame, actor, pose);
    if (!plain) return;
    const threat =
      actor.hostile && pose === 'winding-up' && actor.poseLeft <= LAST_WARNING ? 'threat' : 'none';
    const flash = now - bearing.hitAt < HIT_FLASH_MS ? 'hit' : threat;
    const figure =
      flash === 'none'
        ? plain
        : (pictures.getSoon(`${plain.key} ${flash}`, () => plain.art.recoloured(FLASHES[flash])) ?? plain);

    const soles = this.pointOn(actor, 0);
    const radius = Math.round(bearing.width * (pose === 'down' ? 0.55 : 0.42));
    easel.centre(this.shadowOf(frame, radius), { x: soles.x, y: soles.y - 1 }, Layer.shadow, 0.3 * alpha);
    const depth = soles.y - SOLES - (pose === 'down' ? FALLEN_DEPTH : 0);
    const foot = { x: soles.x, y: soles.y + plain.art.overhang };
    easel.stand(figure, foot, depth, alpha);
    if (actor.role === 'hero') this.heroDrawn = { figure, foot };
    if (
      pose === 'kneeling' &&
      isCaptive(game, actor.id) &&
      !isTrue(game.state.facts, 'swallowed', actor.id)
    ) {
      easel.stand(
        pictures.get('ropes', () => paintSign('ropes')),
        { x: soles.x, y: soles.y - 1 },
        soles.y - SOLES,
      );
    }
  }

  private shadowOf({ pictures }: Frame, radius: number): Picture {
    const known = this.shadows[radius];
    this.shadows[radius] = known
      ? pictures.renew(known)
      : pictures.get(`shadow ${radius}`, () => paintShadow(radius));
    return this.shadows[radius];
  }

  private drawCarried({ game, easel, pictures, lamps }: Frame, actor: Actor): void {
    const carried = activityOf(game, actor)?.carries;
    if (!carried || actor.pose === 'down') return;
    const { x, y } = this.pointOn(actor, 0);
    const hand = {
      x: x + (this.bearings.of(actor).facing === 'left' ? -HAND.across : HAND.across),
      y: y - HAND.up,
    };
    easel.stand(
      pictures.get(carried, () => paintSign(carried)),
      hand,
      y - SOLES,
    );
    if (carried === 'lantern') lamps.push({ ...hand, ...LANTERN });
  }

  private drawSigns({ easel, pictures }: Frame, actor: Actor): void {
    if (!actor.hostile) return;
    const { x, y } = this.pointOn(actor, 1);
    const { health, fullHealth } = actor;
    if (health < fullHealth) {
      const filled = Math.ceil((health / fullHealth) * HEALTH_BAR_LENGTH);
      const bar = pictures.get(`health ${filled}`, () => paintHealthBar(health / fullHealth));
      easel.stand(bar, { x, y: y - 2 }, Layer.signs);
    }
    if (actor.pose === 'winding-up') {
      easel.stand(
        pictures.get('warning', () => paintSign('warning')),
        { x, y: y - 7 },
        Layer.signs,
      );
    }
  }
}
