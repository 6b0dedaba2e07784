import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { loadTalk } from '../../src/pack/talk.ts';
import { pluralOf, withArticle } from '../../src/story/english.ts';
import { utter } from '../../src/story/grammar.ts';
import { PRONOUNS } from '../../src/story/look.ts';
import { word } from '../../src/story/wording.ts';

const pack = shippedPack();
const NEEDED = `troubled greeting topic passing mutter on-the-road exchange rumour-told rumour-heard own-news
  own-news-heard pleased irked fondly-recalled sourly-recalled chest-tip want-tip gift`.split(/\s+/);

function grammarOf(text, others = {}) {
  const base = `format: 1\nrules:\n${NEEDED.map((name) => `  ${name}: { any: [Hm.] }`).join('\n')}`;
  const files = {
    'talk/base.yaml': { name: 'base.yaml', text: base },
    'talk/mine.yaml': { name: 'mine.yaml', text: `format: 1\n${text}` },
    ...others,
  };
  return loadTalk(files, pack.society).grammar;
}

const said = (grammar, lines, { traits = [], subjects = {}, heard = [], seed = '1' } = {}) =>
  utter(grammar, lines, { traits: new Set(traits), subjects, heard, random: new Random(seed) });

describe('the grammar', () => {
  const grammar = grammarOf(`
rules:
  hello:
    rover not-night: ["(glad) <Oath>, a [red|[pale|dark] blue] coat!"]
    watcher|stickler trade=smith|cook: ["Seen {rival}?"]
  oath: { any: [my boots] }
  count: { any: [One., Two., Three.] }
switches:
  plight: { captive: [Help.], any: [Fine.] }`);

  it('nests rules and alternatives, and sets the mood', () => {
    const all = Array.from({ length: 30 }, (_, seed) =>
      said(grammar, ['<hello>'], { traits: ['rover'], seed }),
    );
    expect(new Set(all.map(({ text, mood }) => `${mood}: ${text}`))).toEqual(
      new Set(['red', 'pale blue', 'dark blue'].map((colour) => `glad: My boots, a ${colour} coat!`)),
    );
  });

  it('says only what fits the speaker and can be filled', () => {
    const subjects = { rival: { phrase: 'Odo' } };
    expect(said(grammar, ['<hello>'], { traits: ['rover', 'night'] })).toBeUndefined();
    expect(said(grammar, ['<hello>'], { traits: ['watcher', 'trade=cook'] })).toBeUndefined();
    expect(said(grammar, ['<hello>'], { traits: ['watcher', 'trade=cook'], subjects }).text).toBe(
      'Seen Odo?',
    );
  });

  it('keeps a switch to its first fitting group, even when that has been heard', () => {
    const { marks } = said(grammar, ['<plight>'], { traits: ['captive'] });
    expect(said(grammar, ['<plight>'], { traits: ['captive'], heard: marks })).toMatchObject({
      text: 'Help.',
      isFresh: false,
    });
  });

  it('says every line before any again, and then the one heard longest ago', () => {
    const heard = [];
    const texts = [1, 2, 3, 4].map((seed) => {
      const { text, marks } = said(grammar, ['<count>'], { heard, seed });
      heard.push(...marks);
      return text;
    });
    expect(texts.slice(0, 3).sort()).toEqual(['One.', 'Three.', 'Two.']);
    expect(texts[3]).toBe(texts[0]);
  });

  it('takes nothing in a name for grammar', () => {
    const subjects = { hero: { phrase: '<oath> [a|b]' } };
    expect(said(grammar, ['I saw {hero} go.'], { subjects }).text).toBe('I saw <oath> [a|b] go.');
  });

  it.each([
    ['a: { any: ["<greting>"] }', /^mine.yaml:3:\d+: There is no rule "greting". Did you mean "greeting"/],
    ['a: { any: ["<b>"] }\n  b: { any: ["So <a>"] }', /^mine.yaml:3:.*calls on itself: a, b, a/],
    ['a: { any: ["{villain}"] }', /^mine.yaml:3:.*The slots are/],
    ['a: { any: ["Oh {hero"] }', /^mine.yaml:3:.*brace/],
    ['a: { any: ["Oh [a|b"] }', /^mine.yaml:3:.*astray/],
    ['a: { any: ["(gald) Oh"] }', /^mine.yaml:3:.*Did you mean "glad"/],
    ['a: { rovver: [Oh] }', /^mine.yaml:3:.*Did you mean "rover"/],
    ['a: { job=smith: [Oh] }', /^mine.yaml:3:.*no kind of trait/],
  ])('refuses %s', (rule, message) => {
    expect(() => grammarOf(`rules:\n  ${rule}`)).toThrow(message);
  });

  it('refuses an unknown rule in any other file', () => {
    const others = { 'rules/x.yaml': { name: 'x.yaml', text: 'a: 1\nlines: ["<nonesuch>"]' } };
    expect(() => grammarOf('', others)).toThrow(/^x.yaml:2:10: There is no rule "nonesuch"/);
  });
});

