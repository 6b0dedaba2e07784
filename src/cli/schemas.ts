import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../core/text.ts';
import { jsonSchemas } from '../pack/schemas.ts';
import { usingPath } from './sources.ts';

function writeSchemas({ out }: { out: string }): void {
  const schemas = jsonSchemas();
  usingPath(out, () => {
    mkdirSync(out, { recursive: true });
    for (const [name, schema] of schemas)
      writeFileSync(join(out, name), `${JSON.stringify(schema, null, 2)}\n`);
  });
  console.log(`Wrote ${counted(schemas.size, 'schema')} to ${out}`);
}

export function addSchemas(program: Command): void {
  program
    .command('schemas')
    .description('write a JSON Schema for each kind of YAML file, for an editor to check and complete')
    .option('--out <folder>', 'where to write them', 'schemas')
    .action(writeSchemas);
}
