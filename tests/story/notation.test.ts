import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/diagnostics.ts';
import { readStory } from '../../src/story/read.ts';
import { randomStory } from './random-story.ts';
import { eventsOf, lore, perform, read, refusal } from './reading.ts';

const FIXTURES = new URL('../fixtures/stories/', import.meta.url);
const fixture = (path: string) => readFileSync(new URL(path, FIXTURES), 'utf8');
const filesIn = (folder: string) => readdirSync(new URL(folder, FIXTURES));

const TALK = 'talk(Wren, Tam, village)';

describe('ordinary spellings', () => {
  test.each(filesIn('forms'))('%s is the four-line story', (file) => {
    const story = read(fixture(`forms/${file}`));
    expect(eventsOf(story)).toEqual(eventsOf(read(fixture('witchs-jewel.story'))));
    expect(story.warnings).toEqual([]);
  });

  const EVENT = 'gain-trust(Wren, Old Maud, ring, village)';
  const marks = [
    '1.',
    '1)',
    '(1)',
    '[1]',
    '1',
    '1:',
    '1 -',
    '1.2',
    '１．',
    '①',
    'a)',
    'iv.',
    'Step 1:',
    'Event 12 –',
  ];
  const bullets = ['-', '*', '•', '–', '>', '- [x]', '\t\t', '- 1.'];
  test.each([
    ...[...marks, ...bullets].map((mark) => `${mark} ${EVENT}`),
    ...['.', ';', ',', '!', '。', ' # a (note)', '// note: yes', '. #1'].map((end) => EVENT + end),
    ...[';', ' | ', '\t', ',\t', '，', '、', ',\u00a0'].map((separator) => EVENT.replaceAll(', ', separator)),
    ...['`', '"', '**'].map((mark) => mark + EVENT + mark),
    ...['Gain Trust ', 'gain_trust', 'GAIN-TRUST', 'gain–trust', 'gainTrust'].map((verb) =>
      EVENT.replace('gain-trust', verb),
    ),
    `1.${EVENT}`,
    'gain-trust("Wren", \'Old Maud\', “ring”, ‘village’)',
    'gain-trust[Wren, Old Maud, ring, village]',
    'gain-trust（Wren，Old\u3000Maud，ring，village）',
    '\ufeffgain\u2011trust(Wr\u200ben, Old\u00a0Maud, a ring, The Village,)\u200d',
    `# Act one\n\`\`\`text\n${EVENT}\n\`\`\`\n---\n<!-- done -->`,
  ])('%j', (text) => {
    const story = read(text);
    expect(eventsOf(story)).toEqual(['gain-trust wren old-maud ring village']);
    expect(story.cast.map(({ name }) => name)).toEqual(['Wren', 'Old Maud']);
  });

  test.each(['\n', '\r\n', '\r'])('lines that end in %j are counted alike', (end) => {
    expect(read([TALK, '', TALK].join(end)).plan.steps.map(({ line }) => line)).toEqual([1, 3]);
  });

  test.each([
    ["O'Brien", 'obrien'],
    ['Guard #2', 'guard-2'],
    ['Агент 007', 'агент-007'],
    ['桃太郎', '桃太郎'],
    ['अर्जुन', 'अर्जुन'],
    ['علی\u200cرضا', 'علیرضا'],
    ['An Li', 'an-li'],
    ['🐉', '🐉'],
    ['constructor', 'constructor'],
    ['<b>Tam</b>', 'b-tam-b'],
  ])('the name %s is kept as typed', (name, id) => {
    expect(read(`talk(${name}, Wren, village)`).cast[0]).toMatchObject({ id, name });
  });

  test('quotes protect separators and brackets', () => {
    const { cast, places } = read(`talk("Tam, the Elder", “Wren (young)”, 'Maud's cottage')`);
    expect([...cast, ...places].map(({ name }) => name)).toEqual([
      'Tam, the Elder',
      'Wren (young)',
      "Maud's cottage",
    ]);
  });

  test('articles, case, apostrophes and composed accents make no second character', () => {
    const story = read("talk(the witch, Zoë O'Hara, cave)", 'talk(WITCH, Zoe\u0308 O’Hara, cave)');
    expect(story.cast.map(({ name }) => name)).toEqual(['the witch', "Zoë O'Hara"]);
  });
});

