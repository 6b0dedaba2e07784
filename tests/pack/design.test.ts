import { readFileSync } from 'node:fs';
import { strToU8, zlibSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { designJson, designYaml, openDesign, packOf, readDesign, storyOf } from '../../src/pack/design.ts';
import { codeIn, designHash, sourceInCode } from '../../src/pack/design-link.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { readSave, writeSave } from '../../src/play/save.ts';
import { gameFor } from '../../src/studio/work/commission.ts';

const QUESTIONNAIRE = 'player/questionnaire.yaml';
const fixture = readFileSync('tests/fixtures/designs/format-1.plotlands.yaml', 'utf8');
const read = (text) => readDesign({ name: 'mine.yaml', text });
const design = read(fixture);
const codeOf = (text) => Buffer.from(zlibSync(strToU8(text))).toString('base64url');

describe('a design pack', () => {
  it('of format 1 opens whole', () => {
    expect(design).toMatchObject({
      title: 'The Ferry Toll',
      seed: 'low tide',
      player: { preferences: { travel: 0.2, exploration: 0.3, combat: 0, treasure: 0.9 } },
      personas: [{ name: 'Homebody', answers: [1, null] }],
      locks: { whole: false, regions: [{ place: 'village', east: true }, { environment: 'forest' }] },
    });
    expect(storyOf(design).plan.steps.map(({ verb }) => verb)).toEqual(['talk', 'take', 'give']);
    expect(packOf(design).player.questionnaire.questions.map(({ weight }) => weight)).toEqual([1, 2]);
  });

  it('is the same as YAML, as JSON, and as Windows saves either', () => {
    const onWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const indented = JSON.stringify(JSON.parse(designJson(design)), null, '\t');
    for (const text of [designYaml(design), designJson(design), onWindows(fixture), onWindows(indented)])
      expect(read(text)).toEqual(design);
  });

  it('may leave its story blank', () => {
    expect(read('format: 1\nstory:\nseed: 1066')).toMatchObject({ story: '', seed: '1066' });
  });

  it('keeps any text as it was typed, faulty or not', () => {
    const random = new Random('texts');
    const pieces = [...'ab #:-|>"\'\\{é王', '\n', '\n\n', '  ', '\t', '\u00a0', '---', '<b>', '😀'];
    for (let trial = 0; trial < 200; trial++) {
      const text = Array.from({ length: random.between(0, 12) }, () => random.pick(pieces)).join('');
      const typed = { ...design, title: text, story: text, files: { [QUESTIONNAIRE]: text } };
      for (const written of [designYaml(typed), designJson(typed)])
        expect(openDesign({ name: 'mine', text: written }), JSON.stringify(text)).toEqual(typed);
    }
  });

  it.each([
    ['format: 2', /mine.yaml:1:.*newer version/],
    ['title: No format', /begins with "format: 1"/],
    ['- a list', /not a design pack/],
    ['format: 1\ntitel: Slip', /mine.yaml:2:.*titel/],
    ['format: 1\nfiles:\n  player/questionaire.yaml: x', /:3:.*no such file.*player\/questionnaire.yaml/],
    ['format: 1\nfiles:\n  ../../index.html: x', /no such file/],
    ['format: 1\nstory: |\n  talk(Ada, Bram, village)\n  talk(Ada', /mine.yaml:4:\d+: story: /],
    ['format: 1\nstory: "talk(Ada, Bram, village)\\ntalk(Ada"', /mine.yaml:2:1: story, line 2: /],
    [
      'format: 1\nfiles:\n  world/creatures.more.yaml: |\n\n    creatures:\n      wolf: { helth: 3 }',
      /mine.yaml:6:15: .*no key "helth". Did you mean "health"/,
    ],
    ['format: 1\nfiles:\n  world/creatures.yaml: |\n    creatures: {}', /name it world\/creatures.more.yaml/],
    [fixture.replace('travel: -1', 'travel: -7'), /mine.yaml:\d+:\d+: player\/questionnaire.yaml: .*travel/],
    [fixture.replace('x: 1, y: 0', 'x: 0, y: 0'), /locked twice/],
    [`format: 1\ntitle: ${'#'.repeat(1_100_000)}`, /over the limit of 1 MB/],
  ])('is refused with its cause (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('goes with a save, so that the game is continued by its rules', () => {
    const { pack } = readSave(writeSave(gameFor(design)));
    expect(pack.player.questionnaire.greeting).toBe('The ferry is late. Sit with me.');
  });
});

describe('a link', () => {
  const link = `https://example.org/game/${designHash(design, 'play')}`;

  it('holds the whole design, even at the end of a sentence', () => {
    for (const text of [link, `(${link}).`]) expect(readDesign(sourceInCode(codeIn(text)))).toEqual(design);
    expect(codeIn('https://example.org/#/studio')).toBeUndefined();
  });

  it('that was cut short anywhere says so', () => {
    const code = codeIn(link);
    for (let length = 1; length < code.length; length++)
      expect(() => sourceInCode(code.slice(0, length))).toThrow(/damaged, or was cut short/);
  });

  it('with one character changed is never taken for another design', () => {
    const code = codeIn(link);
    for (let at = 4; at < code.length - 1; at++) {
      const changed = `${code.slice(0, at)}${code[at] === 'A' ? 'B' : 'A'}${code.slice(at + 1)}`;
      let text = designJson(design);
      try {
        text = sourceInCode(changed).text;
      } catch (error) {
        expect(error.message).toMatch(/damaged/);
      }
      expect(text).toBe(designJson(design));
    }
  });

  it('is refused if it unpacks to over 1 MB', () => {
    const code = codeOf(JSON.stringify({ format: 1, story: ' '.repeat(5_000_000) }));
    expect(code.length).toBeLessThan(10_000);
    expect(() => sourceInCode(code)).toThrow(/over the limit of 1 MB/);
  });
});

describe('an edited pack', () => {
  const edited = (path, from, to) => packOf({ files: { [path]: shippedFiles[path].text.replace(from, to) } });

  it('makes again only the parts that an edit touches', () => {
    const before = edited(QUESTIONNAIRE, 'Sit,', 'Stand,');
    const [land, player] = [before.land, before.player];
    const after = edited(QUESTIONNAIRE, 'Sit,', 'Kneel,');
    expect(after.land).toBe(land);
    expect([player, after.player].map(({ questionnaire }) => questionnaire.greeting.split(',')[0])).toEqual([
      'Stand',
      'Kneel',
    ]);
  });

  it('makes again a part that depends on an edited one, and leaves the shipped pack alone', () => {
    const { lore } = shippedPack();
    const pack = edited('world/designer.yaml', /$/, '\n# A note.\n');
    expect(pack.lore).not.toBe(lore);
    expect(shippedPack().lore).toBe(lore);
  });
});
