import { type Facing, paintFigure } from '../../art/figures/index.ts';
import type { Figure } from '../../art/figures/reshape.ts';
import { type Condition, paintProp } from '../../art/scenery/props.ts';
import type { Sprite } from '../../art/sprite.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Actor, Pose } from '../../play/state.ts';
import type { Look } from '../../story/look.ts';

/** Paints what is too slow to paint in a frame. The page keeps it in a worker. */
export class Limner {
  constructor(private readonly art: Pick<Pack, 'figures' | 'scenery'>) {}

  prop(kind: string, variant: number, condition: Condition): Sprite {
    return paintProp(this.art.scenery, kind, variant, condition);
  }

  figure(look: Look, facing: Facing, pose: Pose, step: number, stature: Actor['stature']): Figure {
    return paintFigure(this.art.figures, look, facing, pose, step, stature);
  }
}
