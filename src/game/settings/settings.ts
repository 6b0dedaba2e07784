import { signal } from '@preact/signals';
import { z } from 'zod';
import { shareSchema } from '../../player/model.ts';

const KEY = 'plotlands-settings';

/** A value that is missing or makes no sense takes its default, and the rest are kept. */
const settingsSchema = z.looseObject({
  format: z.int().catch(1),
  music: shareSchema.catch(0.6),
  effects: shareSchema.catch(0.8),
  voices: shareSchema.catch(0.7),
  speech: z.enum(['blips', 'spoken']).catch('blips'),
  /** Whether a new game begins with the lessons. */
  lessons: z.boolean().catch(true),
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
