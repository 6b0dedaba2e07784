import type { Look } from '../../../story/look.ts';
import { type Bust, lathe, MIDDLE, PORTRAIT_SIZE, rounded } from './bust.ts';

const SHOULDERS = 39;

/** The left half of each neckline, ending at the middle. */
const COLLARS: Record<Look['outfit'], string[]> = {
  tunic: [
    '..AAa...',
    '.AAaa...',
    '.Aaaax..',
    '.xAaaaxx',
    '..xaAAaa',
    '...xxaaa',
    '.....xxx',
    '.......v',
    '.......v',
  ],
  coat: [
    '..LC....',
    '.LCCw...',
    'LCCvww..',
    'LCCvwww.',
    '.CCvWwwA',
    '..CCvwaa',
    '.CCCvwWa',
    '..CCCvwa',
    '...CCvwx',
  ],
  robe: [
    '.LCC.....',
    'LCCva....',
    'CCCvAa...',
    'vCCCvAa..',
    '.vCCCvAa.',
    '..vvCCvAa',
    '....vvvvG',
    '.......aG',
    '.......Aa',
  ],
  dress: [
    '.',
    '...wzzzz',
    '..wwsssz',
    '..wWsGss',
    '...wssGs',
    '...wWssA',
    '....wwsa',
    '.....Www',
    '.......G',
  ],
  apron: [
    '.',
    '.wW.L...',
    '.wW.LC..',
    '.wW..LC.',
    '.wW...LC',
    '.wW.....',
    '.gowwwww',
    '.wwwwwww',
    '.wwwwwww',
  ],
  plate: [
    '...Mm...',
    '..MMmnNN',
    '..Mmmmnn',
    '..nMMMmm',
    '..GnnnnN',
    '...GGggg',
    '...CCccG',
    '...CcGGY',
    '...CcccG',
  ],
};

export function paintShoulders({ canvas, look, paints }: Bust): void {
  const armoured = look.outfit === 'plate';
  const royal = look.hat === 'crown';
  const reachAt = (share: number): number => 8 + 12 * Math.sqrt(1 - (1 - share) ** 2);
  lathe(canvas, [SHOULDERS, PORTRAIT_SIZE], reachAt, (across) =>
    rounded(armoured ? paints.n : paints.c, across),
  );
  canvas.rect(MIDDLE - 4, 36, 8, 8, (_column, row) => (row < 5 ? paints.Z : paints.z));

  const collar = COLLARS[look.outfit].map((half) => half + [...half].reverse().join(''));
  canvas.rows(collar, paints, MIDDLE - Math.max(...collar.map((row) => row.length)) / 2, SHOULDERS);

  for (const side of [-1, 1]) {
    if (armoured) {
      canvas
        .ellipse(MIDDLE + side * 15, 46, 7.5, 6.5, paints.g)
        .ball(MIDDLE + side * 15.5, 47, 7, 6.5, 'stone', 4);
    } else if (royal) {
      canvas.ellipse(MIDDLE + side * 14, 46, 7.5, 5.5, (_across, down, x, y) => {
        if ((x + y * 3) % 7 === 0 && y % 3 === 0) return paints.K;
        return down > 0 && side > 0 ? paints.W : paints.w;
      });
    }
  }
}
