import { z } from 'zod';
import { checkKnown } from '../core/diagnostics.ts';
import { readYaml } from '../core/yaml.ts';
import { shareSchema } from '../player/model.ts';
import type { Land } from '../world/land.ts';
import type { PackFiles } from './files.ts';
import { rgbSchema } from './scenery.ts';

const amountSchema = shareSchema.default(0);

const skySchema = z.strictObject({
  rain: amountSchema,
  snow: amountSchema,
  sand: amountSchema,
  mist: amountSchema,
  /** How much of the land lies under the shadows of clouds. */
  cloud: amountSchema,
  wind: amountSchema,
  lightning: amountSchema,
  /** Multiplies the daylight. */
  light: rgbSchema.default(0xffffff),
});

const oddsSchema = z
  .record(z.string(), z.number().min(0))
  .refine((odds) => Object.values(odds).some((weight) => weight > 0), 'Give some kind odds above 0.');

const weatherSchema = z.strictObject({
  format: z.literal(1),
  /** How long a spell of one kind lasts. */
  hours: z.number().min(1).max(240),
  /** From fair to foul. */
  kinds: z.record(z.string(), skySchema),
  /** The odds of each kind in an environment that has no climate of its own. */
  usual: oddsSchema,
  climates: z.record(z.string(), oddsSchema),
});

export type Sky = z.infer<typeof skySchema>;
export type Climates = z.infer<typeof weatherSchema>;

export function loadWeather(files: PackFiles, { designer }: Land): Climates {
  const { data, fail } = readYaml(files['world/weather.yaml'], weatherSchema);
  const checkNames = (path: string[], what: string, given: object, known: object): void => {
    for (const name of Object.keys(given)) checkKnown(fail, [...path, name], what, name, Object.keys(known));
  };
  checkNames(['usual'], 'kind of weather', data.usual, data.kinds);
  checkNames(['climates'], 'environment', data.climates, designer.environments);
  for (const [name, odds] of Object.entries(data.climates))
    checkNames(['climates', name], 'kind of weather', odds, data.kinds);
  return data;
}
