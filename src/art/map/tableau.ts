import { sum } from '../../core/maths.ts';
import type { Tableau } from '../../play/atlas-state.ts';
import { findActor, type Game } from '../../play/game.ts';
import { paintFigure } from '../figures/index.ts';
import { colour, PIXELS_PER_TILE } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { paintScene } from './scene.ts';

/** In pixels. The people stand below the middle, under whatever is behind them. */
const PICTURE = { width: 288, height: 160, headroom: 24 };

/** A deed as it was done: the place, and its people turned to one another. */
export function paintTableau(game: Game, { people, condition }: Tableau): Sprite {
  const { width, height, headroom } = PICTURE;
  const middleOf = (axis: 'x' | 'y'): number => sum(people.map(({ spot }) => spot[axis])) / people.length;
  const left = Math.round(middleOf('x') * PIXELS_PER_TILE - width / 2);
  const top = Math.round(middleOf('y') * PIXELS_PER_TILE - height / 2 - headroom);
  const scene = paintScene(
    game.world,
    people[0].spot.area,
    game.pack,
    { left, top, width, height },
    condition,
  );
  const picture = new Sprite(width, height).rect(0, 0, width, height, colour('ink', 0)).overlay(scene, 0, 0);
  for (const { id, spot, pose } of [...people].sort((one, other) => one.spot.y - other.spot.y)) {
    const look = findActor(game, id)?.look;
    if (!look) continue;
    const gap = middleOf('x') - spot.x;
    const side = gap > 0 ? 'right' : 'left';
    const figure = paintFigure(game.pack.figures, look, Math.abs(gap) < 0.3 ? 'down' : side, pose, 0);
    const [x, y] = [Math.round(spot.x * PIXELS_PER_TILE) - left, Math.round(spot.y * PIXELS_PER_TILE) - top];
    picture.shadeRect(x - 5, y - 2, 10, 3, -1).overlay(figure, x - (figure.width >> 1), y - figure.height);
  }
  return picture;
}
