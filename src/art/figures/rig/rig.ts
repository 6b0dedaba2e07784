import type { Bounds } from '../../../core/grid.ts';
import type { Rig } from '../../../pack/rigs.ts';
import type { Pose } from '../../../play/state.ts';
import type { Look } from '../../../story/look.ts';
import type { Sprite } from '../../sprite.ts';
import type { Expression } from '../expression.ts';
import { OUTLINE, paintsOf } from '../paints.ts';
import { PORTRAIT_SIZE } from '../portrait/bust.ts';
import { cropped, type Figure, footed, inked, paintedBounds } from '../reshape.ts';
import type { Aspect } from '../sitting.ts';
import { paintFeature } from './features.ts';
import { type Effort, effortsOf, type PlacedShape, posed } from './posing.ts';
import { Relief } from './relief.ts';
import { paintSolid, pointOf, solidOf, zoomOf } from './solids.ts';
import { chained, moved, rolling, scaling, shift, type Transform, times, yawing } from './space.ts';

/** Degrees by which the player looks down on a beast. */
const LOOKING_DOWN = { side: 19, front: 22, back: 27, portrait: 6 };
/** Degrees by which a portrait turns beyond the side view, towards the player. */
const SITTING_TURN = 28;
/** How much nearer a part must be than what is behind it to have a line round it. */
const CONTOUR_GAP = 1.6;
/** Below this, a tooth or a claw would be a blot. */
const FINE_ZOOM = 1.5;

const cameraOf = (zoom: number, lookingDown: number, turn: number): Transform =>
  chained(scaling(zoom, -zoom, zoom), rolling(-lookingDown), yawing(turn));

/** A box that is sure to hold the shapes and the ground under them, with the feet at its middle. */
function roomFor(shapes: readonly PlacedShape[]): Bounds {
  let [wide, top, bottom] = [0, 0, 0];
  for (const placed of shapes) {
    const { shape, transform } = placed;
    const isPath = shape.kind === 'limb' || shape.kind === 'sail';
    const axes = isPath ? [] : solidOf(placed).slice(0, 3);
    const [across, down] = [0, 1].map((way) => axes.reduce((total, axis) => total + Math.abs(axis[way]), 0));
    for (const point of isPath ? shape.figures : shape.figures.slice(0, 1)) {
      const [x, y] = moved(transform, pointOf(point));
      const radius = Math.abs(point[3] ?? 0) * zoomOf(transform) + 2;
      wide = Math.max(wide, Math.ceil(Math.abs(x) + across + radius));
      top = Math.min(top, Math.floor(y - down - radius));
      bottom = Math.max(bottom, Math.ceil(y + down + radius));
    }
  }
  return { left: -wide, top, width: wide * 2, height: bottom - top };
}

function paintShapes(
  shapes: PlacedShape[],
  bounds: Bounds,
  look: Look,
  face: Expression,
  zoom: number,
): Sprite {
  const paints = paintsOf(look);
  const relief = new Relief(bounds);
  for (const placed of shapes) paintSolid(relief, placed, paints[placed.shape.paint]);
  relief.drawContours(CONTOUR_GAP * Math.max(1, zoom * 0.7));
  for (const placed of shapes) paintFeature(relief, placed, paints[placed.shape.paint], face);
  return relief.sprite;
}

function expressionIn(pose: Pose, isGreat: boolean): Expression {
  if (pose === 'hurt' || pose === 'down' || pose === 'kneeling') return { mood: 'sad', eyesShut: true };
  const isFighting = pose === 'winding-up' || pose === 'striking';
  return { mood: isFighting || isGreat ? 'angry' : 'calm', mouthOpen: pose === 'striking' };
}

export function paintRig(
  rig: Rig,
  look: Look,
  aspect: Aspect,
  pose: Pose,
  frame: number,
  isGreat: boolean,
): Figure {
  const zoom = rig.scale * (isGreat ? rig.great : 1);
  const [side, front] = rig.turn;
  const seen = pose === 'down' ? 'side' : aspect;
  const turn = { side, front, back: -front }[seen];
  const isGrounded = pose === 'kneeling' || (pose === 'down' && frame === 0);
  const height = isGrounded ? 0 : rig.hover / (pose === 'down' ? 4 - frame : 1);
  const camera = chained(shift([0, -Math.round(height), 0]), cameraOf(zoom, LOOKING_DOWN[seen], turn));
  const all = posed(rig, effortsOf(rig, pose)[frame], camera, isGreat);
  const shapes = all.filter(({ shape }) => !shape.fine || zoom >= FINE_ZOOM);
  const room = roomFor(shapes);
  const whole = paintShapes(shapes, room, look, expressionIn(pose, isGreat), zoom);

  const painted = paintedBounds(whole);
  const margin = Math.min(painted.left, whole.width - painted.left - painted.width);
  const snug = cropped(whole, { ...painted, left: margin, width: whole.width - margin * 2 }).outlined(
    OUTLINE,
  );
  // The soles that the view stands it on are a little south of the point between its feet.
  return footed(snug, room.top + painted.top + painted.height - 2);
}

export function paintRigPortrait(rig: Rig, look: Look, face: Expression): Sprite {
  const zoom = PORTRAIT_SIZE / rig.portrait.size;
  const camera = cameraOf(zoom, LOOKING_DOWN.portrait, rig.turn[0] + SITTING_TURN);
  const efforts: Effort[] = [{ move: rig.moods[face.mood], share: 1 }];
  if (face.mouthOpen) efforts.push({ move: rig.moods.talking, share: 1 });
  const shapes = posed(rig, efforts, chained(camera, shift(times(rig.portrait.at, -1))), false);
  const half = PORTRAIT_SIZE / 2;
  const bounds = { left: -half, top: -half, width: PORTRAIT_SIZE, height: PORTRAIT_SIZE };
  return inked(paintShapes(shapes, bounds, look, face, zoom));
}
