import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { failAt, suggest } from '../core/diagnostics.ts';
import type { Pack } from '../pack/pack.ts';
import { DEFAULT_PRESET, presetModel, readPlayerModel } from '../pack/player.ts';
import { type PlayerModel, PREFERENCES, type Preference } from '../player/model.ts';
import { addContentOptions, type Content, type ContentOptions } from './content.ts';
import { readSource } from './sources.ts';

type Settings = Partial<Record<Preference, number>>;

export interface ModelOptions extends ContentOptions {
  player?: string;
  set?: Settings;
}

function addSetting(text: string, earlier: Settings = {}): Settings {
  const [key, value = ''] = text.split(/=(.*)/).map((part) => part.trim().toLowerCase());
  const preference = PREFERENCES.find((known) => known === key);
  if (!preference)
    throw new InvalidArgumentError(`There is no such preference. ${suggest(key, PREFERENCES)}`);
  const share = value === '' ? Number.NaN : Number(value);
  if (!(share >= 0 && share <= 1))
    throw new InvalidArgumentError(`Give a number from 0 to 1, as in ${key}=0.8.`);
  return { ...earlier, [preference]: share };
}

export function addModelOptions(command: Command): Command {
  return addContentOptions(command)
    .option(
      '--player <preset|file>',
      `a preset, or a player model in YAML or JSON (default: the pack's, or ${DEFAULT_PRESET})`,
    )
    .option('--set <key=value>', `set ${PREFERENCES.join(', ')} from 0 to 1 (repeatable)`, addSetting);
}

function modelCalled(player: string, pack: Pack): PlayerModel {
  const preset = presetModel(pack.player, player);
  if (!preset && !existsSync(player)) {
    const presets = pack.player.presets.map(({ name }) => name);
    failAt(
      { file: player, line: 1, column: 1 },
      `There is no such preset or file. ${suggest(player, presets)}`,
    );
  }
  return preset ?? readPlayerModel(readSource(player));
}

export function playerFor({ player, set }: ModelOptions, { pack, design }: Content): PlayerModel {
  const model = player === undefined && design ? design.player : modelCalled(player ?? DEFAULT_PRESET, pack);
  return { ...model, preferences: { ...model.preferences, ...set } };
}
