import type { Look } from '../../../story/look.ts';
import { CLEAR, type Colour, shaded } from '../../palette.ts';
import { type Bust, lathe, MIDDLE, rounded, shadeSkin } from './bust.ts';

const GEM = ['.Aa.', 'Awax', 'Aaax', '.xx.'];

function paintBrim(bust: Bust, base: Colour, reach: number): void {
  for (let x = 12; x < 36; x++) for (const y of [19, 20]) shadeSkin(bust, x, y);
  bust.canvas.ellipse(MIDDLE, 15.5, reach, 4, (across, down) =>
    down > 0.8 - across * across * 0.7 ? shaded(base, -1) : rounded(base, across * 0.7 - 0.1),
  );
}

const hoodReach = (share: number): number => 19 * Math.sin(Math.PI * (0.03 + share * 0.8)) ** 0.6;

export function paintHoodBehind({ canvas, paints }: Bust): void {
  lathe(canvas, [3, 44], hoodReach, () => shaded(paints.V, -1));
}

function hood(bust: Bust): void {
  const { canvas, paints } = bust;
  lathe(canvas, [3, 44], hoodReach, (across, x, y) => {
    const fromMiddle = Math.abs(x + 0.5 - MIDDLE);
    const opening = Math.hypot(fromMiddle / 14, (y - 28) / (y < 28 ? 8.5 + fromMiddle * 0.35 : 14));
    if (opening < 1 && y < 31 - fromMiddle * 0.2) shadeSkin(bust, x, y);
    if (opening < 1) return opening > 0.88 && y < 28 ? paints.V : CLEAR;
    if (opening < 1.12) return across < 0.3 ? paints.C : paints.c;
    return opening < 1.2 ? paints.v : rounded(paints.c, across);
  });
  canvas.rows(['.GG.', 'GYgo', 'Gggo', '.oo.'], paints, MIDDLE - 2, 43);
}

function straw(bust: Bust): void {
  const { canvas, paints } = bust;
  paintBrim(bust, paints.g, 22.5);
  lathe(
    canvas,
    [4, 16],
    (share) => 6 + 6 * Math.sqrt(share),
    (across, x, y) => {
      if (y > 12) return rounded(paints.a, across);
      return shaded(rounded(paints.G, across), -Number((x + y * 2) % 5 === 0 && y % 2 === 0));
    },
  );
}

function cap({ canvas, paints }: Bust): void {
  canvas.ellipse(MIDDLE - 2, 11, 17, 6.5, (across, down) =>
    down > 0.55 ? paints.x : rounded(paints.a, across),
  );
  lathe(
    canvas,
    [14, 18],
    () => 14,
    (across, _x, y) => rounded(y === 15 ? paints.a : paints.x, across),
  );
  const feather = [
    '......ww',
    '....wwwW',
    '...wwwWW',
    '..wwwWW',
    '..wwWWu',
    '.wwWWu',
    '.wwWu',
    '.wWu',
    '.wW',
    'wW',
    'Gg',
    'go',
  ];
  canvas.rows(feather, paints, 33, 4);
}

function kerchief({ canvas, paints }: Bust): void {
  canvas.ellipse(MIDDLE, 20, 15.6, 14, (across, _down, x, y) => {
    const hem = 16 + across * across * 7;
    if (y > hem) return CLEAR;
    if (y > hem - 1.5) return paints.x;
    return y % 3 === 0 && (x + y) % 6 === 0 ? paints.w : rounded(paints.a, across);
  });
  canvas.rows(['....Aaa', '.AaAaax', 'Aaaxxx', 'aaxa', '.xAaa', '..Aaax', '...axx'], paints, 37, 19);
}

function helm({ canvas, paints }: Bust): void {
  canvas.ellipse(MIDDLE + 3, 5, 7, 4.2, (across, down, x) =>
    down > 0.3 || x % 3 === 0 ? paints.x : rounded(paints.a, across),
  );
  const reachAt = (share: number): number =>
    15.4 * Math.sqrt(1 - (share < 0.5 ? 1 - share * 2 : share - 0.4) ** 2);
  lathe(canvas, [6, 37], reachAt, (across, x, y) => {
    const fromMiddle = Math.abs(x + 0.5 - MIDDLE);
    const opening = y < 31 ? 11 : 9;
    if (y > 19 && fromMiddle < opening)
      return fromMiddle < 1 && y < 27 ? rounded(paints.m, across * 16) : CLEAR;
    if (y === 17 || y === 18 || (y < 17 && fromMiddle < 1)) return rounded(paints.g, across);
    return y === 19 || (y > 19 && fromMiddle < opening + 1) ? paints.N : rounded(paints.m, across);
  });
}

function pointed(bust: Bust): void {
  const { canvas, paints } = bust;
  paintBrim(bust, paints.v, 22.5);
  for (let y = 1; y < 17; y++) {
    const width = Math.round(4 + y * 1.2);
    const left = Math.round(MIDDLE - width / 2 + (16 - y) ** 2 / 45);
    canvas.rect(left, y, width, 1, (column) =>
      rounded(y > 12 ? paints.a : paints.c, (column / width) * 2 - 1),
    );
  }
  canvas.rows(['cccv', 'vvccv', '..vvvv', '....vv'], paints, 31, 1);
  canvas.rows(['YGGGgg', 'G....g', 'G....o', 'gggooo'], paints, MIDDLE - 3, 13);
}

function top(bust: Bust): void {
  const { canvas, paints } = bust;
  paintBrim(bust, paints.p, 19);
  lathe(
    canvas,
    [1, 16],
    (share) => 12.4 - share * 1.5,
    (across, _x, y) => rounded(y > 11 ? paints.a : paints.p, across),
  );
}

function crown({ canvas, paints }: Bust): void {
  lathe(
    canvas,
    [2, 15],
    (share) => 14 - share * 2,
    (across, x, y) => {
      const fromMiddle = Math.abs(x + 0.5 - MIDDLE);
      const fromPoint = Math.abs(((fromMiddle + 3) % 6) - 3);
      if (y < 1 + fromPoint * 2 + fromMiddle * 0.2) return CLEAR;
      return y === 14 || y === 10 ? paints.o : rounded(y > 10 ? paints.G : paints.g, across);
    },
  );
  canvas.rows(GEM, paints, MIDDLE - 2, 9);
  for (const x of [15, 31]) canvas.rows(['Ii', 'iy'], paints, x, 11);
}

function circlet({ canvas, paints }: Bust): void {
  for (let x = 10; x < 38; x++) {
    const across = (x + 0.5 - MIDDLE) / 14;
    const y = Math.round(17.4 - across * across * 2.5);
    canvas.set(x, y, rounded(paints.G, across)).set(x, y + 1, paints.o);
  }
  canvas.rows(['..YG..', '.GIig.', 'GIwiyo', '.giyo.', '..go..'], paints, MIDDLE - 3, 15);
}

const HATS: Record<Exclude<Look['hat'], 'none'>, (bust: Bust) => void> = {
  hood,
  straw,
  cap,
  kerchief,
  helm,
  pointed,
  top,
  crown,
  circlet,
};

export function paintHat(bust: Bust): void {
  if (bust.look.hat !== 'none') HATS[bust.look.hat](bust);
}
