import type { VNode } from 'preact';
import { paintPortrait } from '../../art/figures/index.ts';
import type { Sprite } from '../../art/sprite.ts';
import { findActor, type Game } from '../../play/game.ts';
import type { Look } from '../../story/look.ts';
import { Picture } from '../widgets/picture.tsx';

// One face can be on a page a hundred times.
const painted = new WeakMap<Look, Sprite>();

export function Face({ game, person }: { game: Game; person: string }): VNode | null {
  const look = findActor(game, person)?.look;
  if (!look) return null;
  const sprite = painted.get(look) ?? paintPortrait(game.pack.figures, look, 'calm');
  painted.set(look, sprite);
  return <Picture sprite={sprite} class="portrait" />;
}
