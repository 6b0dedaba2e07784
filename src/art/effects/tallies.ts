import type { Ramp } from '../../core/ramps.ts';
import { colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';

const DIGITS = [
  '### #.# #.# #.# ###',
  '.#. ##. .#. .#. ###',
  '### ..# ### #.. ###',
  '### ..# .## ..# ###',
  '#.# #.# ### ..# ..#',
  '### #.. ### ..# ###',
  '### #.. ### #.# ###',
  '### ..# .#. .#. .#.',
  '### #.# ### #.# ###',
  '### #.# ### ..# ###',
];

/** `scale` is the size of a stroke in pixels. */
export function paintNumber(value: number, ramp: Ramp, scale: number): Sprite {
  const digits = [...String(value)].map((digit) => DIGITS[Number(digit)].split(' '));
  const sprite = new Sprite((digits.length * 4 - 1) * scale, 5 * scale);
  for (const [place, rows] of digits.entries())
    for (const [y, row] of rows.entries())
      for (const [x, cell] of [...row].entries())
        if (cell === '#')
          sprite.rect((place * 4 + x) * scale, y * scale, scale, scale, colour(ramp, y < 3 ? 5 : 4));
  return sprite.outlined(colour('ink', 0));
}

const TOKENS = {
  shield: 'wwwwwss wsssssd wssgssd wsgggsd .ssgsd. ..ssd.. ...d...',
  star: '..g.. .gwg. gwwwg .gwg. ..g..',
  flake: 'b.b.b .bwb. bwwwb .bwb. b.b.b',
  aim: 'ggggg .gwg. ..g..',
};

export type Token = keyof typeof TOKENS;

/** A small sign of how things stand with a fighter. */
export function paintToken(token: Token): Sprite {
  const key = {
    w: colour('snow', 5),
    s: colour('stone', 4),
    d: colour('stone', 2),
    g: colour('gold', 4),
    b: colour('water', 4),
  };
  return Sprite.fromRows(TOKENS[token].split(' '), key).outlined(colour('ink', 0));
}
