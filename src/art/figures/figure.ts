import type { Figures } from '../../pack/figures.ts';
import type { Actor, Pose } from '../../play/state.ts';
import type { Look } from '../../story/look.ts';
import { paintBeast } from './beast.ts';
import { paintDoll } from './doll.ts';
import { type Figure, footed } from './reshape.ts';
import { effortsOf } from './rig/posing.ts';
import { paintRig } from './rig/rig.ts';
import type { Aspect } from './sitting.ts';
import { DOLL_FRAMES } from './stance.ts';

export type Facing = 'down' | 'up' | 'left' | 'right';

const ASPECTS: Record<Facing, Aspect> = { down: 'front', up: 'back', left: 'side', right: 'side' };

/** How many frames a pose has. Those of `down` run backwards, from lying still to the start of the fall. */
export function framesOf({ bodies }: Figures, look: Look, pose: Pose): number {
  const body = bodies.get(look.body);
  if (!body) return DOLL_FRAMES[pose];
  if ('joints' in body) return effortsOf(body, pose).length;
  return pose === 'walking' || body.hover ? body.frames.length : 2;
}

function paintFacingRight(
  figures: Figures,
  look: Look,
  aspect: Aspect,
  pose: Pose,
  frame: number,
  isGreat: boolean,
): Figure {
  const body = figures.bodies.get(look.body);
  if (!body) return paintDoll(figures.doll, look, aspect, pose, frame, isGreat);
  if ('joints' in body) return paintRig(body, look, aspect, pose, frame, isGreat);
  return footed(paintBeast(body, look, pose, frame, isGreat), 0);
}

/** The feet are midway across, and `overhang` rows above the bottom edge. Frames past the last go round again. */
export function paintFigure(
  figures: Figures,
  look: Look,
  facing: Facing,
  pose: Pose,
  frame: number,
  stature?: Actor['stature'],
): Figure {
  const shown = frame % framesOf(figures, look, pose);
  const figure = paintFacingRight(figures, look, ASPECTS[facing], pose, shown, stature === 'great');
  return facing === 'left' ? footed(figure.flipped(), figure.overhang) : figure;
}
