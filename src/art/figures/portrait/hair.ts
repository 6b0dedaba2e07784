import { hashPoint } from '../../../core/hash.ts';
import type { Look } from '../../../story/look.ts';
import { CLEAR, type Colour, shaded } from '../../palette.ts';
import { type Bust, lathe, MIDDLE, shadeSkin } from './bust.ts';

const CROWN = { y: 21, radiusX: 15, radiusY: 14.5 };

/** The row above which each hat leaves no hair to be seen. */
const HAT_LINES: Partial<Record<Look['hat'], number>> = {
  hood: 14,
  straw: 15,
  cap: 13,
  kerchief: 16,
  pointed: 15,
  top: 15,
  helm: 48,
};

const hatLineOf = ({ look }: Bust): number => HAT_LINES[look.hat] ?? 0;

/** Strands that fan out from the crown, with a band of shine across them. */
function strands({ paints }: Bust, x: number, y: number): Colour {
  const across = (x + 0.5 - MIDDLE) / CROWN.radiusX;
  const strand = Math.floor(Math.atan2(x - MIDDLE + 2, Math.min(y, 26) + 2) * 17);
  const shine = 11.5 + across * across * 8 + hashPoint(strand, 0) * 2;
  if (across < 0.5 && Math.abs(y - shine) < 1.3) return paints.H;
  return across > 0.72 || (strand % 3 === 0 && y > shine) ? paints.j : paints.h;
}

function paintCurl(bust: Bust, x: number, y: number, radius: number): void {
  const base = x > MIDDLE + 9 ? bust.paints.j : bust.paints.h;
  bust.canvas.ellipse(x, y, radius, radius, (across, down, _column, row) => {
    if (row < hatLineOf(bust)) return CLEAR;
    const fromLight = Math.hypot(across + 0.3, down + 0.4);
    return shaded(base, fromLight < 0.4 ? 1 : -Number(fromLight > 1.05));
  });
}

export function paintHairBehind(bust: Bust): void {
  const { canvas, look, paints } = bust;
  if (look.hat === 'hood' || look.hairStyle === 'bald') return;
  if (look.hairStyle === 'long') {
    const reachAt = (share: number): number => 15 + share * 3 + Math.sin(share * 8);
    lathe(canvas, [20, 47], reachAt, (across, x) =>
      Math.abs(across) < 0.6 || x % 4 === 0 ? paints.J : paints.j,
    );
  }
  if (look.hairStyle === 'bun' && hatLineOf(bust) === 0) paintCurl(bust, MIDDLE, 6.5, 5.8);
  if (look.hairStyle === 'curly') {
    for (let angle = -2.1; angle <= 2.11; angle += 0.42) {
      paintCurl(bust, MIDDLE + Math.sin(angle) * 14, 22 - Math.cos(angle) * 13, 4.4);
    }
  }
  canvas.ellipse(MIDDLE, CROWN.y + 3, 14, 10, (_across, _down, _x, y) =>
    y < hatLineOf(bust) ? CLEAR : paints.J,
  );
}

/** The row at which each cut ends, by how far a column is from the middle and from the parting. */
const FRINGES = {
  tousled: (fromMiddle: number, fromParting: number): number =>
    16 + Math.min(fromParting % 6, (6 - (fromParting % 6)) * 2) + fromMiddle * 0.12,
  swept: (fromMiddle: number, fromParting: number): number =>
    Math.min(13 + Math.sqrt(fromParting) * 2.1, 21 + Math.max(0, fromMiddle - 9) * 2),
  straight: (fromMiddle: number, fromParting: number): number =>
    (fromParting % 7 === 0 ? 17 : 20) + Math.max(0, fromMiddle - 9),
  peaked: (fromMiddle: number): number => 13 + Math.abs(fromMiddle - 6) ** 1.3 * 0.45,
  high: (fromMiddle: number): number => 13.5 + (fromMiddle / 11) ** 3 * 6,
};

type Cut = keyof typeof FRINGES;

const cutOf = (bust: Bust): Cut =>
  bust.trait<Cut>(
    'cut',
    bust.look.hairStyle === 'short'
      ? ['tousled', 'tousled', 'swept', 'straight', 'peaked']
      : ['swept', 'swept', 'straight', 'high'],
  );

/** The row at which the hair ends in each column. */
function hairlineOf(bust: Bust): (x: number) => number {
  const fringe = FRINGES[cutOf(bust)];
  const parting = bust.trait('parting', [18, 20, 24, 28]);
  return (x) => {
    const fromMiddle = Math.abs(x + 0.5 - MIDDLE);
    return fromMiddle > 11 ? 26 : Math.round(fringe(fromMiddle, Math.abs(x - parting)));
  };
}

function paintTresses(bust: Bust): void {
  const { canvas, look, paints } = bust;
  if (look.hairStyle === 'long' && look.hat !== 'helm') {
    for (let y = 22; y < 46; y++) {
      const out = 13 + Math.sin(y / 3.6 + 1) * 1.1 - (look.hat === 'hood' ? 1.5 : 0);
      const width = Math.min(4, Math.ceil((46 - y) / 2));
      const tones = [paints.j, y % 11 < 4 ? paints.H : paints.h, paints.h, paints.j];
      canvas.rect(MIDDLE - out - 2, y, width, 1, (column) => tones[column]);
      canvas.rect(MIDDLE + out - 1, y, width, 1, (column) => shaded(tones[column], -Number(column > 1)));
    }
  }
  if (look.hairStyle === 'braid') {
    for (let knot = 4; knot >= 0; knot--)
      paintCurl(bust, 12 + (knot % 2) * 2 + knot * 0.4, 31 + knot * 3, 2.9);
    canvas.rows(['AAaax', '.Hhj', 'Hhhjj'], paints, 12, 45);
  }
}

export function paintFringe(bust: Bust): void {
  const { canvas, look, paints } = bust;
  if (look.hairStyle === 'bald') {
    canvas.rows(['..SSS', '.SSS', 'SS'], paints, 16, 13);
    if (look.hat === 'hood') return;
    for (const x of [11.5, 36.5]) for (const y of [23.5, 20.5]) paintCurl(bust, x, y, 2.6);
    return;
  }
  if (look.hairStyle === 'curly') {
    for (const [x, y] of [
      [18, 12],
      [24, 11],
      [30, 12],
      [13, 20],
      [35, 20],
      [15.5, 16],
      [32.5, 16],
      [27, 16],
      [21, 16],
    ]) {
      paintCurl(bust, x, y, 3.7);
    }
    return;
  }
  const hairline = hairlineOf(bust);
  canvas.ellipse(MIDDLE, CROWN.y, CROWN.radiusX, CROWN.radiusY, (_across, _down, x, y) => {
    if (y === hairline(x)) shadeSkin(bust, x, y);
    if (y < hatLineOf(bust) || y >= hairline(x)) return CLEAR;
    return y === hairline(x) - 1 ? paints.j : strands(bust, x, y);
  });
  if (cutOf(bust) === 'tousled' && hatLineOf(bust) === 0) {
    canvas.rows(['.......hh', '.hh...hHh', '..hHhhHhj..hh', '...hHhhhhhhhj'], paints, 18, 4);
  }
  paintTresses(bust);
}
