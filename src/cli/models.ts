import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError } from 'commander';
import { failAt, suggest } from '../core/diagnostics.ts';
import { loadPack, type Pack, shippedPack } from '../pack/pack.ts';
import { DEFAULT_PRESET, presetModel, readPlayerModel } from '../pack/player.ts';
import { shippedFiles } from '../pack/shipped.ts';
import { type PlayerModel, PREFERENCES, type Preference } from '../player/model.ts';
import { readSource } from './files.ts';

type Settings = Partial<Record<Preference, number>>;

export interface DesignerOption {
  designer?: string;
}

export interface ModelOptions extends DesignerOption {
  player: string;
  set?: Settings;
}

export const DESIGNER_FLAG = [
  '--designer <file>',
  'a designer model to use in place of the shipped one',
] as const;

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
  return command
    .option('--player <preset|file>', 'a preset, or a player model in YAML or JSON', DEFAULT_PRESET)
    .option(...DESIGNER_FLAG)
    .option('--set <key=value>', `set ${PREFERENCES.join(', ')} from 0 to 1 (repeatable)`, addSetting);
}

export function packFor({ designer }: DesignerOption): Pack {
  if (designer === undefined) return shippedPack();
  return loadPack({ ...shippedFiles, 'world/designer.yaml': readSource(designer) });
}

export function playerFor({ player, set }: ModelOptions, pack: Pack): PlayerModel {
  const preset = presetModel(pack.player, player);
  if (!preset && !existsSync(player)) {
    const presets = pack.player.presets.map(({ name }) => name);
    failAt(
      { file: player, line: 1, column: 1 },
      `There is no such preset or file. ${suggest(player, presets)}`,
    );
  }
  const model = preset ?? readPlayerModel(readSource(player));
  return { ...model, preferences: { ...model.preferences, ...set } };
}
