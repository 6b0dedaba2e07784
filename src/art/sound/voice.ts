import { Random } from '../../core/random.ts';
import type { Tone } from '../../pack/sound.ts';
import type { Mood } from '../../story/behaviours.ts';
import type { Look, Pronouns } from '../../story/look.ts';

export interface Voice {
  blip: Tone[];
  /** For speech synthesis, where 1 is the usual. */
  pitch: number;
  rate: number;
  /** From 0 to 1: which of a device's voices it takes. */
  choice: number;
}

const PITCHES: Record<Pronouns, [number, number]> = {
  she: [1.1, 1.7],
  he: [0.6, 1],
  they: [0.85, 1.3],
  it: [0.45, 1.8],
};
const USUAL_HERTZ = 240;
const MOOD_SEMITONES: Record<Mood, number> = { calm: 0, glad: 2, angry: -2, sad: -4, afraid: 4 };
/** Letters pick among these, so that a line has a tune and the same word always sounds alike. */
const LILT = [0, 2, -1, 4, 0, -3, 2];

export function voiceOf(name: string, pronouns: Pronouns, { body }: Pick<Look, 'body'>): Voice {
  const random = new Random('voice', name);
  const pitch = random.between(...PITCHES[pronouns]);
  const wave = body === 'human' ? random.pick(['triangle', 'square', 'sine'] as const) : 'saw';
  const hertz = USUAL_HERTZ * pitch;
  const tone: Tone = {
    wave,
    pitch: hertz,
    to: hertz * random.between(0.8, 1.2),
    at: 0,
    attack: 0.008,
    seconds: random.between(0.06, 0.1),
    vibrato: 0,
    volume: wave === 'square' || wave === 'saw' ? 0.14 : 0.3,
  };
  return { blip: [tone], pitch, rate: random.between(0.9, 1.12), choice: random.next() };
}

/** Semitones above a voice's own pitch, or null for a letter that makes no sound. */
export const liltOf = (letter: string, mood: Mood): number | null =>
  /[\p{L}\p{N}]/u.test(letter) ? MOOD_SEMITONES[mood] + LILT[letter.charCodeAt(0) % LILT.length] : null;
