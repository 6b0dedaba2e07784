import type { Sprite } from '../../art/sprite.ts';
import type { Point } from '../../core/maths.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';

/** A short animation that an event starts. `age` runs from 0 up to 1. */
export interface Flourish {
  area: number;
  lastsMs: number;
  draw(frame: Frame, age: number): void;
}

export function flipBook(
  name: string,
  frames: number,
  paint: (stage: number) => Sprite,
  middle: Point,
): Flourish['draw'] {
  return ({ easel, pictures }, age) => {
    const stage = Math.floor(age * frames);
    easel.centre(
      pictures.get(`${name} ${stage}`, () => paint(stage)),
      middle,
      Layer.signs,
    );
  };
}
