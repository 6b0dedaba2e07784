import type { Point } from '../../core/maths.ts';
import { type Doll, GRIP, type Part, type Picture } from '../../pack/figures.ts';
import type { Pose } from '../../play/state.ts';
import type { Look } from '../../story/look.ts';
import { type Colour, shaded } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { OUTLINE, type Paints, paintsOf, withEyesShut } from './paints.ts';
import { inked, stoodIn, trimmed, turned } from './reshape.ts';
import { Aim, type Aspect, type Stance, stanceOf } from './stance.ts';

/** Room for a spear at full stretch and for the tallest hat. */
const FRAME = { width: 56, height: 42 };
const DOLL_WIDTH = 16;
/** Rows from the top of the skull. */
const CHIN = 10;
const HIPS = 16;
const SOLES = 22;
const HAIR_RISE = 3;
/** The top left of the skull's box. One row is left under the soles for the outline. */
const ORIGIN = { x: (FRAME.width - DOLL_WIDTH) / 2, y: FRAME.height - SOLES - 1 };

/** One person in one stance, part-way through being painted. */
interface Sitting {
  canvas: Sprite;
  doll: Doll;
  look: Look;
  aspect: Aspect;
  stance: Stance;
  paints: Paints;
}

const viewOf = (part: Part, aspect: Aspect): Picture => part[aspect] ?? part.front;

function place({ canvas, paints, stance }: Sitting, picture: Picture, x: number, y: number): void {
  canvas.rows(picture, paints, ORIGIN.x + x, ORIGIN.y + stance.sink + y);
}

function paintLegs({ canvas, doll, look, aspect, stance, paints }: Sitting): void {
  const { armoured } = doll.outfits[look.outfit];
  const [hose, boot] = armoured ? [paints.m, paints.m] : [paints.P, paints.b];
  const leg = (x: number, raised: number, shade: number): void => {
    const ankle = SOLES - 2 - raised;
    const toe = aspect === 'side' ? 1 : 0;
    canvas.rect(ORIGIN.x + x, ORIGIN.y + HIPS, 3, ankle - HIPS, shaded(hose, shade));
    canvas.rect(ORIGIN.x + x, ORIGIN.y + ankle, 3, 1, shaded(boot, shade));
    canvas.rect(ORIGIN.x + x, ORIGIN.y + ankle + 1, 3 + toe, 1, shaded(boot, shade - 1));
  };
  if (aspect === 'side') {
    leg(6 - stance.stride * 2, Math.max(0, stance.stride), -1);
    leg(6 + stance.stride * 2, Math.max(0, -stance.stride), 0);
  } else {
    leg(4, stance.stride < 0 ? 2 : 0, 0);
    leg(9, stance.stride > 0 ? 2 : 0, -1);
    canvas.rect(ORIGIN.x + 7, ORIGIN.y + HIPS, 2, 2, shaded(hose, -1));
  }
}

function paintArm(sitting: Sitting, shoulderX: number, hand: Point, shade: number): void {
  const { canvas, doll, look, stance, paints } = sitting;
  const sleeve: Colour = shaded(doll.outfits[look.outfit].armoured ? paints.m : paints.c, shade);
  const top = ORIGIN.y + stance.sink;
  for (const row of [0, 1]) {
    canvas.line(ORIGIN.x + shoulderX, top + CHIN + 1 + row, ORIGIN.x + hand.x, top + hand.y + row, sleeve, 2);
  }
  place(sitting, ['ss', 'sz'], hand.x, hand.y);
}

