import { expect, it } from 'vitest';
import { z } from 'zod';
import { readYaml } from '../../src/core/yaml.ts';
import { loadPack, shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

it('gives the same pack, parsed ahead and loaded part by part, as its texts give when checked whole', () => {
  const texts = Object.fromEntries(Object.entries(shippedFiles).map(([path, file]) => [path, { ...file }]));
  const asJson = (part) =>
    JSON.stringify(part, (_, value) => (value instanceof Map || value instanceof Set ? [...value] : value));

  const { edits: _, ...parts } = loadPack(texts);
  for (const [name, part] of Object.entries(parts))
    expect(asJson(shippedPack()[name]) === asJson(part), name).toBe(true);
});

it('names the line of a fault in a file that was parsed ahead', () => {
  const file = shippedFiles['world/evolution.yaml'];
  const line = file.text.split('\n').indexOf('format: 1') + 1;

  expect(() => readYaml(file, z.object({ format: z.literal(2) }))).toThrow(`${file.name}:${line}:1:`);
});
