import { hashPoint } from '../../core/hash.ts';
import { lerp } from '../../core/maths.ts';
import type { Tone } from '../../pack/sound.ts';

export const SAMPLE_RATE = 22_050;

const TURN = 2 * Math.PI;
const VIBRATO_HERTZ = 5.5;
/** Takes the edge off the square and the saw, as a multiple of their pitch. */
const BRIGHTNESS = 6;
const STRING_SUSTAIN = 0.997;

/** The next sample at a pitch. */
type Oscillator = (hertz: number) => number;

const hiss = (index: number): number => hashPoint(index, 0) * 2 - 1;

function periodic(shape: (phase: number) => number): Oscillator {
  let phase = 0;
  return (hertz) => {
    phase = (phase + hertz / SAMPLE_RATE) % 1;
    return shape(phase);
  };
}

/** Lets through what lies below some multiple of the pitch. */
function muffled(source: Oscillator, multiple: number): Oscillator {
  let level = 0;
  return (hertz) => {
    level = lerp(level, source(hertz), Math.min(1, (TURN * hertz * multiple) / SAMPLE_RATE));
    return level;
  };
}

/** A burst of noise that goes round a loop one period long, and mellows each time (Karplus and Strong). */
function plucked(pitch: number): Oscillator {
  const loop = Float32Array.from({ length: Math.round(SAMPLE_RATE / pitch + 0.5) }, (_, index) =>
    hiss(index),
  );
  const bias = loop.reduce((total, sample) => total + sample, 0) / loop.length;
  for (let index = 0; index < loop.length; index++) loop[index] -= bias;
  let place = 0;
  return () => {
    const next = (place + 1) % loop.length;
    loop[place] = ((loop[place] + loop[next]) / 2) * STRING_SUSTAIN;
    place = next;
    return loop[place];
  };
}

function noise(): Oscillator {
  let index = 0;
  return muffled(() => hiss(index++), 1);
}

const WAVES: Record<Tone['wave'], (pitch: number) => Oscillator> = {
  sine: () => periodic((phase) => Math.sin(phase * TURN)),
  triangle: () => periodic((phase) => Math.abs(phase * 4 - 2) - 1),
  square: () =>
    muffled(
      periodic((phase) => (phase < 0.5 ? 1 : -1)),
      BRIGHTNESS,
    ),
  saw: () =>
    muffled(
      periodic((phase) => phase * 2 - 1),
      BRIGHTNESS,
    ),
  noise,
  string: plucked,
};

function addTone(
  samples: Float32Array,
  { wave, pitch, to = pitch, at, attack, seconds, vibrato, volume }: Tone,
): void {
  const oscillator = WAVES[wave](pitch);
  const first = Math.floor(at * SAMPLE_RATE);
  const count = Math.floor(seconds * SAMPLE_RATE);
  const slide = (to / pitch) ** (1 / count);
  for (let index = 0, hertz = pitch; index < count; index++, hertz *= slide) {
    const time = index / SAMPLE_RATE;
    const left = (seconds - time) / (seconds - attack);
    const loudness = time < attack ? time / attack : left * left;
    const waver = vibrato && vibrato * Math.sin(time * VIBRATO_HERTZ * TURN);
    samples[first + index] += oscillator(hertz * (1 + waver)) * loudness * volume;
  }
}

/** Samples from -1 to 1. Each tone swells for its attack, and then dies away. */
export function synthesise(tones: readonly Tone[]): Float32Array<ArrayBuffer> {
  const seconds = Math.max(...tones.map((tone) => tone.at + tone.seconds));
  const samples = new Float32Array(Math.ceil(seconds * SAMPLE_RATE));
  for (const tone of tones) addTone(samples, tone);
  return samples.map(Math.tanh);
}

/** Even noise that loops, for rain and wind. */
export const steadyHiss = (seconds: number): Float32Array<ArrayBuffer> =>
  Float32Array.from({ length: seconds * SAMPLE_RATE }, (_, index) => hiss(index));