describe('a title', () => {
  test.each([
    "The Witch's Jewel",
    'Kill the Witch',
    'Tall Tales',
    'The Lion, the Witch, and the Wardrobe',
    'Chapter 1: The Jewel',
    'The Salt Crown (second draft)',
    '3 Wishes',
    '1984',
    '桃太郎',
  ])('can be the first line: %s', (title) => {
    expect(read(title, TALK).title).toBe(title);
  });

  test.each([
    'kill paladin, witch, graveyard',
    'kill paladin witch graveyard',
    'Kill Paladin Witch Graveyard',
    'kill(paladin, witch, graveyard',
    'kill paladin, witch, graveyard)',
    'kill{paladin, witch, graveyard}',
    'kill: paladin, witch, graveyard',
    '1. defend Wren, village',
    'Defend (Wren)',
    'Defend Village',
    'Defend the village',
    'dance paladin, witch, graveyard',
    'tilte: The Jewel',
    'hero Wren',
  ])('is not made of a broken first line: %s', (line) => {
    expect(refusal(line, TALK)).toMatch(/^1:\d+: /);
  });

  test('can be set, or comes from the name of the file', () => {
    expect(read('Draft', 'Title: "Tale #1: (Re)born"  # working title', TALK).title).toBe(
      'Tale #1: (Re)born',
    );
    expect(readStory({ name: 'tales/witchs-jewel.story', text: TALK }, lore).title).toBe('Witchs Jewel');
  });
});

describe('settings', () => {
  test('the hero is the first to act, unless named', () => {
    expect(read(TALK).hero).toBe('wren');
    expect(read('hero: TAM.', TALK).hero).toBe('tam');
  });

  test('a mistyped slot in a line is warned of', () => {
    const { warnings } = read(TALK, 'Tam says: Hello, {hero}.', 'Tam says: Goodbye, {hreo}.');
    expect(warnings).toMatchObject([{ line: 3, message: expect.stringContaining('{hero}') }]);
  });

  test('lines belong to the event above them', () => {
    const story = read(
      'talk(hero, Old Maud, village)',
      '  old maud says: "Well (at last), {hero}: # 1 or // 2?"  # gruffly',
      '  hero says: Yes.',
      '  - Narrator: It rains.',
      TALK,
    );
    expect(story.plan.steps.map(({ lines }) => lines)).toEqual([
      [
        { speaker: 'old-maud', text: 'Well (at last), {hero}: # 1 or // 2?' },
        { speaker: 'hero', text: 'Yes.' },
        { speaker: null, text: 'It rains.' },
      ],
      [],
    ]);
  });
});

describe('unknown verbs', () => {
  test('warn, with a near miss', () => {
    const { warnings } = read(TALK, 'kil(Wren, Tam, village)');
    expect(warnings).toMatchObject([{ line: 2, message: expect.stringMatching(/narrated.*mean "kill"/) }]);
  });

  test('take people, unless the story uses a name as something else', () => {
    const story = read('Show Off(Wren, Tam, lute, forest, village)', 'take(Wren, lute, forest)');
    expect(story.plan.steps[0]).toMatchObject({
      verb: 'show-off',
      kinds: ['person', 'person', 'item', 'place', 'place'],
    });
  });
});

describe('faults', () => {
  test.each(filesIn('faulty'))('%s is refused at its line', (file) => {
    expect(refusal(fixture(`faulty/${file}`))).toMatch(new RegExp(`^${/line-(\d+)/.exec(file)?.[1]}:`));
  });

  test.each([
    ['and then they rested', '2:1: This is not an event.'],
    [
      'give(Wren, Tam, village)',
      '2:1: "give" takes 4 names, but has 3. Write give(who, other, item, place).',
    ],
    ['take(Wren, Tam, cave)', '2:12: "Tam" is an item on line 2, but a person on line 1.'],
    ['talk(Wren, , village)', '2:12: A name is missing'],
    ['talk(Wren, ???, village)', '2:12: "???" is not a name.'],
    ['talk(Wren, Tam (old), village)', '2:16: A bracket opens inside another.'],
    [`${TALK}; ${TALK}`, '2:27: The event has ended before this.'],
    ['(Wren, Tam, village)', '2:1: The verb is missing.'],
    ['rest(Wren)', '2:1: An event needs someone to act and a place.'],
    ['hero: Wern', '2:7: "Wern" is in no event. Did you mean "Wren"?'],
    ['hero: village', '"village" is a place on line 1'],
    ['hero: Wren\nhero: Tam', '3:7: Line 2 already gives the hero.'],
    ['title:', '2:1: Nothing follows "title:".'],
    ['Wren: Hello', 'Write "Wren says:" for a spoken line'],
    ['Wren said: Hello', '"Wren said:" is not a key.'],
    ['Maud says: Hello', '2:1: "Maud" is in no event.'],
    ['enviroment of village: cave', 'Did you mean "environment of NAME:"?'],
    ['environment of village: forrest', 'Did you mean "forest"?'],
    ['look of Wren: red robe, hoood', '2:25: "hoood" is not part of a look. Did you mean "hood"?'],
    ['pronouns of Wren: many', 'Use one of: she, he, they, it.'],
    ['any order:', '2:1: This block is never closed.'],
    ['any order:\nany order:\nend', '3:1: The block on line 2 is still open.'],
    [`any order: ${TALK}`, '2:12: A block begins with a line of its own.'],
    ['talk(Wren, "Tam, village)', '2:12: This quotation mark is never closed.'],
    ['narrator: \u001b[1mHush', '2:11: There is an invisible control code'],
    ['end', '2:1: "end" closes an "any order:" block'],
    ['talk(Zo\ufffd, Tam, village)', '2:8: This character is not UTF-8 text.'],
  ])('%j', (line, message) => {
    expect(refusal(TALK, line)).toContain(message);
  });

  test('a story needs an event, and a spoken line needs one above it', () => {
    expect(refusal('# nothing yet')).toContain('1:1: The story has no events.');
    expect(refusal('narrator: Once…', TALK)).toContain('1:1: A spoken line belongs to the event above it');
  });

  test('UTF-16 is named as the cause', () => {
    expect(refusal(Buffer.from(`\ufeff${TALK}`, 'utf16le').toString('utf8'))).toContain('UTF-16');
  });

  test('several are reported at once, up to ten', () => {
    expect(refusal(TALK, 'oops', TALK, 'talk(Wren')).toMatch(/^2:1: .*\n4:5: .*$/);
    expect(refusal(TALK, ...Array(50).fill('oops')).split('\n')).toHaveLength(10);
  });
});