function paintWeapon({ canvas, doll, look, aspect, stance, paints }: Sitting): void {
  if (look.weapon === 'none' || stance.unarmed) return;
  const weapon = doll.weapons[look.weapon];
  const lowered = aspect === 'side' ? Aim.downRight : Aim.downLeft;
  const wanted = stance.aim ?? (weapon.pole ? Aim.up : lowered);
  // A pole that pointed down would go through the ground.
  const aim = weapon.pole && wanted === Aim.downRight ? Aim.right : wanted;
  const picture = aim % 2 ? weapon.slanted : weapon.upright;
  const gripRow = picture.findIndex((row) => row.includes(GRIP));
  // With the grip in the middle of a square, turning leaves it in the hand.
  const reach = Math.max(picture.length, ...picture.map((row) => row.length));
  const square = new Sprite(reach * 2 + 1, reach * 2 + 1);
  square.rows(picture, paints, reach - picture[gripRow].indexOf(GRIP), reach - gripRow);
  const { x, y } = stance.weaponHand;
  canvas.stamp(turned(square, Math.floor(aim / 2)), ORIGIN.x + x - reach, ORIGIN.y + stance.sink + y - reach);
}

function paintHead(sitting: Sitting): void {
  const { doll, look, aspect, stance } = sitting;
  const hat = look.hat === 'none' ? null : doll.hats[look.hat];
  const hidden = hat?.hides ?? 0;
  place(sitting, viewOf(doll.head, aspect), stance.lean, 0);
  place(sitting, viewOf(doll.hair[look.hairStyle], aspect).slice(hidden), stance.lean, hidden - HAIR_RISE);
  if (hat) place(sitting, viewOf(hat, aspect), stance.lean, -hat.rise);
  if (look.beard) place(sitting, viewOf(doll.beard, aspect), stance.lean, 0);
}

/** A pole at rest is held out to the side, where it does not cross the face. */
function holdingClear(doll: Doll, look: Look, aspect: Aspect, stance: Stance): Stance {
  const carriesPole = look.weapon !== 'none' && doll.weapons[look.weapon].pole;
  if (!carriesPole || stance.unarmed || stance.aim !== undefined) return stance;
  return { ...stance, weaponHand: { x: aspect === 'side' ? 15 : -1, y: 13 - stance.sink } };
}

function paintLayers(sitting: Sitting): void {
  const { doll, look, aspect, stance } = sitting;
  const outfit = doll.outfits[look.outfit];
  const cloaked = outfit.cloaked || (look.hat !== 'none' && doll.hats[look.hat].cloaked);
  const inProfile = aspect === 'side';
  const layers = {
    cloak: () => cloaked && place(sitting, viewOf(doll.cloak, aspect), 0, CHIN),
    legs: () => paintLegs(sitting),
    outfit: () => place(sitting, viewOf(outfit, aspect), 0, CHIN),
    head: () => paintHead(sitting),
    freeArm: () => paintArm(sitting, inProfile ? 8 : 12, stance.freeHand, -1),
    weapon: () => paintWeapon(sitting),
    weaponArm: () => paintArm(sitting, inProfile ? 7 : 2, stance.weaponHand, 1),
  };
  const backToFront: Record<Aspect, (keyof typeof layers)[]> = {
    front: ['cloak', 'legs', 'outfit', 'weapon', 'weaponArm', 'freeArm', 'head'],
    side: ['freeArm', 'cloak', 'legs', 'outfit', 'head', 'weapon', 'weaponArm'],
    back: ['weapon', 'weaponArm', 'freeArm', 'legs', 'outfit', 'cloak', 'head'],
  };
  for (const layer of backToFront[aspect]) layers[layer]();
}

export function paintDoll(doll: Doll, look: Look, turnedTo: Aspect, pose: Pose, frame: number): Sprite {
  const aspect = pose === 'down' ? 'front' : turnedTo;
  const stance = holdingClear(doll, look, aspect, stanceOf(aspect, pose, frame));
  const awake = paintsOf(look);
  const paints = stance.eyesShut ? withEyesShut(awake, awake.s) : awake;
  // A row short, so that a long hem or a lowered blade leaves room for the outline.
  const canvas = new Sprite(FRAME.width, FRAME.height - 1);
  paintLayers({ canvas, doll, look, aspect, stance, paints });
  if (pose === 'down')
    return stoodIn(turned(trimmed(canvas), 3).outlined(OUTLINE), FRAME.width, FRAME.height);
  return inked(stoodIn(canvas, FRAME.width, FRAME.height, 1));
}
