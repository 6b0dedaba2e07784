import { paintPortrait } from '../../art/figures/index.ts';
import { Sprite } from '../../art/sprite.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { toUrl } from '../widgets/picture.tsx';

const ASPECT = 8 / 5;

/** The hero's portrait as a data URL, for a save whose land has not been photographed here. */
export function likenessOf(game: Game): string {
  const face = paintPortrait(game.pack.figures, heroOf(game).look, 'calm');
  const print = new Sprite(Math.round(face.height * ASPECT), face.height);
  print.stamp(face, (print.width - face.width) >> 1, 0);
  return toUrl(print);
}
