import type { Mood } from '../../../story/staging.ts';
import { CLEAR, type Colour, shaded } from '../../palette.ts';
import type { Expression } from '../expression.ts';
import { FIXED_PAINTS } from '../paints.ts';
import type { PlacedShape } from './posing.ts';
import type { Relief } from './relief.ts';
import { pointOf, zoomOf } from './solids.ts';
import { moved } from './space.ts';

const { k: BLACK, w: WHITE, R: TONGUE, I: TEAR } = FIXED_PAINTS;

/** Eyes too small for a formula, with the nose to the right. `i` is the iris. */
const SMALL_EYES: Record<'tiny' | 'small', Record<'open' | 'angry' | 'shut', string[]>> = {
  tiny: { open: ['kk', 'ik'], angry: ['k.', 'ik'], shut: ['..', 'kk'] },
  small: { open: ['kkk', 'iik', 'iik'], angry: ['kk.', 'ikk', 'iik'], shut: ['...', 'kkk', '...'] },
};
const SMALL_BEADS = { open: ['wk', 'kk', 'kk'], angry: ['k.', 'kk', 'kk'], shut: ['..', '..', 'kk'] };

/** Where the upper lid cuts the eye, from -1 at its top, and how it slopes down towards the nose. */
const LIDS: Record<Mood, { height: number; slope: number }> = {
  calm: { height: -1, slope: 0 },
  glad: { height: -1, slope: 0 },
  angry: { height: -0.25, slope: 0.55 },
  sad: { height: -0.25, slope: -0.45 },
  afraid: { height: -1.3, slope: -0.2 },
};

/** `inward` runs towards the nose, and both it and `down` are in radii. `pixel` is the size of one. */
function eyeAt(inward: number, down: number, pixel: number, iris: Colour, face: Expression): Colour {
  const { mood, eyesShut } = face;
  if (eyesShut || mood === 'glad') {
    const arch = (inward * inward - 0.5) * (mood === 'glad' ? 0.8 : -0.35);
    return Math.abs(inward) < 1.15 && Math.abs(down - arch) < pixel ? BLACK : CLEAR;
  }
  const belowLid = down - LIDS[mood].height - LIDS[mood].slope * inward;
  const fromMiddle = Math.hypot(inward, down);
  if (Math.abs(inward) < 1.25 && belowLid < 0 && belowLid > -pixel * 1.6 && LIDS[mood].height > -1)
    return BLACK;
  if (mood === 'sad' && Math.hypot((inward + 0.6) * 1.6, down - 1.5) < 0.6) return TEAR;
  if (belowLid < 0 || fromMiddle > 1 + pixel * (mood === 'afraid' ? 1.2 : 0.5)) return CLEAR;
  if (mood === 'afraid') return fromMiddle < 0.35 || fromMiddle > 1 + pixel * 0.2 ? BLACK : WHITE;
  if (fromMiddle > 1 - pixel * 0.5) return BLACK;
  if (Math.hypot(inward + 0.25, belowLid - 0.35) < Math.max(0.22, pixel * 0.65)) return WHITE;
  if (Math.hypot((inward - 0.1) * 1.7, down) < 0.62) return BLACK;
  return down > 0.4 ? shaded(iris, iris === BLACK ? 3 : -1) : iris;
}

/** How far the middle of the lips hangs below their corners, and how wide they part. */
const LIPS: Record<Mood, { sag: number; gape: number }> = {
  calm: { sag: 0.2, gape: 0 },
  glad: { sag: 0.15, gape: 0.75 },
  angry: { sag: -0.3, gape: 0.7 },
  sad: { sag: -0.4, gape: 0 },
  afraid: { sag: -0.55, gape: 1 },
};

function mouthAt(across: number, down: number, pixel: number, throat: Colour, face: Expression): Colour {
  const { sag, gape } = LIPS[face.mood];
  const bow = 1 - across * across;
  const top = sag * bow - pixel / 2;
  const depth = (gape + (face.mouthOpen ? 0.4 : 0)) * Math.sqrt(bow) + pixel;
  if (!(down >= top && down < top + depth)) return CLEAR;
  const isFang = face.mood === 'angry' && Math.abs(Math.abs(across) - 0.5) < 0.22 && down < top + depth * 0.5;
  if (isFang) return WHITE;
  return face.mood === 'glad' && down > top + depth * 0.65 && Math.abs(across) < 0.5 ? TONGUE : throat;
}

/** Paints an eye or a mouth flat on the hide, where nothing is in front of it. */
export function paintFeature(
  relief: Relief,
  { shape, transform }: PlacedShape,
  paint: Colour,
  face: Expression,
): void {
  if (shape.kind !== 'eye' && shape.kind !== 'mouth') return;
  const [at, [size]] = shape.figures;
  const zoom = zoomOf(transform);
  const [x, y, nearness] = moved(transform, pointOf(at));
  let isHidden = true;
  relief.within(x, y, x, y, (column, row) => {
    isHidden = relief.nearnessAt(column, row) > nearness + 1.6 * zoom;
  });
  if (isHidden) return;

  const radius = size * zoom;
  const [noseX] = moved(transform, [at[0] + 2, at[1], 0]);
  const inward = noseX < x ? -1 : 1;
  if (shape.kind === 'eye' && radius < 2) {
    const open = paint === BLACK && radius > 1 ? SMALL_BEADS : SMALL_EYES[radius > 1.3 ? 'small' : 'tiny'];
    const rows = open[face.eyesShut ? 'shut' : face.mood === 'angry' ? 'angry' : 'open'];
    const paints: Record<string, Colour> = { k: BLACK, w: WHITE, i: paint };
    for (const [row, letters] of rows.entries()) {
      for (const [column, letter] of [...letters].entries()) {
        const across = (column + 0.5 - letters.length / 2) * inward;
        relief.tint(Math.floor(x + across), Math.round(y - rows.length / 2) + row, paints[letter] ?? CLEAR);
      }
    }
    return;
  }
  const featureAt = shape.kind === 'eye' ? eyeAt : mouthAt;
  const [middleX, middleY] = [Math.round(x), Math.round(y)];
  const reach = radius * 2.2;
  relief.within(x - reach, y - reach, x + reach, y + reach, (column, row) => {
    const across = ((column + 0.5 - middleX) / radius) * inward;
    relief.tint(column, row, featureAt(across, (row + 0.5 - middleY) / radius, 1 / radius, paint, face));
  });
}
