import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { readYaml, type SourceFile } from '../core/yaml.ts';
import { MIDDLE, modelFrom, type PlayerModel, PREFERENCES, type Trait } from '../player/model.ts';
import type { Questionnaire } from '../player/questionnaire.ts';
import { PLAY_STYLES } from '../story/styles.ts';
import type { PackFiles } from './files.ts';

export const DEFAULT_PRESET = 'balanced';

export interface Preset {
  /** What `--player` calls it. */
  name: string;
  title: string;
  blurb: string;
  model: PlayerModel;
}

export interface PlayerContent {
  questionnaire: Questionnaire;
  presets: Preset[];
}

type SomeValues = Partial<Record<Trait, number>>;

/** A strict object that answers a mistyped key with the right one. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `There is no such key. ${suggest(issue.keys[0], known)}`
        : `Write "key: value" lines here. The keys are ${known.join(', ')}.`,
  });
}

function someValues(traits: readonly Trait[], least: number): z.ZodType<SomeValues> {
  const advice = `Write a number from ${least} to 1.`;
  const value = z.number(`${advice} Use no quotes.`).min(least, advice).max(1, advice).optional();
  return fields(Object.fromEntries(traits.map((trait) => [trait, value])));
}

const text = z.string().trim().min(1, 'Write something here.');

const modelFields = {
  preferences: someValues(PREFERENCES, 0).nullish(),
  styles: someValues(PLAY_STYLES, 0).nullish(),
};

export const playerSchema = fields({ format: z.literal(1).optional(), ...modelFields });

const presetsSchema = fields({
  format: z.literal(1),
  presets: z.record(z.string(), fields({ title: text, blurb: text, ...modelFields })),
});

const answerSchema = fields({
  say: text,
  reply: text,
  leans: someValues([...PREFERENCES, ...PLAY_STYLES], -1),
});

const questionSchema = fields({
  ask: text,
  weight: z.number().positive().default(1),
  answers: z.array(answerSchema).min(2, 'Give at least two answers.'),
});

const questionnaireSchema = fields({
  format: z.literal(1),
  greeting: text,
  questions: z.array(questionSchema).min(1, 'Ask at least one question.'),
});

export function completeModel({ preferences, styles }: z.infer<typeof playerSchema>): PlayerModel {
  const written = { ...preferences, ...styles };
  return modelFrom((trait) => written[trait] ?? MIDDLE);
}

function readPresets(source: SourceFile): Preset[] {
  const { data, fail } = readYaml(source, presetsSchema);
  if (!Object.hasOwn(data.presets, DEFAULT_PRESET)) {
    fail(['presets'], `Add a preset called "${DEFAULT_PRESET}". It is used when none is chosen.`);
  }
  return Object.entries(data.presets).map(([name, { title, blurb, ...values }]) => ({
    name,
    title,
    blurb,
    model: completeModel(values),
  }));
}

export function loadPlayerContent(files: PackFiles): PlayerContent {
  const { greeting, questions } = readYaml(files['player/questionnaire.yaml'], questionnaireSchema).data;
  return { questionnaire: { greeting, questions }, presets: readPresets(files['player/presets.yaml']) };
}

export function presetModel(content: PlayerContent, name: string): PlayerModel | undefined {
  return content.presets.find((preset) => preset.name === name)?.model;
}

/** Reads a player's own file, in YAML or JSON. Any value that it leaves out is 0.5. */
export function readPlayerModel(source: SourceFile): PlayerModel {
  return completeModel(readYaml(source, playerSchema).data);
}
