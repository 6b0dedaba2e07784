import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { swatch } from '../../art/palette.ts';
import { Sprite } from '../../art/sprite.ts';
import { Picture } from './picture.tsx';

const KEY = {
  w: swatch('cream5'),
  c: swatch('cream4'),
  d: swatch('cream2'),
  y: swatch('gold4'),
  g: swatch('gold3'),
  b: swatch('gold2'),
  r: swatch('red3'),
  m: swatch('red2'),
  l: swatch('grass3'),
  a: swatch('water3'),
  s: swatch('stone4'),
  k: swatch('ink2'),
};

/** The interface's own small pictures, a row to a word. */
const GLYPHS = {
  coin: '..yyg.. .ywggb. ywgbggb yggbggb yggbggb .ggggb. ..bbb..',
  heart: '.rr.rr. rwrrrrr rrrrrrm .rrrrm. ..rrm.. ...m...',
  sun: '..yyy.. .ywwyy. ywwyyyg yyyyygg ....... ddddddd .ddddd.',
  moon: '..wwc.. .wwc... wwc.... wwc.... wwcc..c .wcccc. ..ccd..',
  goal: '...y... ..ywg.. .ywygg. ywyyggb .ygggb. ..ggb.. ...b...',
  pointer: 'yy....... ywyy..... .ywwyy... .yywwyyy. ..yyyyyyy .gggggbb. .gggbb... ggbb..... bb.......',
  more: 'yyyyyyy .ygggb. ..ggb.. ...b...',
  dice: '.wwwwwww. wwwwwwwwc wwkwwwkwc wwwwwwwwc wwwwkwwwc wwwwwwwwc wwkwwwkwc wwwwwwwwc .ddddddd.',
  map: 'ccc...ccc. clcdddcccc lllldacrcr cllldaacrc cclddacrcr cccaaacccc caaaddcllc caadddclcc ...ddd...c',
  journal: 'mrrrrrrrr mrrrrrrrr mryyyyyrr mrrrrrrrr mrryyyrrr mrrrrrrrr mrrrrrrrr mcccccccd mmmmmymmm',
  board: '..yyyy... .ywaaay.. ywaaaaag. yaaaaaag. yaaaaaag. .gaaaag.. ..ggggbb. .......bb ........b',
  inventory: '...bbb... ..b...b.. .ggggggb. gggggggbb bbbbybbbb gggbybgbb gggggggbb gggggggbb .bbbbbbb.',
  drink: '...ddd... ...wcc... ...wcc... ..wcccc.. .wrrrrrc. .rwrrrrm. .rrrrrmm. ..mmmmm..',
  shop: '..c.c.d.. ...ccd... ...rrm... ..cccdd.. .ccyygdd. cccygbddd cccggbddd .cccdddd.',
  menu: 'ccccccccc ddddddddd ......... ccccccccc ddddddddd ......... ccccccccc ddddddddd',
  attack:
    '........www .......wwws ......wwwss .....wwwss. .y..wwwss.. .ygwwwss... ..ygwss.... ..bygs..... .bbbygg.... ybb..bb.... gg.........',
  bow: '..gg....... ..c.gb..... ..c..gb.... ..c...g.... r.c...g..w. .rdddddddww r.c...g..w. ..c...g.... ..c..gb.... ..c.gb..... ..gg.......',
  staff:
    '.......aaa. ......awwaa ......awaaa ......gaaa. .....gbg... ....gb..... ...gb...... ..gb....... .gb........ gb.........',
  dodge:
    '....wwww... ...wccccw.. ..wc....cw. ..wc..wwwww d......www. ........w.. .dd........ ........... dddd.ggggg.',
  snare: '.......gg ....cccgb ...c...gb .wwcw..gb w....c.gb w....c.b. .cccd....',
  swap: '......y.. .yyyyyyy. .y....y.. .y....... ......... .......c. ..c....c. .ccccccc. ..c......',
  interact:
    '.wwwwwwwww. wwwwwwwwwwc wwwwwwwwwwc wwkwwkwwkwc wwwwwwwwwwc wwwwwwwwwwc .ccwwccccc. ...wc...... ...c.......',
  deeds:
    '....ww..... .ww.wc.ww.. .wc.wc.wc.. .wc.wc.wc.. .wwwwwwwc.w .wwwwwwwcwc .wwwwwwwwc. .wwwwwwwc.. ..wwwwwc... ..ggggbb...',
  turn: '.......yw.. .wwww.ywww. wwwwwdywwwc wddwwdyddwc wwwwwdywwwc wddwwdywwcc wwwwwdycccc rcccwdccccr .rrrrmrrrr.',
  follow: '......y.. yyyyyyyy. ggggggggg ......gb. ..c...b.. .cc...... ccccccccc .dddddddd ..d......',
  hint: '..yyy.. .ywwyy. ywwyyyg ywyyyyg .yyygg. ..ygg.. ..ccd.. ..ddd..',
  aside: '...d... ..dcd.. .dc.cd. dc...cd .dc.cd. ..dcd.. ...d...',
  hourglass: 'ggggggg .wyyyw. ..wyw.. ...y... ..w.w.. .wyyyw. ggggggg',
  quill:
    '.......wwww .....wwwwwc ....wwwdwc. ...wwwdwcc. ...wwdwcc.. ..wwdwcc... ..wdccc.... ..dcc...... .g......... g..........',
};

export function Glyph({ name, alt }: { name: keyof typeof GLYPHS; alt?: string }): VNode {
  const sprite = useMemo(
    () => Sprite.fromRows(GLYPHS[name].split(' '), KEY).outlined(swatch('ink0')),
    [name],
  );
  return <Picture sprite={sprite} alt={alt} />;
}
