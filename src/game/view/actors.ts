import { paintHealthBar } from '../../art/effects/blows.ts';
import { paintShadow } from '../../art/effects/light.ts';
import { paintSign } from '../../art/effects/signs.ts';
import { type Facing, paintFigure } from '../../art/figures/index.ts';
import { OUTLINE } from '../../art/figures/paints.ts';
import { trimmed } from '../../art/figures/reshape.ts';
import { WALK_FRAMES } from '../../art/figures/stance.ts';
import { type Colour, colour, shadeOf } from '../../art/palette.ts';
import { contains } from '../../core/grid.ts';
import { hashText } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import { isCaptive, isUnseen } from '../../play/condition.ts';
import type { Game } from '../../play/game.ts';
import { activityOf } from '../../play/routine/routine.ts';
import type { Actor, Pose } from '../../play/state.ts';
import { isTrue } from '../../story/facts.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import type { Motion } from './motion.ts';
import { inPixels, widened } from './space.ts';

const LARGEST_FIGURE = 96;
/** An actor's position is the middle of its footprint, which is this many pixels above its soles. */
const SOLES = 3;
/** The fallen sort as if this many pixels further north, so that whoever steps over them is on top. */
const FALLEN_DEPTH = 14;
const TICKS_A_STEP = 4;
const FRAME_MS = { breath: 650, gesture: 260, wingbeat: 150 };
const HIT_FLASH_MS = 110;
/** A foe flares red for this many ticks before its blow lands. */
const LAST_WARNING = 7;
const HERO_LAMP = { radius: 84, colour: 0xffc078, strength: 0.6 };
const LANTERN = { radius: 44, colour: 0xffc078, strength: 0.35 };
/** Where a carried thing hangs, in pixels from the soles. */
const HAND = { across: 7, up: 1 };

const FLASHES = {
  none: (paint: Colour): Colour => paint,
  hit: (): Colour => colour('snow', 5),
  threat: (paint: Colour): Colour =>
    paint === OUTLINE ? colour('snow', 5) : colour('red', shadeOf(paint) - 1),
};

/** What is remembered of an actor from frame to frame. */
interface Bearing {
  look: Actor['look'];
  /** Names its look among the textures. */
  lookKey: string;
  width: number;
  height: number;
  facing: Facing;
  hitAt: number;
}

/** Keeps the last facing on a diagonal, and for a beast (which has no front or back) when it walks up or down. */
export function facingOf({ x, y }: Point, last: Facing, isBeast: boolean): Facing {
  const sideways = x < 0 ? 'left' : 'right';
  const upright = y < 0 ? 'up' : 'down';
  if (isBeast) return Math.abs(x) > 0.2 ? sideways : last;
  const bias = Math.abs(x) - Math.abs(y);
  if (Math.abs(bias) < 0.2 && (last === sideways || last === upright)) return last;
  return bias >= 0 ? sideways : upright;
}

/** The clock stops for speech, and nobody should be left in mid-stride. */
function shownPose({ state }: Game, { id, pose }: Actor): Pose {
  const [speech] = state.speech;
  if (!speech || !['standing', 'walking'].includes(pose)) return pose;
  return speech.speaker === id && speech.mood !== 'calm' && speech.mood !== 'sad' ? 'gesturing' : 'standing';
}

function frameOf({ game, now }: Frame, actor: Actor, pose: Pose): number {
  const body = game.pack.figures.bodies.get(actor.look.body);
  const frames = body?.frames.length ?? WALK_FRAMES;
  const ownTime = now + (hashText(actor.id) % 1000);
  if (body?.hover) return Math.floor(ownTime / FRAME_MS.wingbeat) % frames;
  if (pose === 'walking') return Math.floor(game.state.tick / TICKS_A_STEP) % frames;
  if (pose === 'striking') return actor.poseLeft > 3 ? 0 : 1;
  if (pose === 'gesturing') return Math.floor(ownTime / FRAME_MS.gesture) % 2;
  return pose === 'standing' ? Math.floor(ownTime / FRAME_MS.breath) % 2 : 0;
}

/** Draws everyone who is in view. */
export class Actors {
  private readonly bearings = new WeakMap<Actor, Bearing>();

