import { signal } from '@preact/signals';
import { z } from 'zod';
import { shareSchema } from '../../player/model.ts';

const KEY = 'plotlands-settings';

export const TEXT_SIZES = { least: 1, most: 1.4 };

/** A value that is missing or makes no sense takes its default, and the rest are kept. */
const settingsSchema = z.looseObject({
  format: z.int().catch(1),
  music: shareSchema.catch(0.6),
  effects: shareSchema.catch(0.8),
  voices: shareSchema.catch(0.7),
  speech: z.enum(['blips', 'spoken']).catch('blips'),
  /** Whether a new game begins with the lessons. */
  lessons: z.boolean().catch(true),
  textSize: z.number().min(TEXT_SIZES.least).max(TEXT_SIZES.most).catch(1),
  plainFont: z.boolean().catch(false),
  /** Null follows the system's wish for reduced motion. */
  stillness: z.boolean().nullable().catch(null),
  /** By action, the key that the player chose for it. */
  keys: z.record(z.string(), z.string()).catch({}),
});

export type Settings = z.infer<typeof settingsSchema>;

function stored(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    // Storage is blocked, or holds something else.
    return settingsSchema.parse({});
  }
}

export const settings = signal(stored());

/** False when the latest change will last only for this visit. */
export const areSettingsKept = signal(true);

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
    areSettingsKept.value = true;
  } catch {
    areSettingsKept.value = false;
  }
}
