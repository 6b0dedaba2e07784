import { z } from 'zod';
import { checkKnown } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import { shareSchema } from '../player/model.ts';
import type { PackFiles } from './files.ts';

const hertzSchema = z.number().min(20).max(10_000);
const secondsSchema = z.number().min(0).max(4);

const toneSchema = z.strictObject({
  wave: z.enum(['sine', 'triangle', 'square', 'saw', 'noise', 'string']),
  /** For noise, how bright it is. */
  pitch: hertzSchema,
  /** The pitch that it slides to. */
  to: hertzSchema.optional(),
  at: secondsSchema.default(0),
  attack: secondsSchema.default(0.003),
  seconds: secondsSchema.min(0.01),
  vibrato: shareSchema.default(0),
  volume: shareSchema,
});

const soundsByName = z.record(z.string(), z.array(toneSchema).min(1).max(12));

const effectsSchema = z.strictObject({
  format: z.literal(1),
  sounds: soundsByName.refine(({ step, click }) => step && click, 'Give the sounds "step" and "click".'),
  cues: z.array(
    z.strictObject({ when: z.record(z.string(), z.union([z.string(), z.boolean()])), play: z.string() }),
  ),
});

const figureSchema = z.string().regex(/^[1-4.]{4,12}$/, 'Write 4 to 12 marks, each a dot or 1 to 4.');

const themeSchema = z.strictObject({
  mode: z.string(),
  /** Beats a minute. */
  tempo: z.number().min(40).max(200),
  lead: z.string(),
  /** How much of the melody is short notes. */
  busy: shareSchema,
  /** Phrases of four bars, as degrees of the scale. */
  chords: z.array(z.array(z.int().min(1).max(7)).length(4)).min(1),
  /** Its length is the bar's. */
  bass: figureSchema,
  figures: z.record(z.string(), figureSchema),
  drums: z.record(z.string(), z.string().regex(/^[x.]{4,12}$/)).default({}),
  pad: z.string().optional(),
});

const musicSchema = z.strictObject({
  format: z.literal(1),
  instruments: soundsByName.refine(({ bass }) => bass, 'Give the instrument "bass".'),
  modes: z.record(z.string(), z.array(z.int().min(0).max(11)).length(7)),
  themes: z
    .record(z.string(), themeSchema)
    .refine(
      ({ title, meadow, danger, boss }) => title && meadow && danger && boss,
      'Give the themes "title", "meadow", "danger" and "boss".',
    ),
});

export type Tone = z.infer<typeof toneSchema>;
export type Theme = z.infer<typeof themeSchema>;
export type Music = z.infer<typeof musicSchema>;
export type Soundtrack = Music & z.infer<typeof effectsSchema>;

function checkName(
  { fail }: YamlFile<unknown>,
  path: PropertyKey[],
  sort: string,
  name: string,
  known: object,
): void {
  checkKnown(fail, path, sort, name, Object.keys(known));
}

export function loadSoundtrack(files: PackFiles): Soundtrack {
  const effects = readYaml(files['art/sounds.yaml'], effectsSchema);
  for (const [index, { play }] of effects.data.cues.entries())
    checkName(effects, ['cues', index, 'play'], 'sound', play, effects.data.sounds);

  const music = readYaml(files['art/music.yaml'], musicSchema);
  const { instruments, modes, themes } = music.data;
  for (const [name, { mode, lead, pad, bass, figures, drums }] of Object.entries(themes)) {
    const path = ['themes', name];
    const patterns = { ...figures, ...drums };
    checkName(music, [...path, 'mode'], 'mode', mode, modes);
    for (const instrument of [lead, pad ?? lead, ...Object.keys(patterns)])
      checkName(music, path, 'instrument', instrument, instruments);
    if (Object.values(patterns).some(({ length }) => length !== bass.length))
      music.fail(path, `Give every pattern ${bass.length} marks, as the bass has.`);
  }
  return { ...effects.data, ...music.data };
}
