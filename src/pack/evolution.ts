import { readYaml } from '../core/yaml.ts';
import { type EvolutionSettings, evolutionSchema } from '../world/evolution/settings.ts';
import type { PackFiles } from './files.ts';

export function loadEvolution(files: PackFiles): EvolutionSettings {
  return readYaml(files['world/evolution.yaml'], evolutionSchema).data;
}
