import { hashText } from '../../core/hash.ts';
import type { Body, Figures } from '../../pack/figures.ts';
import type { Look } from '../../story/look.ts';
import type { Mood } from '../../story/staging.ts';
import { Sprite } from '../sprite.ts';
import { paintsOf, withEyesShut } from './paints.ts';
import { type Bust, PORTRAIT_SIZE } from './portrait/bust.ts';
import { paintShoulders } from './portrait/clothes.ts';
import { paintFace, paintFeatures } from './portrait/face.ts';
import { paintBeard, paintFringe, paintHairBehind } from './portrait/hair.ts';
import { paintHat, paintHoodBehind } from './portrait/hats.ts';
import { cropped, enlarged, inked } from './reshape.ts';

/** A beast has one face, so a sign beside it shows how it feels. */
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
export function paintPortrait(figures: Figures, look: Look, mood: Mood): Sprite {
  const body = figures.bodies.get(look.body);
  if (body) return paintBeastPortrait(body, look, mood);

  // Only what a person is born with shapes the face, so it outlasts a change of clothes.
  const birth = [look.skin, look.hair, look.hairStyle, look.beard].join();
  const bust: Bust = {
    canvas: new Sprite(PORTRAIT_SIZE, PORTRAIT_SIZE),
    look,
    paints: paintsOf(look),
    trait: (name, choices) => choices[hashText(`${name} ${birth}`) % choices.length],
  };
  if (look.hat === 'hood') paintHoodBehind(bust);
  paintHairBehind(bust);
  paintShoulders(bust);
  paintFace(bust);
  if (look.beard) paintBeard(bust);
  paintFeatures(bust, figures.faces, mood);
  paintFringe(bust);
  paintHat(bust);
  return inked(bust.canvas);
}
