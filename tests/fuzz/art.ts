// A game never looks at its pictures or sounds, so a pack with changed ones is tried by making them.
import { paintFigure, paintIcon, paintPortrait } from '../../src/art/figures/index.ts';
import { paintMap } from '../../src/art/map/map.ts';
import { compose } from '../../src/art/sound/composer.ts';
import { synthesise } from '../../src/art/sound/synth.ts';
import { Random } from '../../src/core/random.ts';
import { readSave } from '../../src/play/save.ts';
import { completeLook } from '../../src/story/look.ts';
import { SAVES } from './samples.ts';

function paintFigures({ figures }) {
  const random = new Random('art');
  for (const icon of figures.icons.keys()) paintIcon(figures, icon);
  for (const body of [...figures.bodies.keys(), ...Array(20).fill('human')]) {
    const look = completeLook({ body }, 'they', random);
    paintPortrait(figures, look, 'calm');
    paintFigure(figures, look, 'right', 'striking', 1);
    paintFigure(figures, look, random.pick(['down', 'up']), random.pick(['walking', 'down']), 0);
  }
}

function makeSounds({ soundtrack }) {
  for (const theme of Object.keys(soundtrack.themes)) compose(soundtrack, theme, '1', 0);
  for (const tones of Object.values({ ...soundtrack.sounds, ...soundtrack.instruments })) synthesise(tones);
}

export function makeArt(pack) {
  const [path] = Object.keys(pack.edits);
  if (/music|sounds/.test(path)) makeSounds(pack);
  else if (/grounds|scenery/.test(path)) paintMap(readSave(SAVES[0]).world, pack, 1);
  else paintFigures(pack);
}
