import { z } from 'zod';
import { suggest } from '../../core/diagnostics.ts';
import { readYaml, type SourceFile } from '../../core/yaml.ts';
import { SEQUEL_LINES, type Sequels, STRANGERS, type TaleBook } from '../../director/tale/book.ts';
import { SLOT } from '../../director/tale/figure.ts';

const sorts = z.array(z.string());
const namesakes = z
  .array(z.string().regex(/^[\w ]*\{name\}[\w ]*$/, 'Write plain words round {name}.'))
  .min(1);

const sequelsSchema = z.strictObject({
  format: z.literal(1),
  past: z.strictObject({
    people: z.int().min(2).max(100),
    days: z.int().min(0).max(1000),
    villains: sorts,
    fiends: sorts,
    accomplices: sorts,
    wronged: sorts,
    neighbours: sorts,
  }),
  returns: z.record(z.string(), sorts),
  revisits: z.record(z.string(), z.number().min(0).max(1)),
  lines: z.record(z.enum(SEQUEL_LINES), z.array(z.string()).min(1)),
  namesakes: z.strictObject({ person: namesakes, place: namesakes }),
});

const slotsOf = (line: string): string[] =>
  line === 'grudge' ? ['hero', 'deed'] : ['hero', 'title', ...(line.endsWith('-returns') ? ['who'] : [])];

/** Reads how tales follow from a past or from earlier chapters. */
export function loadSequels(source: SourceFile, entries: TaleBook['entries']): Sequels {
  const file = readYaml(source, sequelsSchema);
  const { past, returns, revisits, lines, namesakes } = file.data;
  const tags = [...entries.keys()];
  const check = (path: (string | number)[], tag: string, known = tags): void => {
    if (!known.includes(tag)) file.fail(path, `There is no sort "${tag}". ${suggest(tag, known)}`);
  };
  for (const part of ['villains', 'fiends', 'accomplices', 'wronged', 'neighbours'] as const)
    for (const [index, sort] of past[part].entries()) check(['past', part, index], sort);
  for (const sort of Object.keys(revisits)) check(['revisits', sort], sort);
  for (const [sort, sources] of Object.entries(returns)) {
    check(['returns', sort], sort);
    for (const [index, tag] of sources.entries())
      check(['returns', sort, index], tag, [...tags, ...STRANGERS]);
  }
  for (const [name, choices] of Object.entries(lines)) {
    for (const [index, line] of choices.entries()) {
      const stray = [...line.matchAll(SLOT)].find(
        ([, slot, form]) => form || !slotsOf(name).includes(slot.toLowerCase()),
      );
      if (stray)
        file.fail(
          ['lines', name, index],
          `${stray[0]} means nothing here. Use one of: ${slotsOf(name).join(', ')}.`,
        );
    }
  }
  return {
    past,
    returns: new Map(Object.entries(returns)),
    revisits: new Map(Object.entries(revisits)),
    lines,
    namesakes,
  };
}
