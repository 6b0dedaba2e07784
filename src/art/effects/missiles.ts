import type { Element } from '../../pack/attacks.ts';
import { colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { RAMP_OF } from './marks.ts';

export const MISSILE_FRAMES = 2;

const SIZE = 21;
const MIDDLE = 10;

/** Its head is near the middle of the picture. `heading` is in radians clockwise from east. */
export function paintMissile(element: Element, heading: number, frame: number): Sprite {
  const sprite = new Sprite(SIZE, SIZE);
  const at = (ahead: number, aside = 0): [number, number] => [
    MIDDLE + Math.cos(heading) * ahead - Math.sin(heading) * aside,
    MIDDLE + Math.sin(heading) * ahead + Math.cos(heading) * aside,
  ];
  const ramp = RAMP_OF[element];
  if (element === 'arrow') {
    sprite.line(...at(-7), ...at(3), colour('wood', 5)).line(...at(2), ...at(5), colour('snow', 5));
    for (const side of [-1.4, 1.4]) sprite.line(...at(-5), ...at(-7, side), colour('red', 4));
  } else if (element === 'web') {
    for (let spoke = 0; spoke < 6; spoke++) {
      const corner = (turn: number, radius: number): [number, number] => {
        const angle = ((turn + frame / 2) * Math.PI) / 3;
        return [MIDDLE + Math.cos(angle) * radius, MIDDLE + Math.sin(angle) * radius];
      };
      sprite.line(MIDDLE, MIDDLE, ...corner(spoke, 6), colour('snow', 5));
      sprite.line(...corner(spoke, 4), ...corner(spoke + 1, 4), colour('snow', 3));
    }
  } else if (element === 'stone') {
    sprite.ball(MIDDLE, MIDDLE, 5 + frame, 6 - frame, ramp, 3);
  } else {
    const wobble = frame ? 1 : -1;
    sprite.ball(...at(-8, wobble), 1.2, 1.2, ramp, 3).ball(...at(-4.5, -wobble / 2), 2.2, 2.2, ramp, 4);
    sprite.ball(...at(0), 3.6, 3.6, ramp, 4).ellipse(...at(0.5), 1.7, 1.7, colour('snow', 5));
  }
  return sprite.outlined(colour('ink', 1));
}
