import { hashPoint } from '../../../core/hash.ts';
import { CLEAR } from '../../palette.ts';
import { type Bust, lathe, MIDDLE } from './bust.ts';

const MOUSTACHES = [
  ['...HHh..hhh', '.HHhhhhhhhhjj', 'hhjjzzzzzzjjjj', '....zzzzzz', '.....zzzz'],
  ['H..HHh..hhh..j', 'hHHhhhhhhhhjjj', '.hjjzzzzzzjjj', '....zzzzzz', '.....zzzz'],
  ['...HHhhhhhh', '..HHhhhhhhjj', '.Hhjzzzzzzjhj', '.hj.zzzzzz.hj', '.hj..zzzz..jj', '.j..........j'],
];

/** `tip` is its last row, `fullness` keeps it broad to the end, and `fork` is the depth of a cleft in it. */
const BEARDS = [
  { halfWidth: 12.6, tip: 43, fullness: 2.2, fork: 0 },
  { halfWidth: 13.4, tip: 45, fullness: 5, fork: 0 },
  { halfWidth: 12.6, tip: 47, fullness: 3, fork: 6 },
  { halfWidth: 12.6, tip: 47, fullness: 0.95, fork: 0 },
  { halfWidth: 7, tip: 45, fullness: 2.4, fork: 0 },
];
const SAGE = { halfWidth: 12.6, tip: 48, fullness: 2.2, fork: 0 };

export function paintBeard(bust: Bust): void {
  const { canvas, look, paints } = bust;
  const { halfWidth, tip, fullness, fork } = look.outfit === 'robe' ? SAGE : bust.trait('beard', BEARDS);
  const reachAt = (share: number): number => halfWidth * Math.sqrt(1 - share ** fullness);
  lathe(canvas, [28, tip], reachAt, (across, x, y) => {
    const fromMiddle = Math.abs(x + 0.5 - MIDDLE);
    if (y < 34 - (fromMiddle / 12) ** 3 * 7 || y > tip - fork + fromMiddle * 2) return CLEAR;
    const streak = hashPoint(x, Math.floor((y + x * 2) / 4));
    if (across > 0.6 || streak > 0.8) return paints.j;
    return across < 0 && streak < 0.2 ? paints.H : paints.h;
  });
  canvas.rows(bust.trait('moustache', MOUSTACHES), paints, 17, 32);
}
