import { z } from 'zod';
import { schemaOf } from '../core/yaml.ts';
import { designSchema } from './design.ts';
import { OPEN_FOLDERS } from './files.ts';
import { shippedPack } from './pack.ts';
import { playerSchema } from './player.ts';
import { shippedFiles } from './shipped.ts';

/** `player/questionnaire.yaml` has `player-questionnaire`. The files of an open folder that are alike share its name. */
export function schemaNameFor(path: string): string {
  const schema = schemaOf(shippedFiles[path]);
  const folder = OPEN_FOLDERS.find((each) => path.startsWith(`${each}/`));
  const alike = Object.keys(shippedFiles).filter((other) => schemaOf(shippedFiles[other]) === schema);
  return `${(alike.length > 1 && folder ? folder : path).replace('.yaml', '').replaceAll('/', '-')}.json`;
}

/** A JSON Schema for each kind of YAML file, by its file name. They are made from the very checks that the game runs. */
export function jsonSchemas(): Map<string, object> {
  // A file's schema is known once the file has been read.
  Object.values(shippedPack());
  const schemas = new Map<string, z.ZodType>([
    ['design-pack.json', designSchema],
    ['player-model.json', playerSchema],
  ]);
  for (const [path, file] of Object.entries(shippedFiles)) {
    const schema = schemaOf(file);
    if (schema) schemas.set(schemaNameFor(path), schema);
  }
  const options = { io: 'input', target: 'draft-07', unrepresentable: 'any' } as const;
  return new Map([...schemas].map(([name, schema]) => [name, z.toJSONSchema(schema, options)]));
}
