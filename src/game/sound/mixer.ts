import { effect } from '@preact/signals';
import { wrap } from 'comlink';
import { SAMPLE_RATE, type synthesise } from '../../art/sound/synth.ts';
import type { Tone } from '../../pack/sound.ts';
import { settings } from '../settings/settings.ts';
import synthUrl from './synth-worker.ts?worker&url';

export type Channel = 'music' | 'effects' | 'voices';

interface Playing {
  semitones?: number;
  volume?: number;
  /** From -1 on the left to 1 on the right. */
  pan?: number;
  /** On the context's clock. */
  at?: number;
  /** When it is damped, if it has not died away by then. */
  until?: number;
}

const HEADROOM: Record<Channel, number> = { music: 0.45, effects: 0.9, voices: 0.9 };
const ECHO = { seconds: 0.23, feedback: 0.28 };
const DAMPING_SECONDS = 0.07;

/** The page's one audio context, with a volume for each channel. */
export class Mixer {
  readonly context = new AudioContext();
  readonly channels: Record<Channel, GainNode>;
  private readonly buffers = new WeakMap<readonly Tone[], Promise<AudioBuffer>>();
  /** A long note takes two frames' time to make. */
  private readonly synthesise = wrap<typeof synthesise>(new Worker(synthUrl, { type: 'module' }));

  constructor() {
    const { context } = this;
    const limiter = new DynamicsCompressorNode(context, { threshold: -8, ratio: 8 });
    limiter.connect(context.destination);
    const open = (channel: Channel): GainNode => {
      const node = new GainNode(context);
      node.connect(limiter);
      effect(() => {
        // Loudness is heard roughly as the square root of the gain.
        node.gain.value = HEADROOM[channel] * settings.value[channel] ** 2;
      });
      return node;
    };
    this.channels = { music: open('music'), effects: open('effects'), voices: open('voices') };

    const delay = new DelayNode(context, { delayTime: ECHO.seconds });
    const echo = new GainNode(context, { gain: ECHO.feedback });
    this.channels.music.connect(delay).connect(echo).connect(delay);
    echo.connect(limiter);
  }

  bufferOf(samples: Float32Array<ArrayBuffer>): AudioBuffer {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    return buffer;
  }

  play(tones: readonly Tone[], into: AudioNode, playing: Playing = {}): void {
    // Sounds that were started on a stopped clock would all come at once.
    if (this.context.state !== 'running') return;
    const made = this.buffers.get(tones) ?? this.synthesise(tones).then((samples) => this.bufferOf(samples));
    this.buffers.set(tones, made);
    made.then((buffer) => this.start(buffer, into, playing));
  }

  private start(
    buffer: AudioBuffer,
    into: AudioNode,
    { semitones = 0, volume = 1, pan = 0, at = 0, until }: Playing,
  ): void {
    const { context } = this;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: 2 ** (semitones / 12) });
    const loudness = new GainNode(context, { gain: volume });
    source.connect(loudness).connect(new StereoPannerNode(context, { pan })).connect(into);
    source.start(at);
    if (until === undefined) return;
    loudness.gain.setTargetAtTime(0, until, DAMPING_SECONDS);
    source.stop(until + 6 * DAMPING_SECONDS);
  }
}