  constructor(
    private readonly game: Game,
    private readonly motion: Motion,
  ) {}

  flash(actor: Actor, now: number): void {
    this.bearingOf(actor).hitAt = now;
  }

  /** The pixel that is some share of the way from an actor's soles to the top of its head. */
  pointOn(actor: Actor, share: number): Point {
    const { x, y } = inPixels(this.motion.shownAt(actor));
    return { x, y: y + SOLES - Math.round(this.bearingOf(actor).height * share) };
  }

  draw(frame: Frame): void {
    const near = widened(frame.view, LARGEST_FIGURE);
    for (const actor of this.game.state.actors) {
      const { x, y } = inPixels(actor);
      if (actor.area !== frame.area || !contains(near, x, y) || isUnseen(this.game, actor.id)) continue;
      this.drawFigure(frame, actor);
      this.drawSigns(frame, actor);
      this.drawCarried(frame, actor);
      if (actor.role === 'hero') frame.lamps.push({ ...this.pointOn(actor, 0.3), ...HERO_LAMP });
      if (actor.role === 'local' || (actor.role === 'enemy' && !actor.roused)) continue;
      frame.keptInSight.push({ ...this.pointOn(actor, 0.55), foot: y });
    }
  }

  private bearingOf(actor: Actor): Bearing {
    const known = this.bearings.get(actor);
    if (known?.look === actor.look) return known;
    const { figures } = this.game.pack;
    const { look } = actor;
    const { width, height } = trimmed(
      paintFigure(figures, { ...look, weapon: 'none' }, 'down', 'standing', 0),
    );
    const bearing: Bearing = {
      look,
      lookKey: Object.values(look).join(' '),
      width,
      height: height + (figures.bodies.get(look.body)?.hover ?? 0),
      facing: hashText(actor.id) % 2 ? 'left' : 'right',
      hitAt: Number.NEGATIVE_INFINITY,
    };
    this.bearings.set(actor, bearing);
    return bearing;
  }

  private drawFigure(frame: Frame, actor: Actor): void {
    const { game, easel, pictures, now } = frame;
    const { figures } = game.pack;
    const bearing = this.bearingOf(actor);
    const facing = facingOf(actor.facing, bearing.facing, figures.bodies.has(actor.look.body));
    bearing.facing = facing;
    const pose = shownPose(game, actor);
    const step = frameOf(frame, actor, pose);
    const threat =
      actor.hostile && pose === 'winding-up' && actor.poseLeft <= LAST_WARNING ? 'threat' : 'none';
    const flash = now - bearing.hitAt < HIT_FLASH_MS ? 'hit' : threat;
    const figure = pictures.get(`figure ${bearing.lookKey} ${facing} ${pose} ${step} ${flash}`, () =>
      paintFigure(figures, actor.look, facing, pose, step).recoloured(FLASHES[flash]),
    );

    const soles = this.pointOn(actor, 0);
    const radius = Math.round(bearing.width * (pose === 'down' ? 0.55 : 0.42));
    easel.centre(
      pictures.get(`shadow ${radius}`, () => paintShadow(radius)),
      { x: soles.x, y: soles.y - 1 },
      Layer.shadow,
      0.3,
    );
    easel.stand(figure, soles, soles.y - SOLES - (pose === 'down' ? FALLEN_DEPTH : 0));
    const isBound = isCaptive(game, actor.id) && !isTrue(game.state.facts, 'swallowed', actor.id);
    if (pose === 'kneeling' && isBound) {
      easel.stand(
        pictures.get('ropes', () => paintSign('ropes')),
        { x: soles.x, y: soles.y - 1 },
        soles.y - SOLES,
      );
    }
  }

  private drawCarried({ game, easel, pictures, lamps }: Frame, actor: Actor): void {
    const carried = activityOf(game, actor)?.carries;
    if (!carried || actor.pose === 'down') return;
    const { x, y } = this.pointOn(actor, 0);
    const hand = {
      x: x + (this.bearingOf(actor).facing === 'left' ? -HAND.across : HAND.across),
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
      const bar = pictures.get(`health ${health} ${fullHealth}`, () => paintHealthBar(health / fullHealth));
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
