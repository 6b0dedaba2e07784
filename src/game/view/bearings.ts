import { type Facing, framesOf, paintFigure } from '../../art/figures/index.ts';
import { type Figure, paintedBounds } from '../../art/figures/reshape.ts';
import { hashText } from '../../core/hash.ts';
import type { Figures } from '../../pack/figures.ts';
import type { Game } from '../../play/game.ts';
import type { Actor, Pose } from '../../play/state.ts';
import type { Look } from '../../story/look.ts';
import { facingOf, frameOf, type Held, heldNow } from './animation.ts';
import type { Frame } from './frame.ts';
import type { Picture } from './pictures.ts';

/** Actors are out of step with each other by up to this many milliseconds. */
const LONGEST_OFFSET = 4000;

interface Size {
  width: number;
  height: number;
}

/** The pictures of one look, facing one way in one pose, as far as they have come. */
interface Run {
  lookKey: string;
  facing: Facing;
  pose: Pose;
  steps: (Picture<Figure> | undefined)[];
}

/** What is remembered of an actor from frame to frame. */
interface Bearing extends Size {
  look: Look;
  stature: Actor['stature'];
  /** Names its look among the textures. */
  lookKey: string;
  facing: Facing;
  hitAt: number;
  held: Held;
  /** Milliseconds by which it is out of step with the rest. */
  offset: number;
  run?: Run;
  shown?: Picture<Figure>;
}

const sizes = new Map<string, Size>();

/** Keeps track of how everyone stands, and finds the picture that shows it. */
export class Bearings {
  private readonly bearings = new WeakMap<Actor, Bearing>();
  private readonly figures: Figures;

  constructor(private readonly game: Game) {
    this.figures = game.pack.figures;
    // The first beasts are the slowest to paint, so that is done while the game loads and not at a border.
    for (const { look, role } of game.state.actors.filter(({ look }) => look.body !== 'human')) {
      this.sizeOf(look, null);
      if (role === 'cast') this.sizeOf(look, 'great');
    }
  }

  of(actor: Actor): Bearing {
    const { look, pose, poseLeft } = actor;
    const known = this.bearings.get(actor);
    // A boss does not dwindle as it falls.
    const stature = actor.stature ?? (actor.health <= 0 || pose === 'down' ? known?.stature : null) ?? null;
    if (known?.look === look && known.stature === stature) return known;
    const body = this.figures.bodies.get(look.body);
    // A beast wears nothing, so those of one colour share their pictures.
    const parts =
      body && 'joints' in body ? [look.body, ...body.tints.map((tint) => look[tint])] : Object.values(look);
    const { width, height } = this.sizeOf(look, stature);
    const bearing: Bearing = {
      look,
      stature,
      lookKey: [...parts, stature].join(' '),
      width,
      height,
      offset: hashText(actor.id) % LONGEST_OFFSET,
      facing: known?.facing ?? (hashText(actor.id) % 2 ? 'left' : 'right'),
      hitAt: known?.hitAt ?? Number.NEGATIVE_INFINITY,
      // Whoever is down when first seen fell long ago.
      held: known?.held ?? { pose, length: poseLeft, left: poseLeft, since: Number.NEGATIVE_INFINITY },
      run: undefined,
      shown: known?.shown,
    };
    this.bearings.set(actor, bearing);
    return bearing;
  }

  /** An actor keeps its last picture until the next is painted, and has none until the first is. */
  pictureOf(
    { pictures, now }: Pick<Frame, 'pictures' | 'now'>,
    actor: Actor,
    pose: Pose,
  ): Picture<Figure> | undefined {
    const bearing = this.of(actor);
    const body = this.figures.bodies.get(bearing.look.body);
    bearing.facing = facingOf(actor.facing, bearing.facing, body !== undefined && 'frames' in body);
    bearing.held = heldNow(bearing.held, { pose, poseLeft: actor.poseLeft }, now);
    const run = this.runOf(bearing, pose);
    const { steps } = run;
    const beastGait = body?.hover ? 'flier' : 'beast';
    const clocks = { tick: this.game.state.tick, now, offset: bearing.offset };
    const step = frameOf(bearing.held, steps.length, body ? beastGait : 'person', clocks);
    const next = (step + 1) % steps.length;

    // The hero answers a key at once.
    const isHero = actor.role === 'hero';
    steps[step] ??= this.fetch(pictures, bearing, run, step, isHero);
    if (!isHero) steps[next] ??= this.fetch(pictures, bearing, run, next, false);
    const latest = steps[step] ?? bearing.shown;
    bearing.shown = latest && pictures.renew(latest);
    if (steps[step]) steps[step] = bearing.shown;
    return bearing.shown;
  }

  private runOf(bearing: Bearing, pose: Pose): Run {
    const { look, lookKey, facing, run } = bearing;
    if (run?.lookKey === lookKey && run.facing === facing && run.pose === pose) return run;
    bearing.run = {
      lookKey,
      facing,
      pose,
      steps: Array.from({ length: framesOf(this.figures, look, pose) }),
    };
    return bearing.run;
  }

  private fetch(
    pictures: Frame['pictures'],
    { look, stature }: Bearing,
    { lookKey, facing, pose }: Run,
    step: number,
    atOnce: boolean,
  ): Picture<Figure> | undefined {
    const key = `figure ${lookKey} ${facing} ${pose} ${step}`;
    return atOnce
      ? pictures.get(key, () => paintFigure(this.figures, look, facing, pose, step, stature))
      : pictures.order(key, (limner) => limner.figure(look, facing, pose, step, stature));
  }

  /** Between its size from the front and from the side. All of a kind are measured once. */
  private sizeOf(look: Look, stature: Actor['stature']): Size {
    const key = [look.body === 'human' ? `${look.hat} ${look.hairStyle}` : look.body, stature].join(' ');
    const known = sizes.get(key);
    if (known) return known;
    const [front, side] = (['down', 'right'] as const).map((facing) => {
      const figure = paintFigure(this.figures, { ...look, weapon: 'none' }, facing, 'standing', 0, stature);
      const { top, width } = paintedBounds(figure);
      return { width, height: figure.height - figure.overhang - top };
    });
    const size = { width: (front.width + side.width) / 2, height: Math.max(front.height, side.height) };
    sizes.set(key, size);
    return size;
  }
}
