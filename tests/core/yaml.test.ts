import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { readYaml } from '../../src/core/yaml.ts';

const schema = z.strictObject({ name: z.string(), sizes: z.array(z.number().max(9)) });
const read = (text) => readYaml({ name: 'pond.yaml', text }, schema);

describe('reading YAML', () => {
  it.each([
    ['plain', 'name: mere\nsizes: [1, 2]\n'],
    ['Windows', '\uFEFFname: mere\r\nsizes:\r\n  - 1\r\n  - 2\r\n'],
    ['classic Mac', 'name: mere\rsizes: [1, 2]\r'],
    ['pasted', 'name:\u00a0mere\nsizes:\n\u00a0\u00a0- 1\n\u00a0\u00a0- 2\n'],
    ['JSON', '{\n\t"name": "mere",\n\t"sizes": [1, 2]\n}'],
  ])('takes a %s file', (_form, text) => {
    expect(read(text).data).toEqual({ name: 'mere', sizes: [1, 2] });
  });

  it.each([
    ['name: mere\nsizes:\n  - 1\n  - 12\n', /^pond.yaml:4:5: sizes.1: Too big/],
    ['name: mere\nsizes: []\ndepth: 3\n', /^pond.yaml:3:1: depth: /],
    ['name:\nsizes: []\n', /^pond.yaml:1:1: name: This is empty/],
    ['sizes: []\n', /^pond.yaml:1:1: name: This is missing/],
    ['name: mere\nname: tarn\n', /^pond.yaml:2:1: Map keys must be unique/],
    ['```yaml\nname: mere\n```\n', /^pond.yaml:1:1: This line is not "key: value"/],
    ['name: mere\nsizes:\n\t- 1\n', /^pond.yaml:3:1: This line is indented with a tab/],
    ['name: *pool\n', /^pond.yaml:1:\d+: Unresolved alias/],
    [`name: ${'x'.repeat(1_000_000)}`, /over the limit of 1 MB/],
  ])('refuses fault %# at its line', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('locates a fault found later', () => {
    const file = read('name: mere\nsizes: [1, 2]\n');
    expect(() => file.fail(['sizes', 1], 'No such size.')).toThrow('pond.yaml:2:12: sizes.1: No such size.');
  });
});
