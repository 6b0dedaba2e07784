import { describe, expect, it } from 'vitest';
import { loadLand } from '../../src/pack/land.ts';
import { loadRoutines } from '../../src/pack/routines.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

const land = loadLand(shippedFiles);

function faultOf(...fields) {
  const text = [
    'format: 1',
    'owners: {}',
    'activities:',
    '  work:',
    ...fields.map((field) => `    ${field}`),
  ];
  try {
    loadRoutines(
      { ...shippedFiles, 'society/routines.yaml': { name: 'day.yaml', text: text.join('\n') } },
      land,
    );
  } catch ({ diagnostics: [{ file, line, message }] }) {
    return `${file}:${line} ${message}`;
  }
}

describe('the routines file', () => {
  it.each([
    ['at: wel', /^day.yaml:6 .*no tag "wel".*well/],
    ['duty: [smyth]', /^day.yaml:6 .*no trade "smyth".*smith/],
    ['poses: [dancing]', /^day.yaml:6 .*kneeling/],
    ['says: ["{item}"]', /^day.yaml:6 .*only the slots/],
    ['chatter: [[Hello., Hello.]]', /^day.yaml:6 .*takes two/],
    ['indoors: true', /^day.yaml:4 .*which tag/],
  ])('refuses %s at its line', (field, fault) => {
    expect(faultOf('hours: [[8, 9]]', field)).toMatch(fault);
  });

  it.each(['[[8, 8]]', '[[8, 25]]', '[]'])('refuses the hours %s', (hours) => {
    expect(faultOf(`hours: ${hours}`)).toMatch(/^day.yaml:5 /);
  });

  it("serves a designer's land that lacks its trades", () => {
    const designer = shippedFiles['world/designer.yaml'];
    const own = { name: 'own.yaml', text: designer.text.replace('trade: weaver', 'trade: potter') };
    const files = { ...shippedFiles, 'world/designer.yaml': own };
    expect(loadRoutines(files, loadLand(files)).activities.spin.duty).toEqual(['weaver']);
  });
});
