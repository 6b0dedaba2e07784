import type { Point } from '../../core/maths.ts';
import { INK, type Rgb, type Vellum } from './vellum.ts';

/** A run of the pen, as `x,y` pairs in tiles across and up from the symbol's foot. */
interface Stroke {
  path: string;
  wash?: Rgb;
  /** How dark its line is, from 0 for none to 1. */
  ink?: number;
}

const LEAF: Rgb = [158, 172, 104];
const NEEDLE: Rgb = [112, 144, 104];
const LIT: Rgb = [243, 231, 200];
const SHADE: Rgb = [178, 154, 120];
const TILE: Rgb = [186, 88, 62];

const SYMBOLS = {
  tree: [
    { path: '0,0 0,1' },
    {
      path: '0,.8 -.8,.8 -1.3,1.3 -1.2,2 -.8,2.3 -.5,2.9 .2,3.1 .8,2.7 .9,2.3 1.3,1.8 1.2,1.1 .7,.8 0,.8',
      wash: LEAF,
    },
    { path: '.2,1.2 .7,1.3 .8,1.7', ink: 0.5 },
  ],
  pine: [
    { path: '0,0 0,.7' },
    { path: '-1.1,.6 -.4,1.7 -.8,1.7 0,3.5 .8,1.7 .4,1.7 1.1,.6 -1.1,.6', wash: NEEDLE },
  ],
  snag: [{ path: '0,0 0,1.5 -.3,2.6' }, { path: '0,1 .8,1.7 .9,2.4' }, { path: '0,1.3 -.9,1.8' }],
  palm: [
    { path: '0,0 .3,1 .2,2.2' },
    { path: '-1,1.7 -.5,2.3 .2,2.2 .9,2.3 1.4,1.7' },
    { path: '-.6,2.9 .2,2.2 1,2.9' },
  ],
  cactus: [{ path: '0,0 0,2' }, { path: '-.6,1.5 -.6,.8 .6,1 .6,1.7' }],
  mountain: [
    { path: '-3.4,0 -2.2,1.6 -1.6,1.9 0,4.6 1,3 1.5,2.7 3.4,0', wash: LIT, ink: 0 },
    { path: '0,4.6 -.2,3 .4,2 0,1 .6,0 3.4,0 1.5,2.7 1,3', wash: SHADE, ink: 0 },
    { path: '-3.4,0 -2.2,1.6 -1.6,1.9 0,4.6 1,3 1.5,2.7 3.4,0' },
    { path: '0,4.6 -.2,3 .4,2 0,1', ink: 0.7 },
    { path: '1.3,2 1,1.1', ink: 0.5 },
    { path: '2,1.3 1.7,.5', ink: 0.5 },
  ],
  hill: [
    { path: '-2,0 -1.2,1.1 -.4,1.6 .4,1.6 1.2,1 2,0', wash: [214, 196, 152] },
    { path: '.6,1 .9,.4', ink: 0.5 },
  ],
  marsh: [
    { path: '-1.1,0 1.1,0', ink: 0.6 },
    { path: '0,0 0,1.1', ink: 0.7 },
    { path: '-.4,0 -.7,.8', ink: 0.7 },
    { path: '.4,0 .7,.8', ink: 0.7 },
  ],
  dune: [
    { path: '-2,0 -1,.5 0,.9 .6,.5 1.8,.1', ink: 0.55 },
    { path: '0,.9 0,.4 -.4,0', ink: 0.35 },
  ],
  tuft: [
    { path: '-.4,.5 -.1,0', ink: 0.35 },
    { path: '.4,.6 .2,0', ink: 0.35 },
  ],
  furrow: [{ path: '-.6,0 .6,.4', ink: 0.45 }],
  grave: [{ path: '0,0 0,1.4' }, { path: '-.45,.95 .45,.95' }],
  pillar: [{ path: '-.4,0 -.4,2 .4,1.6 .4,0 -.4,0', wash: LIT }],
  tent: [{ path: '-1.7,0 0,2.5 1.7,0 -1.7,0', wash: LIT }, { path: '0,2.5 .3,0' }],
  cave: [
    { path: '-2.8,0 -1.8,2.4 0,3.3 1.9,2.3 2.8,0', wash: SHADE },
    { path: '-1,0 -.8,1.3 0,1.8 .8,1.3 1,0', wash: INK },
  ],
  house: [
    { path: '-1.6,0 -1.6,1.7 1.6,1.7 1.6,0 -1.6,0', wash: LIT },
    { path: '-2.1,1.7 -1.1,3.3 1.1,3.3 2.1,1.7 -2.1,1.7', wash: TILE },
    { path: '-.2,0 -.2,.9 .2,.9 .2,0', wash: INK },
  ],
  tower: [
    { path: '-1.1,0 -.9,3.8 .9,3.8 1.1,0 -1.1,0', wash: LIT },
    { path: '-1.4,3.8 0,6 1.4,3.8 -1.4,3.8', wash: TILE },
    { path: '0,2.2 0,2.9' },
  ],
  castle: [
    { path: '-1.4,3 -1.4,5.6 1.4,5.6 1.4,3', wash: LIT },
    { path: '-1.9,5.6 0,8 1.9,5.6 -1.9,5.6', wash: TILE },
    { path: '-5,0 -5,4.4 -3,4.4 -3,3 3,3 3,4.4 5,4.4 5,0 -5,0', wash: LIT },
    { path: '-5.4,4.4 -4,6.4 -2.6,4.4 -5.4,4.4', wash: TILE },
    { path: '5.4,4.4 4,6.4 2.6,4.4 5.4,4.4', wash: TILE },
    { path: '-.8,0 -.8,1.4 0,2 .8,1.4 .8,0', wash: INK },
  ],
} satisfies Record<string, Stroke[]>;

export type SymbolName = keyof typeof SYMBOLS;

const parsed = new Map<string, number[][]>();

/** `scale` is in pixels to one of the symbol's tiles. */
export function drawSymbol(vellum: Vellum, name: SymbolName, foot: Point, scale: number, nib: number): void {
  for (const { path, wash, ink = 0.9 } of SYMBOLS[name] as Stroke[]) {
    const pairs = parsed.get(path) ?? path.split(' ').map((pair) => pair.split(',').map(Number));
    parsed.set(path, pairs);
    const corners = pairs.map(([across, up]) => ({ x: foot.x + across * scale, y: foot.y - up * scale }));
    if (wash) vellum.fill(corners, wash);
    for (let end = 1; ink > 0 && end < corners.length; end++)
      vellum.line(corners[end - 1], corners[end], nib, INK, ink);
  }
}
