import type { GateStyle } from '../../pack/scenery.ts';
import { CLEAR, colour, PIXELS_PER_TILE } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { boarding, bricks } from './masonry.ts';

const KEY = {
  a: colour('wood', 1),
  b: colour('wood', 2),
  c: colour('wood', 3),
  d: colour('wood', 4),
  g: colour('gold', 3),
  y: colour('gold', 4),
  Y: colour('gold', 5),
  k: colour('ink', 1),
  s: colour('stone', 4),
};

const PADLOCK = [
  '..ssss..',
  '.ss..ss.',
  '.s....s.',
  'Yyyyyyyg',
  'yyykkygg',
  'yyykkygg',
  'yyyykygg',
  'gggggggg',
];
const SHUT_LID = ['.gddddddddddg.', 'ydccccccccccdg', 'yccccccccccccg', 'ybbbbbbbbbbbbg', 'yyyyyyYYgggggg'];
const OPEN_LID = [
  '.yyyyyYYggggg.',
  'ybbbbbbbbbbbbg',
  'ybaaaaaaaaaabg',
  'ybaaaaaaaaaabg',
  '.gggggggggggg.',
  'ykkkkkkkkkkkkg',
  'ykkkkkkkkkkkkg',
  'yyyyyyyygggggg',
];
const CHEST = ['ybbbbbykbbbbbg', 'ycccccygcccccg', 'yccccccccccccg', 'ybbbbbbbbbbbbg', 'ggaaaaaaaaaagg'];

export function paintChest(open: boolean): Sprite {
  return Sprite.fromRows([...(open ? OPEN_LID : SHUT_LID), ...CHEST], KEY).outlined();
}

const POST = 6;
const GATE_HEIGHT = 40;

function portcullis(width: number, height: number): Sprite {
  return new Sprite(width, height).rect(0, 0, width, height, (x, y) => {
    const fromFoot = height - y;
    if (x % 5 === 1 || (x % 5 === 2 && fromFoot > 2)) return colour('stone', x % 5 === 1 ? 3 : 1);
    return fromFoot % 8 === 5 || fromFoot % 8 === 6 ? colour('stone', (fromFoot % 8) - 4) : CLEAR;
  });
}

function doors(width: number, shut: boolean): Sprite {
  const leaf = shut ? width / 2 : 3;
  return new Sprite(width, 28).rect(0, 0, width, 28, (x, y) => {
    const fromPost = Math.min(x, width - 1 - x);
    if (fromPost >= leaf || (y === 0 && x % 4 !== 1)) return CLEAR;
    if (fromPost === leaf - 1) return colour('wood', 0);
    return y % 16 === 5 || y % 16 === 6 ? colour('stone', x % 4 === 1 ? 4 : 2) : boarding('wood')(x, y);
  });
}

/** A gate across `tilesWide` tiles. Its posts stand just outside them. */
export function paintGate(style: GateStyle, tilesWide: number, shut: boolean): Sprite {
  const opening = tilesWide * PIXELS_PER_TILE;
  const gate = new Sprite(opening + 2 * POST, GATE_HEIGHT);
  const posts = [0, opening + POST];
  if (style === 'iron') {
    gate.stamp(portcullis(opening, shut ? GATE_HEIGHT - 8 : 7), POST, 8).box(0, 3, gate.width, 6, 'stone', 3);
    for (const x of posts)
      gate.rect(x, 4, POST, GATE_HEIGHT - 4, bricks('stone')).box(x, 0, POST, 5, 'stone', 4);
  } else {
    gate.stamp(doors(opening, shut), POST, GATE_HEIGHT - 28);
    for (const x of posts) gate.box(x, 0, POST, GATE_HEIGHT, 'wood', 3);
    gate.box(0, 3, gate.width, 4, 'wood', 4);
    if (shut) gate.box(2, 23, gate.width - 4, 4, 'wood', 4);
  }
  if (shut) gate.stamp(Sprite.fromRows(PADLOCK, KEY).outlined(KEY.k), gate.width / 2 - 5, 20);
  return gate.outlined();
}