describe('English', () => {
  it('has articles by sound', () => {
    const phrases = [
      'an elder',
      'a baker',
      'an heir',
      'a unicorn',
      'an urn',
      'a ewe',
      'an onion',
      'a hermit',
    ];
    expect(phrases.map((phrase) => withArticle(phrase.split(' ')[1]))).toEqual(phrases);
  });

  it('has plurals', () => {
    const nouns = ['smith', 'night watch', 'antiquary', 'wolf', 'key', 'pot of honey', 'woodman', 'goose'];
    expect(nouns.map(pluralOf).join(', ')).toBe(
      'smiths, night watches, antiquaries, wolves, keys, pots of honey, woodmen, geese',
    );
  });

  it.each([
    ['she', 'She is beside herself.'],
    ['they', 'They are beside themself.'],
  ])('has verbs that agree with %s', (pronouns, text) => {
    expect(word('{Who.they} {who.is/are} beside {who.themself}.', { who: { phrase: 'Fen', pronouns } })).toBe(
      text,
    );
  });
});

describe('the shipped lines', () => {
  const { grammar } = pack.talk;
  const PIECES = ['you', 'oath', 'hail'];
  const WRONG = [
    /[{}<>[\]|#]|\(\w+\)|undefined| {2}/,
    /\b[Aa] [aeio]|\b[Aa]n [^aeiouh]/,
    /\b[Tt]hey (is|was|has|does|wants|says|asks|makes|hears)\b/,
    /\b([Hh]e|[Ss]he) (are|have|do|want|say|ask|make|hear)\b/,
    /\b[Tt]he the\b|^[a-z]|[^.!?’]$/,
  ];

  it('are whole sentences of good English, whoever and whatever they speak of', () => {
    const random = new Random('lines');
    const person = () => ({ phrase: random.pick(['Odo', 'the old witch']), pronouns: random.pick(PRONOUNS) });
    const plain = {
      deed: 'you took the urn',
      told: 'Peace.',
      fact: 'the wasps',
      there: 'in Elm',
      way: 'east',
    };
    const texts = [...grammar]
      .filter(([name]) => !PIECES.includes(name))
      .flatMap(([, { groups }]) => groups)
      .flatMap(({ when, lines }) => [...lines, ...lines].map((line) => ({ when, line })))
      .map(({ when, line }, seed) => {
        const subjects = Object.fromEntries([
          ...['who', 'other', 'hero', 'friend', 'rival', 'kin', 'foe'].map((slot) => [slot, person()]),
          ...Object.entries(plain).map(([slot, phrase]) => [slot, { phrase }]),
          ...['here', 'home'].map((slot) => [slot, { phrase: 'the Fens' }]),
          ['trade', { phrase: random.pick(['innkeeper', 'smith']) }],
        ]);
        const asked = when.filter(({ holds }) => holds).map(({ traits }) => random.pick(traits));
        const traits = [
          ...asked,
          'first',
          'local',
          'day',
          'early',
          'hero-hurt',
          'in=coast',
          'wants=love',
          'rover',
        ];
        return said(grammar, [line], { traits, subjects, seed }).text;
      });
    expect(texts.length).toBeGreaterThan(1500);
    expect(texts.filter((text) => WRONG.some((wrong) => wrong.test(text)))).toEqual([]);
  });

  it('never follow a pronoun with a verb that would not suit "they"', () => {
    const spoken = Object.values(shippedFiles).filter(({ name }) =>
      /^assets\/(talk|rules|society)\/.*yaml/.test(name),
    );
    const lines = spoken.flatMap(({ text }) => text.split('\n')).filter((line) => !line.startsWith('#'));
    expect(lines.filter((line) => /\.they\} (?!always|as\b)\w+s\b/.test(line))).toEqual([]);
  });

  it('give each personality its own greetings, topics, answers and tastes', () => {
    for (const personality of pack.society.personalities.keys()) {
      expect(pack.talk.tastes.get(personality).likes).not.toEqual([]);
      for (const rule of ['own-greeting', 'own-topic', 'pleased', 'irked', 'own-road', 'declined'])
        expect(grammar.get(rule).groups.some(({ when }) => when[0]?.traits[0] === personality)).toBe(true);
    }
  });
});
