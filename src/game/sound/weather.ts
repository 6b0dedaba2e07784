import { steadyHiss } from '../../art/sound/synth.ts';
import type { Sky } from '../../pack/weather.ts';
import type { Mixer } from './mixer.ts';

const LAYERS = {
  rain: { filter: { type: 'highpass', frequency: 2200 }, loudest: 0.07 },
  wind: { filter: { type: 'bandpass', frequency: 380, Q: 1.6 }, loudest: 0.22 },
} as const;
const LOOP_SECONDS = 3;
const SWELL_SECONDS = 1;

/** Starts the hiss of rain and wind, silent. The function that it returns sets how hard they blow. */
export function soundWeather(mixer: Mixer): (sky: Pick<Sky, keyof typeof LAYERS>) => void {
  const { context } = mixer;
  const hiss = new AudioBufferSourceNode(context, {
    buffer: mixer.bufferOf(steadyHiss(LOOP_SECONDS)),
    loop: true,
  });
  const layers = (['rain', 'wind'] as const).map((name) => {
    const fader = new GainNode(context, { gain: 0 });
    hiss
      .connect(new BiquadFilterNode(context, LAYERS[name].filter))
      .connect(fader)
      .connect(mixer.channels.effects);
    return { name, fader };
  });
  hiss.start();
  return (sky) => {
    for (const { name, fader } of layers)
      fader.gain.setTargetAtTime(sky[name] ** 2 * LAYERS[name].loudest, context.currentTime, SWELL_SECONDS);
  };
}
