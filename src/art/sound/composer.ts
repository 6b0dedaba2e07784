import { Random } from '../../core/random.ts';
import type { Music, Theme } from '../../pack/sound.ts';
import { above, inventMotif, NOTES_IN_SCALE, phraseOf } from './melody.ts';

export interface Note {
  instrument: string;
  /** In seconds. */
  at: number;
  seconds: number;
  /** Semitones from the A at 440 Hz. */
  pitch: number;
  volume: number;
}

/** Sixteen bars, with the notes in order. */
export interface Verse {
  seconds: number;
  notes: Note[];
}

const BARS_IN_PHRASE = 4;
/** The degrees above a chord's root that a pattern's 1 to 4 stand for. */
const CHORD = [0, 2, 4, 7];
/** Every third verse the lead rests until the last phrase, so that a long stay does not wear. */
const RESTING_VERSE = 3;
const VOLUMES = { lead: 1, figure: 0.5, bass: 0.7, pad: 0.45, drum: 0.8 };

/** A part's note before it has a key or a tempo. Times are in half beats, and a drum has no degree. */
interface Mark extends Pick<Note, 'instrument' | 'volume'> {
  at: number;
  length: number;
  degree: number | null;
}

/** One bar of everything but the melody. */
function accompany({ bass, figures, drums, pad }: Theme, chord: number): Mark[] {
  // Chords on the upper degrees are played below the key note, so that the parts move by small steps.
  const root = chord > 3 ? chord - NOTES_IN_SCALE : chord;
  const played = (instrument: string, pattern: string, octave: number, volume: number): Mark[] =>
    [...pattern].flatMap((mark, at) => {
      const degree = mark === 'x' ? null : root + CHORD[Number(mark) - 1] + octave * NOTES_IN_SCALE;
      return mark === '.' ? [] : { instrument, at, length: 3, degree, volume };
    });
  const held = pad ? [...played(pad, '2', -1, VOLUMES.pad), ...played(pad, '3', -1, VOLUMES.pad)] : [];
  return [
    ...played('bass', bass, -2, VOLUMES.bass),
    ...held.map((mark) => ({ ...mark, length: bass.length })),
    ...Object.entries(figures).flatMap(([name, pattern]) => played(name, pattern, -1, VOLUMES.figure)),
    ...Object.entries(drums).flatMap(([name, pattern]) => played(name, pattern, 0, VOLUMES.drum)),
  ];
}

/**
 * A verse of a theme's tune for a seed, in the form A A B A. The key and the A phrase stay, so that the player
 * comes to know them, and each verse has a new B.
 */
export function compose({ themes, modes }: Music, name: string, seed: string, verse: number): Verse {
  const theme = themes[name];
  const barLength = theme.bass.length;
  const strainOf = (random: Random): { roots: number[]; motifs: ReturnType<typeof inventMotif>[] } => ({
    roots: random.pick(theme.chords).map((chord) => chord - 1),
    motifs: [inventMotif(barLength, theme.busy, random), inventMotif(barLength, theme.busy, random)],
  });
  const tune = new Random(seed, 'tune', name);
  const key = tune.whole(-4, 3);
  const opening = strainOf(tune);
  const closing = { ...opening, roots: [...opening.roots.slice(0, 2), opening.roots[3], 0] };
  const bridge = strainOf(new Random(seed, 'bridge', name, verse));

  const strains = [opening, closing, bridge, closing];
  const marks = strains.flatMap(({ roots, motifs }, phrase) => {
    const isResting = verse % RESTING_VERSE === RESTING_VERSE - 1 && phrase < strains.length - 1;
    const melody = isResting ? [] : phraseOf(motifs, roots, barLength, motifs === bridge.motifs ? 6 : 2);
    return [
      ...melody.map((note) => ({ ...note, instrument: theme.lead, volume: VOLUMES.lead })),
      ...roots.flatMap((root, bar) =>
        accompany(theme, root).map((mark) => ({ ...mark, at: mark.at + bar * barLength })),
      ),
    ].map((mark) => ({ ...mark, at: mark.at + phrase * BARS_IN_PHRASE * barLength }));
  });

  const halfBeat = 30 / theme.tempo;
  const pitchOf = (degree: number): number =>
    key + 12 * Math.floor(degree / NOTES_IN_SCALE) + modes[theme.mode][above(degree, 0)];
  const notes = marks.map(({ instrument, at, length, degree, volume }) => ({
    instrument,
    at: at * halfBeat,
    seconds: length * halfBeat,
    pitch: degree === null ? 0 : pitchOf(degree),
    volume,
  }));
  return {
    seconds: strains.length * BARS_IN_PHRASE * barLength * halfBeat,
    notes: notes.sort((one, other) => one.at - other.at),
  };
}
