import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { jsonSchemas, schemaNameFor } from '../../src/pack/schemas.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

const schemas = jsonSchemas();
const ajv = new Ajv({ strict: false, code: { optimize: false } });

function faultsIn(text, name) {
  const validate = ajv.compile(schemas.get(name));
  return validate(parse(text, { merge: true }))
    ? []
    : validate.errors.map(({ instancePath }) => instancePath);
}

describe('the JSON Schemas', () => {
  it('accept every shipped YAML file', () => {
    const paths = Object.keys(shippedFiles).filter((path) => path.endsWith('.yaml'));
    expect(paths.length).toBeGreaterThan(40);
    for (const path of paths)
      expect(faultsIn(shippedFiles[path].text, schemaNameFor(path)), path).toEqual([]);
  });

  it('accept a design pack', () => {
    const text = readFileSync('tests/fixtures/designs/format-1.plotlands.yaml', 'utf8');
    expect(faultsIn(text, 'design-pack.json')).toEqual([]);
  });

  it('point at a faulty value', () => {
    const text = shippedFiles['player/questionnaire.yaml'].text.replace('{ travel: 1 }', '{ travel: 3 }');
    expect(faultsIn(text, 'player-questionnaire.json')).toEqual(['/questions/0/answers/0/leans/travel']);
  });
});
