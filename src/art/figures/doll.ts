import type { Point } from '../../core/maths.ts';
import type { Doll, Part, Picture } from '../../pack/figures.ts';
import type { Pose } from '../../play/state.ts';
import type { Look } from '../../story/look.ts';
import { type Colour, shaded } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { OUTLINE, paintsOf, withEyesShut } from './paints.ts';
import { cropped, type Figure, footed, inked, paintedBounds, stoodIn, trimmed, turned } from './reshape.ts';
import { type Aspect, place, type Sitting, type Stance } from './sitting.ts';
import { DOLL_FRAMES, stanceOf } from './stance.ts';
import { paintString, paintWeapon } from './weapon.ts';

/** Room for the tallest hat, and for a weapon that is carried. */
const FRAME = { width: 56, height: 42 };
/** More room on every side, for a weapon in use and for a boss. */
const REACH = 14;
const DOLL_WIDTH = 16;
/** Rows from the top of the skull. */
const CHIN = 10;
const HIPS = 16;
const SOLES = 22;
const HAIR_RISE = 3;
/** Rows by which a boss stands taller, and columns by which their mantle is wider on each side. */
const GREATNESS = { rise: 4, spread: 6 };

const viewOf = (part: Part, aspect: Aspect): Picture => part[aspect] ?? part.front;

function paintLegs({ canvas, doll, look, aspect, stance, paints, skull, ground }: Sitting): void {
  const { armoured } = doll.outfits[look.outfit];
  const [hose, boot] = armoured ? [paints.m, paints.m] : [paints.P, paints.b];
  const hips = skull.y - stance.sink + HIPS;
  const leg = (x: number, raised: number, shade: number): void => {
    const ankle = ground - 2 - raised;
    const toe = aspect === 'side' ? 1 : 0;
    canvas.rect(skull.x + x, hips, 3, ankle - hips, shaded(hose, shade));
    canvas.rect(skull.x + x, ankle, 3, 1, shaded(boot, shade));
    canvas.rect(skull.x + x, ankle + 1, 3 + toe, 1, shaded(boot, shade - 1));
  };
  if (aspect === 'side') {
    const spread = stance.stride * (stance.step ? 3 : 2);
    leg(6 - spread, Math.max(0, stance.stride), -1);
    leg(6 + spread, Math.max(0, -stance.stride), 0);
  } else {
    leg(4, stance.stride < 0 ? 2 : 0, 0);
    leg(9, stance.stride > 0 ? 2 : 0, -1);
    canvas.rect(skull.x + 7, hips, 2, 2, shaded(hose, -1));
  }
}

function paintArm(sitting: Sitting, shoulderX: number, hand: Point, shade: number): void {
  const { canvas, doll, look, paints, skull } = sitting;
  const sleeve: Colour = shaded(doll.outfits[look.outfit].armoured ? paints.m : paints.c, shade);
  for (const top of [skull.y, skull.y + 1]) {
    canvas.line(skull.x + shoulderX, top + CHIN + 1, skull.x + hand.x, top + hand.y, sleeve, 2);
  }
  place(sitting, ['ss', 'sz'], hand.x, hand.y);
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
function stanceWith(doll: Doll, look: Look, aspect: Aspect, pose: Pose, frame: number): Stance {
  const weapon = look.weapon === 'none' ? null : doll.weapons[look.weapon];
  const stance = stanceOf(aspect, pose, frame, weapon?.action ?? 'thrust');
  if (!weapon?.pole || stance.unarmed || stance.aim !== undefined) return stance;
  const out = weapon.action === 'shoot' ? 3 : 0;
  return { ...stance, weaponHand: { x: aspect === 'side' ? 15 + out : -1 - out, y: 13 - stance.sink } };
}

function paintLayers(sitting: Sitting): void {
  const { doll, look, aspect, stance, isGreat } = sitting;
  const outfit = doll.outfits[look.outfit];
  const cloaked = outfit.cloaked || (look.hat !== 'none' && doll.hats[look.hat].cloaked);
  const inProfile = aspect === 'side';
  const regalia = (part: Part): void => place(sitting, viewOf(part, aspect), -GREATNESS.spread, 0);
  const layers = {
    cloak: () =>
      isGreat ? regalia(doll.mantle) : cloaked && place(sitting, viewOf(doll.cloak, aspect), 0, CHIN),
    legs: () => paintLegs(sitting),
    outfit: () => place(sitting, viewOf(outfit, aspect), 0, CHIN),
    pauldrons: () => isGreat && regalia(doll.pauldrons),
    head: () => paintHead(sitting),
    freeArm: () => paintArm(sitting, inProfile ? 8 : 12, stance.freeHand, -1),
    weapon: () => paintWeapon(sitting),
    weaponArm: () => paintArm(sitting, inProfile ? 7 : 2, stance.weaponHand, 1),
  };
  const backToFront: Record<Aspect, (keyof typeof layers)[]> = {
    front: ['cloak', 'legs', 'outfit', 'freeArm', 'head', 'weapon', 'weaponArm', 'pauldrons'],
    side: ['freeArm', 'cloak', 'legs', 'outfit', 'head', 'weapon', 'weaponArm', 'pauldrons'],
    back: ['weapon', 'weaponArm', 'freeArm', 'legs', 'outfit', 'cloak', 'head', 'pauldrons'],
  };
  for (const layer of backToFront[aspect]) layers[layer]();
}

/** What shows in a frame, and how many quarter turns it has tumbled through. */
function tumbleOf(aspect: Aspect, pose: Pose, frame: number): [Aspect, number] {
  if (pose === 'down' && frame === 0) return ['front', 3];
  if (pose !== 'dodging' || frame === 0 || frame === DOLL_FRAMES.dodging - 1) return [aspect, 0];
  if (aspect === 'side') return [aspect, frame % 4];
  const reverse = aspect === 'front' ? 'back' : 'front';
  return frame === 2 || frame === 3 ? [reverse, 2] : [aspect, 0];
}

export function paintDoll(
  doll: Doll,
  look: Look,
  turnedTo: Aspect,
  pose: Pose,
  frame: number,
  isGreat: boolean,
): Figure {
  const [aspect, quarters] = tumbleOf(turnedTo, pose, frame);
  const stance = stanceWith(doll, look, aspect, pose, frame);
  const awake = paintsOf(look);
  const paints = stance.eyesShut ? withEyesShut(awake, awake.s) : awake;
  const reach = isGreat || stance.aim !== undefined ? REACH : 0;
  const canvas = new Sprite(FRAME.width + reach * 2, FRAME.height + reach * 2);
  // One row is left under the soles for the outline.
  const ground = reach + FRAME.height - 1;
  const skull = {
    x: (canvas.width - DOLL_WIDTH) / 2 + (stance.step ?? 0),
    y: ground - SOLES + stance.sink - (isGreat ? GREATNESS.rise : 0),
  };
  const sitting = { canvas, doll, look, aspect, stance, paints, isGreat, skull, ground };
  paintLayers(sitting);
  if (quarters) {
    return footed(stoodIn(turned(trimmed(canvas), quarters).outlined(OUTLINE), FRAME.width, FRAME.height), 0);
  }
  const { top, height } = paintedBounds(canvas);
  const overhang = Math.max(0, top + height - ground);
  const room = { left: 0, top: 0, width: canvas.width, height: ground + 1 + overhang };
  const figure = new Sprite(room.width, room.height);
  paintString({ ...sitting, canvas: figure });
  return footed(figure.overlay(inked(cropped(canvas, room)), 0, 0), overhang);
}
