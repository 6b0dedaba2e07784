import type { GameEvent } from '../../play/events.ts';
import { FIXED_PAINTS, OUTLINE } from '../figures/paints.ts';
import { Sprite } from '../sprite.ts';

export type Emote = Extract<GameEvent, { type: 'emote' }>['emote'];

const BUBBLE = ['.wwwwwwwww', ...Array<string>(8).fill('wwwwwwwwwww'), '.WWWwwwWWW', '....WwW', '.....W'];

const EMOTES: Record<Emote, string[]> = {
  alarm: ['..rrq', '..rrq', '..rrq', '...r', '.', '..rrq', '..qqq'],
  wonder: ['..yyy', '.yy.yy', '....yy', '...yy', '...y', '.', '...y'],
  love: ['.', '.Rr.rr', 'RRrrrrq', 'rrrrrrq', '.rrrrq', '..rrq', '...q'],
  anger: ['..r.r', '..r.r', 'rrq.qrr', '.', 'rrq.qrr', '..r.r', '..r.r'],
  sparkle: ['...g', '...g', '..gGg', 'ggGYGgg', '..gGg', '...g', '...g'],
};

const SIGNS = {
  /** Bobs over the place where the hero should go. */
  marker: [
    '...YYGGg',
    '...YGGgo',
    '...YGGgo',
    'YYYYGGgggoo',
    '.YGGGGGggo',
    '..YGGGggo',
    '...YGggo',
    '....Ggo',
    '.....g',
  ],
  /** Over someone who has a favour to ask. */
  favour: ['.YYGGg', 'YGg.YGg', 'Ggo.YGo', '...YGgo', '..YGgo', '..Ggo', '.', '..YGg', '..Ggo'],
  /** Over someone who keeps a shop. */
  purse: [
    '..w.w.W',
    '...wwW',
    '...Rrq',
    '..wwwWW',
    '.wwGGgWu',
    'wwGYGgoWu',
    'wwGGggoWu',
    'wWWgooWuu',
    '.WWWuuuu',
  ],
  /** Over a foe who is about to strike. */
  warning: ['wRr', 'RRr', 'RRr', 'Rrr', '.r', '.', 'RRr', 'rrq'],
  ropes: ['BBbBBbBBbBbb', 'dddddddddddd', 'BBbBBBBbBbbb', '.....BdB', '.....b.b'],
  /** Disturbed earth where something lies hidden. */
  mound: ['.....BBb', '...BBBbbbb', '..BBbBbbdbb.m', '.BBbbbmbbbdb', 'BbbdbbbbdbbddB', '.bddbdddddddd'],
  /** A magnifying glass, where a clue is. */
  trace: [
    '..YYGG',
    '.YwwWWg',
    'YwwWWWWg',
    'YwWWWWWg',
    'GWWWWWWg',
    '.gWWWWgo',
    '..ggggobb',
    '.......bbb',
    '........bb',
  ],
  pail: ['.ddd', 'd...d', 'BwwWb', 'BBbbd', '.Bbd'],
  lantern: ['.d', 'ddd', 'GYG', 'GYg', 'ddd'],
  coin: ['.YGg', 'YGYgo', 'GGYgo', 'GGggo', '.goo'],
};

const GLINTS = [
  ['.', '.', '.', '...w'],
  ['.', '.', '...Y', '..YwY', '...Y'],
  ['...Y', '...w', '..YwY', 'YwwwwwY', '..YwY', '...w', '...Y'],
  ['.', '.Y...Y', '.', '...w', '.', '.Y...Y'],
];

export const GLINT_FRAMES = GLINTS.length;

export type Sign = keyof typeof SIGNS;

export const paintSign = (sign: Sign): Sprite => Sprite.fromRows(SIGNS[sign], FIXED_PAINTS).outlined(OUTLINE);

export const paintEmote = (emote: Emote): Sprite =>
  Sprite.fromRows(BUBBLE, FIXED_PAINTS).rows(EMOTES[emote], FIXED_PAINTS, 2, 1).outlined(OUTLINE);

export const paintGlint = (frame: number): Sprite => new Sprite(7, 7).rows(GLINTS[frame], FIXED_PAINTS);