describe('limits', () => {
  const visits = (count: number) => Array.from({ length: count }, (_, index) => `talk(a, b, cave ${index})`);

  test('what is at a limit is read', () => {
    expect(read(...Array(500).fill(TALK)).plan.steps).toHaveLength(500);
    expect(read(...visits(100)).places).toHaveLength(100);
  });

  test.each([
    ['500 events', Array(9000).fill(TALK), 501],
    ['100 places', visits(101), 101],
    ['1 MB', [TALK, `# ${'語'.repeat(340_000)}`], 1],
    ['60 characters', [`talk(${'a'.repeat(61)}, b, cave)`], 1],
    ['1000 characters', [TALK, '('.repeat(900_000)], 2],
  ])('what is past %s is refused', (limit, lines, line) => {
    expect(refusal(...lines)).toMatch(new RegExp(`^${line}:\\d+: .*over the limit of ${limit}`));
  });
});

describe('any text gives a playable story or a located error', () => {
  const expectAnswer = (text: string) => {
    try {
      perform(read(text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      for (const { line, column, message } of error.diagnostics) {
        expect(line).toBeGreaterThan(0);
        expect(line).toBeLessThanOrEqual(text.split(/[\n\r\v\f\u0085\u2028\u2029]/).length);
        expect(column).toBeGreaterThan(0);
        expect(message).not.toMatch(/undefined|\[object/);
      }
    }
  };
  const runs = { seed: 1, numRuns: 1000 };
  const pieces = fc.constantFrom(
    ...[
      '(',
      ')',
      '[',
      ',',
      '\t',
      ':',
      '"',
      "'",
      '#',
      ' ',
      '\n',
      '\n',
      '1.',
      '-',
      'the ',
      'Wren',
      'cave',
      'not ',
    ],
    ...['kill', 'take', 'dead', TALK, 'any order:', 'end', 'hero:', 'goal:', 'look of ', ' says:', ' wants:'],
  );

  test('noise', () => {
    fc.assert(fc.property(fc.string({ unit: 'binary' }), expectAnswer), runs);
  });

  test('pieces of the notation', () => {
    const texts = fc.array(pieces, { maxLength: 12 }).map((parts) => `${TALK}\n${parts.join('')}`);
    fc.assert(fc.property(texts, expectAnswer), runs);
  });

  test('a story with a slip in it', () => {
    const texts = fc.tuple(fc.nat(50), fc.nat(300), fc.nat(3), pieces).map(([seed, at, cut, piece]) => {
      const text = randomStory(seed, 8);
      return text.slice(0, at) + piece + text.slice(at + cut);
    });
    fc.assert(fc.property(texts, expectAnswer), runs);
  });

  test('a story with its events shuffled', () => {
    const eventsIn = (seed: number) => randomStory(seed, 12).match(/^.*\)$/gm) ?? [];
    const texts = fc
      .nat(200)
      .chain((seed) => fc.shuffledSubarray([...eventsIn(seed)]).map((lines) => lines.join('\n')));
    fc.assert(fc.property(texts, expectAnswer), runs);
  });
});
