import { expect, it } from 'vitest';
import { shortened } from '../../src/core/text.ts';
import { titleCase } from '../../src/story/title-case.ts';

it('shortens a text by whole characters', () => {
  expect(['🐉🐉🐉', '🐉🐉🐉🐉'].map((text) => shortened(text, 3))).toEqual(['🐉🐉🐉', '🐉🐉…']);
});

it('gives a title one capital a word, whatever its letters', () => {
  expect(titleCase("the abbé's box of éclairs")).toBe("The Abbé's Box of Éclairs");
});
