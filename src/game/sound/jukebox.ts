import { compose, type Note } from '../../art/sound/composer.ts';
import type { Music } from '../../pack/sound.ts';
import type { Mixer } from './mixer.ts';

/** A theme, and the seed of its tune. */
export interface Programme {
  theme: string;
  seed: string;
}

interface Performance extends Programme {
  fader: GainNode;
  verse: number;
  /** The notes that have yet to be handed to the mixer, timed on its clock. */
  waiting: Note[];
  /** When the next verse begins. */
  resumesAt: number;
}

/** In seconds. It is longer than the time between calls, so a late call drops no note. */
const LOOK_AHEAD = 0.8;
const FADE_SECONDS = 0.4;

/** Plays verse after verse of one tune, and fades from one tune to the next. */
export class Jukebox {
  private performance: Performance | undefined;

  constructor(private readonly mixer: Mixer) {}

  /** Call it a few times a second. */
  keepPlaying(music: Music, programme: Programme): void {
    const { mixer } = this;
    const now = mixer.context.currentTime;
    const playing = this.performanceOf(programme, now);
    if (playing.resumesAt < now + LOOK_AHEAD) {
      const start = Math.max(now, playing.resumesAt);
      const { notes, seconds } = compose(music, playing.theme, playing.seed, playing.verse++);
      playing.waiting.push(...notes.map((note) => ({ ...note, at: start + note.at })));
      playing.resumesAt = start + seconds;
    }
    const due = playing.waiting.splice(
      0,
      playing.waiting.findLastIndex(({ at }) => at < now + LOOK_AHEAD) + 1,
    );
    for (const { instrument, at, seconds, pitch, volume } of due.filter((note) => note.at >= now))
      mixer.play(music.instruments[instrument], playing.fader, {
        semitones: pitch,
        volume,
        at,
        until: at + seconds,
      });
  }

  private performanceOf({ theme, seed }: Programme, now: number): Performance {
    const { performance, mixer } = this;
    if (performance?.theme === theme && performance.seed === seed) return performance;
    performance?.fader.gain.setTargetAtTime(0, now, FADE_SECONDS);
    const fader = new GainNode(mixer.context);
    fader.connect(mixer.channels.music);
    this.performance = { theme, seed, fader, verse: 0, waiting: [], resumesAt: now + FADE_SECONDS };
    return this.performance;
  }
}
