import { hashText } from '../../core/hash.ts';
import type { Body, Figures, Picture } from '../../pack/figures.ts';
import type { Look } from '../../story/look.ts';
import type { Mood } from '../../story/staging.ts';
import { Sprite } from '../sprite.ts';
import type { Expression } from './expression.ts';
import { paintsOf, withEyesShut } from './paints.ts';
import { paintBeard } from './portrait/beard.ts';
import { type Bust, PORTRAIT_SIZE } from './portrait/bust.ts';
import { paintShoulders } from './portrait/clothes.ts';
import { paintComplexion, paintFace, paintFeatures, paintMark } from './portrait/face.ts';
import { paintFringe, paintHairBehind } from './portrait/hair.ts';
import { paintHat, paintHoodBehind } from './portrait/hats.ts';
import { cropped, enlarged, inked } from './reshape.ts';
import { paintRigPortrait } from './rig/rig.ts';

/** A body that is drawn in letters has one face, so a sign beside it shows how it feels. */
const MOOD_SIGNS: Record<Mood, string[]> = {
  calm: [],
  glad: ['...Y', '...Y', '..YwG', 'YYwwwGG', '..GwG', '...G', '...G'],
  angry: ['..R.R', '..R.R', 'RRr.rRR', '.', 'RRr.rRR', '..r.r', '..r.r'],
  sad: ['...i', '...i', '..iiy', '.iIiiy', '.iIiiy', '.iiiyy', '..yyy'],
  afraid: ['.I...I', '.I..Ii', '.i..i', '.', '.....IIi', '.', '.'],
};

function paintBeastPortrait({ frames, head }: Body, look: Look, mood: Mood): Sprite {
  const awake = paintsOf(look);
  const whole = Sprite.fromRows(frames[0], mood === 'sad' ? withEyesShut(awake, awake.c) : awake);
  const times = PORTRAIT_SIZE / head.size;
  const square = { left: head.x * times, top: head.y * times, width: PORTRAIT_SIZE, height: PORTRAIT_SIZE };
  const sign = new Sprite(PORTRAIT_SIZE, PORTRAIT_SIZE).rows(MOOD_SIGNS[mood], awake, 38, 2);
  return inked(cropped(enlarged(whole, times), square)).stamp(inked(sign), 0, 0);
}

/** Head and shoulders, 48 pixels square, on a clear ground. */
export function paintPortrait(
  figures: Figures,
  look: Look,
  mood: Mood,
  moment: Omit<Expression, 'mood'> = {},
): Sprite {
  const face = { mood, ...moment };
  const body = figures.bodies.get(look.body);
  if (body && 'joints' in body) return paintRigPortrait(body, look, face);
  if (!body) return paintPerson(figures, look, face, []);
  if (!body.face) return paintBeastPortrait(body, look, mood);
  return paintPerson(
    figures,
    { ...look, hairStyle: body.face.hairStyle, beard: false },
    face,
    body.face.backdrop,
  );
}

function paintPerson(figures: Figures, look: Look, face: Expression, backdrop: Picture): Sprite {
  // Only what a person is born with shapes the face, so it outlasts a change of clothes.
  const birth = [look.skin, look.hair, look.hairStyle, look.beard].join();
  const bust: Bust = {
    canvas: new Sprite(PORTRAIT_SIZE, PORTRAIT_SIZE),
    look,
    paints: paintsOf(look),
    trait: (name, choices) => choices[hashText(`${name} ${birth}`) % choices.length],
  };
  const half = PORTRAIT_SIZE / 2;
  bust.canvas.overlay(enlarged(new Sprite(half, half).rows(backdrop, bust.paints), 2), 0, 0);
  if (look.hat === 'hood') paintHoodBehind(bust);
  paintHairBehind(bust);
  paintShoulders(bust);
  paintFace(bust);
  paintComplexion(bust, figures.faces);
  if (look.beard) paintBeard(bust);
  paintFeatures(bust, figures.faces, face);
  paintFringe(bust);
  paintMark(bust, figures.faces);
  paintHat(bust);
  return inked(bust.canvas);
}
