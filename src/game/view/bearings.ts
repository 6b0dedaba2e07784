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

/** Once a frame has spent this long painting figures, the rest keep their last picture until the next. */
const PAINTING_MS = 6;
/** Actors are out of step with each other by up to this many milliseconds. */
const LONGEST_OFFSET = 4000;

interface Size {
  width: number;
  height: number;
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
  shown?: { key: string; figure: Figure };
}

const sizes = new Map<string, Size>();

/** Keeps track of how everyone stands, and finds the picture that shows it. */
export class Bearings {
  private readonly bearings = new WeakMap<Actor, Bearing>();
  private painting = { frameAt: 0, spentMs: 0 };

  private readonly figures: Figures;

  constructor({ pack, state }: Game) {
    this.figures = pack.figures;
    // The first beasts are the slowest to paint, so that is done while the game loads and not at a border.
    for (const { look, stature } of state.actors) if (look.body !== 'human') this.sizeOf(look, stature);
  }

  of(actor: Actor): Bearing {
    const { look, pose, poseLeft } = actor;
    const known = this.bearings.get(actor);
    // A boss does not dwindle as it falls.
    const stature = actor.stature ?? (actor.health <= 0 || pose === 'down' ? known?.stature : undefined);
    if (known?.look === look && known.stature === stature) return known;
    const body = this.figures.bodies.get(look.body);
    // A beast wears nothing, so those of one colour share their pictures.
    const parts =
      body && 'joints' in body ? [look.body, ...body.tints.map((tint) => look[tint])] : Object.values(look);
    const bearing: Bearing = {
      facing: hashText(actor.id) % 2 ? 'left' : 'right',
      hitAt: Number.NEGATIVE_INFINITY,
      // Whoever is down when first seen fell long ago.
      held: { pose, length: poseLeft, left: poseLeft, since: Number.NEGATIVE_INFINITY },
      ...known,
      ...this.sizeOf(look, stature),
      look,
      stature,
      lookKey: [...parts, stature].join(' '),
    };
    this.bearings.set(actor, bearing);
    return bearing;
  }

  pictureOf({ game, pictures, now }: Frame, actor: Actor, pose: Pose): Picture<Figure> {
    const bearing = this.of(actor);
    const { look, stature, lookKey, shown } = bearing;
    if (this.painting.frameAt !== now) this.painting = { frameAt: now, spentMs: 0 };
    const body = this.figures.bodies.get(look.body);
    const facing = facingOf(actor.facing, bearing.facing, body !== undefined && 'frames' in body);
    bearing.facing = facing;
    bearing.held = heldNow(bearing.held, { pose, poseLeft: actor.poseLeft }, now);
    if (shown && this.painting.spentMs > PAINTING_MS) return pictures.get(shown.key, () => shown.figure);

    const beastGait = body?.hover ? 'flier' : 'beast';
    const clocks = { tick: game.state.tick, now, offset: hashText(actor.id) % LONGEST_OFFSET };
    const step = frameOf(
      bearing.held,
      framesOf(this.figures, look, pose),
      body ? beastGait : 'person',
      clocks,
    );
    const picture = pictures.get(`figure ${lookKey} ${facing} ${pose} ${step}`, () => {
      const began = performance.now();
      const figure = paintFigure(this.figures, look, facing, pose, step, stature);
      this.painting.spentMs += performance.now() - began;
      return figure;
    });
    bearing.shown = { key: picture.key, figure: picture.art };
    return picture;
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
