import { readYaml } from '../core/yaml.ts';
import { designerSchema } from '../world/designer.ts';
import type { Land } from '../world/land.ts';
import { propsSchema } from '../world/props.ts';
import type { PackFiles } from './files.ts';

export function loadLand(files: PackFiles, _creatures?: readonly string[]): Land {
  return {
    designer: readYaml(files['world/designer.yaml'], designerSchema).data,
    props: new Map(Object.entries(readYaml(files['world/props.yaml'], propsSchema).data)),
  };
}
