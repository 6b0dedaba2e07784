import { describe, expect, it } from 'vitest';
import { loadPack, shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

const PATH = 'rules/staging.yaml';

describe('staging', () => {
  it('is given for every verb', () => {
    const { staging, lore } = shippedPack();
    expect(Object.keys(staging.verbs).sort()).toEqual([...lore.domain.actions.keys()].sort());
  });

  it.each([
    ['objective: Speak with {other}', 'objective: Speak with {item}', /needs "item", and the verb has none/],
    ['objective: Speak with {other}', 'objective: Speak with {others}', /The slots are/],
    ['against: raider, count: 2', 'against: raidre, count: 2', /Did you mean "raider"/],
    ['  marry:', '  mary:', /Did you mean "marry"/],
  ])('with %s mistyped as %s is refused at that line', (right, wrong, message) => {
    const { name, text } = shippedFiles[PATH];
    const line = text.slice(0, text.indexOf(right)).split('\n').length;
    const load = () => loadPack({ ...shippedFiles, [PATH]: { name, text: text.replace(right, wrong) } });
    expect(load).toThrow(`${name}:${line}:`);
    expect(load).toThrow(message);
  });
});
