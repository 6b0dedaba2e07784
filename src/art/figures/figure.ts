import type { Figures } from '../../pack/figures.ts';
import type { Pose } from '../../play/state.ts';
import type { Look } from '../../story/look.ts';
import type { Sprite } from '../sprite.ts';
import { paintBeast } from './beast.ts';
import { paintDoll } from './doll.ts';
import type { Aspect } from './stance.ts';

export type Facing = 'down' | 'up' | 'left' | 'right';

const ASPECTS: Record<Facing, Aspect> = { down: 'front', up: 'back', left: 'side', right: 'side' };

/**
 * The feet are at the middle of the bottom edge, and every frame of one look is the same size.
 * A walk has four frames and other poses two; higher numbers go round again.
 */
export function paintFigure(figures: Figures, look: Look, facing: Facing, pose: Pose, frame: number): Sprite {
  const body = figures.bodies.get(look.body);
  const figure = body
    ? paintBeast(body, look, pose, frame)
    : paintDoll(figures.doll, look, ASPECTS[facing], pose, frame);
  return facing === 'left' ? figure.flipped() : figure;
}
