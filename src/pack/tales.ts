import { z } from 'zod';
import { suggest } from '../core/diagnostics.ts';
import { readYaml, type YamlFile } from '../core/yaml.ts';
import type { TaleBook } from '../director/tale/book.ts';
import type { Lore } from '../story/lore.ts';
import { templateSchema } from '../story/wording.ts';
import { filesIn, type PackFiles } from './files.ts';
import { loadCast } from './tales/cast.ts';
import {
  obstacleSchema,
  outlineSchema,
  supplySchema,
  toObstacle,
  toOutline,
  toSupply,
} from './tales/devices.ts';
import { Scope } from './tales/scope.ts';
import { loadSequels } from './tales/sequels.ts';

const phrasesSchema = z.array(templateSchema).min(1);

const stockSchema = z.strictObject({
  format: z.literal(1),
  ways: z.array(z.string()).min(1),
  unwilled: z.array(z.string()),
  scenes: z.record(z.string(), z.string()),
  phrases: z.record(z.enum(['asides', 'replies', 'arrivals', 'returns', 'cutaways']), phrasesSchema),
});

const complicationsSchema = z.strictObject({
  format: z.literal(1),
  obstacles: z.record(z.string(), obstacleSchema),
  supplies: z.record(z.string(), supplySchema),
});

/** Loads the outlines, complications, scenes and cast that tales are written from. */
export function loadTales(files: PackFiles, lore: Lore): TaleBook {
  const cast = loadCast(filesIn(files, 'tales/cast'), lore);
  const scopeIn = (file: YamlFile<unknown>): Scope => new Scope(file, lore.domain, cast.entries);

  const stock = readYaml(files['tales/scenes.yaml'], stockSchema);
  const verbs = [...lore.domain.actions.keys()];
  for (const list of ['ways', 'unwilled'] as const) {
    for (const [index, verb] of stock.data[list].entries())
      if (!verbs.includes(verb))
        stock.fail([list, index], `"${verb}" is not a verb. ${suggest(verb, verbs)}`);
  }
  const { ways, unwilled, phrases, scenes } = stock.data;
  const complications = readYaml(files['tales/complications.yaml'], complicationsSchema);
  const { obstacles, supplies } = complications.data;
  return {
    ...cast,
    sequels: loadSequels(files['tales/sequels.yaml'], cast.entries),
    ways,
    unwilled,
    phrases,
    scenes: scopeIn(stock).scenes(['scenes'], scenes),
    obstacles: Object.entries(obstacles).map(([name, each]) =>
      toObstacle(scopeIn(complications), name, each),
    ),
    supplies: Object.entries(supplies).map(([name, each]) => toSupply(scopeIn(complications), name, each)),
    outlines: filesIn(files, 'tales/outlines').map((source) => {
      const file = readYaml(source, outlineSchema);
      return toOutline(scopeIn(file), source.name, file.data);
    }),
  };
}
