import { expect, test } from 'vitest';
import { paintFigure } from '../../src/art/figures/index.ts';
import { trimmed } from '../../src/art/figures/reshape.ts';
import { loadFigures } from '../../src/pack/figures.ts';
import { LETTERS } from '../../src/pack/letters.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

const LOOK = { colour: 'red', accent: 'blue', skin: 'tan', hair: 'gold' };
const NO_BEASTS = {
  name: 'beasts.yaml',
  text: '{ format: 1, beasts: {}, moods: { calm: {}, glad: {}, angry: {}, sad: {}, afraid: {}, talking: {} } }',
};

function withBody({ id = 'moth', head = '{ x: 0, y: 0, size: 12 }', frames = ['Cc|', 'cC|'] }) {
  const text = [
    'format: 1',
    'bodies:',
    `  ${id}:`,
    `    head: ${head}`,
    '    frames:',
    ...frames.map((frame) => `      - ${frame}`),
  ].join('\n');
  return loadFigures({
    ...shippedFiles,
    'art/beasts.yaml': NO_BEASTS,
    'art/bodies.yaml': { name: 'bodies.yaml', text },
  });
}

test('a row that ends in a bar is mirrored', () => {
  expect(withBody({}).bodies.get('moth').frames).toEqual([['CccC'], ['cCCc']]);
});

test('a new body is painted, and every letter has a colour', () => {
  const figures = withBody({ frames: [LETTERS.join(''), 'c'] });
  const moth = trimmed(paintFigure(figures, { ...LOOK, body: 'moth' }, 'right', 'standing', 0));
  expect([moth.width, moth.height]).toEqual([LETTERS.length + 2, 3]);
  for (let x = 1; x <= LETTERS.length; x++) expect(moth.get(x, 0), LETTERS[x - 1]).not.toBe(0);
});

test.each([
  [{ frames: ['cc', 'cc c?'] }, /bodies.yaml:7:.*Row 2 has "\?"/],
  [{ frames: ['cc'] }, /bodies.yaml:5:.*at least two frames/],
  [{ frames: ['cc', 'c'.repeat(97)] }, /bodies.yaml:7:.*too large/],
  [{ head: '{ x: 30, y: 0, size: 12 }' }, /bodies.yaml:4:.*Move it over the head/],
  [{ id: 'human' }, /bodies.yaml:3:.*another name/],
])('%j is refused at its line', (body, message) => {
  expect(() => withBody(body)).toThrow(message);
});
