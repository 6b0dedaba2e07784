import type { Faces } from '../../../pack/figures.ts';
import type { Mood } from '../../../story/staging.ts';
import { colour, shadeOf } from '../../palette.ts';
import { accentPaints, type Paints } from '../paints.ts';
import { type Bust, lathe, MIDDLE } from './bust.ts';

const BROW_TO_CHIN = [10, 40] as const;
const HALF_WIDTH = 12.4;
const FEATURES_LEFT = 14;

const isFineFeatured = ({ look }: Bust): boolean =>
  !look.beard && ['long', 'braid', 'bun'].includes(look.hairStyle);

export function paintFace(bust: Bust): void {
  const { canvas, look, paints } = bust;
  const taper = bust.trait('jaw', isFineFeatured(bust) ? [0.3, 0.42] : [0.05, 0.18, 0.3]);
  if (look.hat !== 'hood') {
    for (const side of [-1, 1]) {
      canvas.ellipse(MIDDLE + side * 13, 28, 2.2, 3.2, side < 0 ? paints.s : paints.z);
      canvas.rect(MIDDLE + side * 12.5 - 0.5, 27, 1, 3, paints.Z);
    }
  }
  const reachAt = (share: number): number => {
    const down = share * 2 - 1;
    return HALF_WIDTH * Math.sqrt(1 - Math.abs(down) ** 3) * (1 - taper * Math.max(0, down) ** 2);
  };
  lathe(canvas, BROW_TO_CHIN, reachAt, (across, _x, y) => (across > 0.82 || y > 38 ? paints.z : paints.s));
}

export function paintFeatures(bust: Bust, faces: Faces, mood: Mood): void {
  const { canvas, look, paints } = bust;
  const iris = accentPaints(bust.trait('iris', ['blue', 'wood', 'teal', 'leaf', 'wood', 'purple'] as const));
  const brow = colour(look.hair, Math.min(shadeOf(paints.j), look.skin === 'dark' ? 1 : 2));
  const lips: Paints = isFineFeatured(bust)
    ? { Z: colour('red', 2), z: colour('rose', 3) }
    : { Z: colour(look.skin, 1) };
  const eyes = bust.trait('eyes', isFineFeatured(bust) ? faces.lashes : faces.eyes);
  canvas.rows(bust.trait('nose', faces.noses), paints, FEATURES_LEFT, 28);
  canvas.rows(eyes, { ...paints, ...iris }, FEATURES_LEFT, 24);
  canvas.rows(faces.moods[mood].eyes, { ...paints, ...iris, J: brow }, FEATURES_LEFT, 20);
  canvas.rows(faces.moods[mood].mouth, { ...paints, ...lips }, 19, 33);
}
