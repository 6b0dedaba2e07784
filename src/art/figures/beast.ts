import type { Body, Picture } from '../../pack/figures.ts';
import type { Pose } from '../../play/state.ts';
import type { Look } from '../../story/look.ts';
import { Sprite } from '../sprite.ts';
import { OUTLINE, paintsOf, withEyesShut } from './paints.ts';
import { bent, enlarged, stoodIn } from './reshape.ts';

/** How far each pose squashes a body, and leans it forward, as shares of its height. */
const BENDS: Record<Pose, { height: number; lean: number }> = {
  standing: { height: 1, lean: 0 },
  walking: { height: 1, lean: 0 },
  'winding-up': { height: 0.85, lean: -0.18 },
  striking: { height: 1, lean: 0.25 },
  dodging: { height: 0.7, lean: 0.2 },
  hurt: { height: 0.92, lean: -0.14 },
  gesturing: { height: 1, lean: 0 },
  kneeling: { height: 0.8, lean: 0 },
  down: { height: 0.55, lean: 0.1 },
};

const FURTHEST_LEAN = 5;
const HOP = 2;

function drawnFor(body: Body, pose: Pose): Picture | undefined {
  if (pose === 'winding-up') return body.windUp;
  return pose === 'striking' ? body.strike : undefined;
}

/** Facing right. A pose that the body has no picture for is made by bending its first frame. */
export function paintBeast(body: Body, look: Look, pose: Pose, frame: number, isGreat: boolean): Sprite {
  const pictures = [...body.frames, body.windUp ?? [], body.strike ?? []];
  const width = Math.max(...pictures.flat().map((row) => row.length));
  const height = Math.max(...pictures.map((picture) => picture.length));

  const beaten = pose === 'down' || pose === 'kneeling';
  const moving = pose === 'walking' || pose === 'gesturing' || (body.hover > 0 && !beaten);
  const drawn = drawnFor(body, pose);
  const picture = drawn ?? body.frames[moving ? frame % body.frames.length : 0];
  const awake = paintsOf(look);
  const paints = beaten || pose === 'hurt' ? withEyesShut(awake, awake.c) : awake;
  const plain = new Sprite(width, picture.length).rows(picture, paints);

  const bend = BENDS[drawn ? 'standing' : pose];
  const breath = pose === 'standing' && !moving ? (frame % 2) / picture.length : 0;
  const lean = Math.sign(bend.lean) * Math.min(FURTHEST_LEAN, Math.round(Math.abs(bend.lean) * height));
  const size = isGreat ? 2 : 1;
  const posed = enlarged(bent(plain, bend.height - breath, lean), size).outlined(OUTLINE);
  const lift = (beaten ? 0 : body.hover) + (pose === 'gesturing' ? (frame % 2) * HOP : 0);
  // An even width keeps the middle of the frame between two pixels.
  const frameWidth = (width + (width % 2) + 2 * (FURTHEST_LEAN + 1)) * size;
  return stoodIn(posed, frameWidth, height * size + 2 + body.hover + HOP, lift);
}
