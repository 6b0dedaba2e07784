import type { Faces } from '../../../pack/figures.ts';
import { colour, shadeOf } from '../../palette.ts';
import type { Expression } from '../expression.ts';
import { accentPaints, type Paints } from '../paints.ts';
import { type Bust, isFineFeatured, lathe, MIDDLE } from './bust.ts';

const GREY_HAIR = ['stone', 'snow'];
const BROW = 10;
const FEATURES_LEFT = 14;
/** About one face in this many has a mark or a trinket. */
const MARKED = [true, false, false];

/** `taper` narrows the jaw, and `squareness` fills out the corners. */
const OVAL = { halfWidth: 12.4, chin: 40, taper: 0.3, squareness: 3 };
const SHAPES = {
  fine: [
    OVAL,
    { halfWidth: 12.4, chin: 40, taper: 0.52, squareness: 3 },
    { halfWidth: 12.8, chin: 39, taper: 0.15, squareness: 2.6 },
    { halfWidth: 11.6, chin: 41, taper: 0.4, squareness: 3 },
  ],
  rugged: [
    OVAL,
    { halfWidth: 12.4, chin: 40, taper: 0.08, squareness: 5 },
    { halfWidth: 11.4, chin: 42, taper: 0.3, squareness: 3.6 },
    { halfWidth: 13, chin: 41, taper: -0.16, squareness: 3 },
    { halfWidth: 12.6, chin: 41, taper: 0.48, squareness: 4.5 },
  ],
};

/** Curls with no beard are neither this nor fine-featured. */
const isRugged = ({ look }: Bust): boolean => look.beard || ['short', 'bald'].includes(look.hairStyle);

export function paintFace(bust: Bust): void {
  const { canvas, look, paints } = bust;
  const { halfWidth, chin, taper, squareness } = bust.trait(
    'shape',
    SHAPES[isRugged(bust) ? 'rugged' : 'fine'],
  );
  if (look.hat !== 'hood') {
    const size = bust.trait('ears', [2.2, 2.2, 2.8]);
    for (const side of [-1, 1]) {
      canvas.ellipse(
        MIDDLE + side * (halfWidth + size - 1.6),
        28,
        size,
        size + 1,
        side < 0 ? paints.s : paints.z,
      );
      canvas.rect(MIDDLE + side * (Math.round(halfWidth) + 0.5) - 0.5, 27, 1, 3, paints.Z);
    }
  }
  const reachAt = (share: number): number => {
    const down = share * 2 - 1;
    const corner = Math.abs(down) ** (down > 0 ? squareness : OVAL.squareness);
    return halfWidth * Math.sqrt(1 - corner) * (1 - taper * Math.max(0, down) ** 2);
  };
  const isStubbled = isRugged(bust) && bust.trait('stubble', [true, false, false, false, false]);
  lathe(canvas, [BROW, chin], reachAt, (across, x, y) => {
    const isStubble = isStubbled && y > 35 - Math.abs(across) * 3 && (x + y) % 2 === 0;
    return across > 0.82 || y > chin - 2 || isStubble ? paints.z : paints.s;
  });
}

/** Under the beard and the features. */
export function paintComplexion(bust: Bust, faces: Faces): void {
  const { canvas, look, paints } = bust;
  const isOld =
    GREY_HAIR.includes(look.hair) || (look.hairStyle === 'bald' && bust.trait('age', [true, false]));
  if (isOld) canvas.rows(faces.lines, paints, 12, 17);
  else canvas.rows(bust.trait('cheeks', faces.cheeks), paints, 12, 28);
}

export function paintFeatures(bust: Bust, faces: Faces, { mood, eyesShut, mouthOpen }: Expression): void {
  const { canvas, look, paints } = bust;
  const isFine = isFineFeatured(bust);
  const felt = faces.moods[mood];
  const iris = accentPaints(
    bust.trait('iris', ['blue', 'wood', 'teal', 'leaf', 'wood', 'purple', 'stone'] as const),
  );
  const isFair = look.hair === 'gold' || look.skin === 'tan';
  const brow = colour(look.hair, look.skin === 'dark' ? 0 : Math.min(shadeOf(paints.j), isFair ? 1 : 2));
  const lips: Paints = isFine ? { Z: colour('red', 2), z: colour('rose', 3) } : { Z: colour(look.skin, 1) };
  const eyePaints = { ...paints, ...iris, J: brow };
  canvas.rows(bust.trait('nose', faces.noses), paints, FEATURES_LEFT, 28);

  const eyes = felt.eyes ?? bust.trait('eyes', isFine ? faces.lashes : faces.eyes);
  canvas.rows(eyesShut ? faces.blink : eyes, eyePaints, FEATURES_LEFT, 24);
  if (felt.lids && !eyesShut) canvas.rows(felt.lids, eyePaints, FEATURES_LEFT, 20);
  const brows = felt.brows ?? bust.trait('brows', faces.brows);
  const isBushy = isRugged(bust) && bust.trait('bushy', [true, false]);
  for (const top of isBushy ? [19, 20] : [20]) canvas.rows(brows, eyePaints, FEATURES_LEFT, top);

  const mouth = felt.mouth ?? bust.trait('mouth', faces.mouths);
  canvas.rows(mouthOpen ? felt.talking : mouth, { ...paints, ...lips }, 19, 33);
}

export function paintMark(bust: Bust, faces: Faces): void {
  if (bust.look.hat === 'helm' || !bust.trait('marked', MARKED)) return;
  bust.canvas.rows(bust.trait('mark', isRugged(bust) ? faces.marks : faces.trinkets), bust.paints, 8, 20);
}
