import type { Point } from '../../core/maths.ts';
import { GRIP, type Picture } from '../../pack/figures.ts';
import { CLEAR } from '../palette.ts';
import { Aim } from './attacks.ts';
import type { Sitting } from './sitting.ts';

const LONGEST_PULL = 11;

/** Turns an offset from the hand clockwise. */
const swung = ({ x, y }: Point, quarters: number): Point =>
  quarters === 0 ? { x, y } : swung({ x: -y, y: x }, quarters - 1);

/** Finds where each letter of a picture falls, when its grip is in the hand. */
function gripping(
  { skull, stance }: Sitting,
  picture: Picture,
  aim: number,
): (x: number, y: number) => Point {
  const gripRow = picture.findIndex((row) => row.includes(GRIP));
  const gripColumn = picture[gripRow].indexOf(GRIP);
  return (column, row) => {
    const { x, y } = swung({ x: column - gripColumn, y: row - gripRow }, Math.floor(aim / 2));
    return { x: skull.x + stance.weaponHand.x + x, y: skull.y + stance.weaponHand.y + y };
  };
}

/** How far behind the grip an arrow has drawn the string. */
function pullOf({ stance: { weaponHand, freeHand, aim } }: Sitting): number {
  const pull = aim === Aim.right ? weaponHand.x - freeHand.x : weaponHand.y - freeHand.y;
  return Math.min(Math.abs(pull), LONGEST_PULL);
}

function paintArrow(sitting: Sitting, bow: Picture, aim: number): void {
  const { canvas, paints } = sitting;
  const spot = gripping(sitting, bow, aim);
  const [nock, neck, point] = [pullOf(sitting), -3, -5].map((row) => spot(bow[0].indexOf(GRIP), row));
  canvas.line(nock.x, nock.y, neck.x, neck.y, paints.W).line(neck.x, neck.y, point.x, point.y, paints.w);
}

function paintGlow({ canvas, paints }: Sitting, { x, y }: Point, radius: number): void {
  canvas.ellipse(x + 0.5, y + 0.5, radius + 1, radius + 1, (across, down) => {
    const star = Math.sqrt(Math.abs(across)) + Math.sqrt(Math.abs(down));
    if (star < 0.85) return paints.w;
    return Math.hypot(across, down) < 0.62 || star < 1.05 ? paints.A : CLEAR;
  });
}

function restingAim({ aspect }: Sitting, { pole, action }: Sitting['doll']['weapons']['sword']): number {
  if (action === 'shoot') return aspect === 'side' ? Aim.right : Aim.left;
  if (pole) return Aim.up;
  return aspect === 'side' ? Aim.downRight : Aim.downLeft;
}

export function paintWeapon(sitting: Sitting): void {
  const { canvas, doll, look, stance, paints } = sitting;
  if (look.weapon === 'none' || stance.unarmed) return;
  const weapon = doll.weapons[look.weapon];
  const aim = stance.aim ?? restingAim(sitting, weapon);
  const picture = (aim % 2 && weapon.slanted) || weapon.upright;
  const spot = gripping(sitting, picture, aim);
  for (const [row, letters] of picture.entries()) {
    for (const [column, letter] of [...letters].entries()) {
      const { x, y } = spot(column, row);
      canvas.set(x, y, paints[letter] ?? CLEAR);
    }
  }
  if (stance.nocked) paintArrow(sitting, picture, aim);
  if (stance.glow) paintGlow(sitting, spot(picture[1].length - 3, 1), stance.glow);
}

/** A bow's string runs between the ends of its last row. It is too fine to have an outline. */
export function paintString(sitting: Sitting): void {
  const { canvas, doll, look, stance, paints } = sitting;
  if (look.weapon === 'none' || stance.unarmed) return;
  const weapon = doll.weapons[look.weapon];
  if (weapon.action !== 'shoot') return;
  const bow = weapon.upright;
  const spot = gripping(sitting, bow, stance.aim ?? restingAim(sitting, weapon));
  const last = bow.length - 1;
  const nock = spot(bow[0].indexOf(GRIP), stance.nocked ? pullOf(sitting) : last);
  for (const tip of [spot(0, last), spot(bow[last].length - 1, last)]) {
    canvas.line(tip.x, tip.y, nock.x, nock.y, paints.w);
  }
}
