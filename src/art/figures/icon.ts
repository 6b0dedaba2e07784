import type { Figures } from '../../pack/figures.ts';
import { Sprite } from '../sprite.ts';
import { accentPaints, FIXED_PAINTS, mainPaints, OUTLINE } from './paints.ts';
import { stoodIn } from './reshape.ts';

const ICON_SIZE = 16;

/** In the middle of a square of 16 pixels, or a larger one if it needs that. */
export function paintIcon(figures: Figures, id: string): Sprite {
  const icon = figures.icons.get(id);
  if (!icon) throw new Error(`There is no icon "${id}".`);
  const paints = { ...FIXED_PAINTS, ...mainPaints(icon.colour), ...accentPaints('gold') };
  const sprite = Sprite.fromRows(icon.picture, paints).outlined(OUTLINE);
  const size = Math.max(ICON_SIZE, sprite.width, sprite.height);
  return stoodIn(sprite, size, size, Math.floor((size - sprite.height) / 2));
}
