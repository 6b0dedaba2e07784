// Slips and worse, made in real inputs: to their bytes, words, lines and structure.
import fc from 'fast-check';
import { stringify } from 'yaml';

/** Every plain object seems to have these keys. */
const INHERITED_NAMES = ['__proto__', 'constructor', 'toString', 'valueOf', 'hasOwnProperty'];

const ODD_NUMBERS = [0, -1, 0.5, 1e-300, 1000, 999_999, -999_999, 99_999_999, 2 ** 31, 2 ** 53, 1e308];

const ODD_WORDS = [
  ...INHERITED_NAMES,
  ...ODD_NUMBERS.map(String),
  ...'()[]{},:;-?#|>&*!"\'\\%@',
  ...['', '\t', '\n', '\r', '\0', '\ufeff', '\u00a0', '\u202e', '\ud800', '\u0301', '𝒳', 'İ', '$&', '{}'],
  ...['.inf', '.nan', 'null', '~', '&a ', '*a', '&a [*a]', '<<: *a', '!!set ', '!!binary ', '? ', '---\n'],
  ...['(', '[', '{a: ', '- ', '(not ', '(and '].map((opener) => opener.repeat(3000)),
  'x'.repeat(20_000),
];

const anywhere = fc.noBias(fc.nat(0xffffff));

/** Each takes a list and two places in it. */
const LIST_EDITS = {
  remove: (list, at) => list.toSpliced(at, 1),
  repeat: (list, at) => list.toSpliced(at, 0, list[at]),
  copy: (list, at, from) => list.with(at, list[from]),
  swap: (list, at, from) => list.with(at, list[from]).with(from, list[at]),
  cutShort: (list, at) => list.slice(0, at),
  replace: (list, at, _, odd) => list.with(at, odd),
  insert: (list, at, _, odd) => list.toSpliced(at, 0, odd),
  rename: (list, at, _, odd) =>
    odd.length > 20 ? list : list.map((each) => (each === list[at] ? odd : each)),
};

const UNITS = {
  word: {
    split: (text) => text.match(/\s*(?:[\p{L}\p{N}_-]+|\S|$)/gu),
    join: (words) => words.join(''),
    odd: (word) => ` ${word}`,
  },
  line: { split: (text) => text.split('\n'), join: (lines) => lines.join('\n'), odd: (word) => word },
  byte: {
    split: (text) => [...Buffer.from(text)],
    join: (bytes) => Buffer.from(bytes).toString(),
    odd: (_, number) => number % 256,
  },
};

const textEdits = fc.record({
  unit: fc.constantFrom('word', 'word', 'word', 'line', 'byte'),
  edit: fc.constantFrom(...Object.keys(LIST_EDITS)),
  at: anywhere,
  from: anywhere,
  word: fc.oneof(fc.constantFrom(...ODD_WORDS), fc.constantFrom(...INHERITED_NAMES)),
});

function editText(text, { unit, edit, at, from, word }) {
  const { split, join, odd } = UNITS[unit];
  const list = split(text);
  if (list.length === 0) return word;
  return join(LIST_EDITS[edit](list, at % list.length, from % list.length, odd(word, from)));
}

const oneToThree = (edits) => fc.oneof(fc.tuple(edits), fc.array(edits, { minLength: 1, maxLength: 3 }));

export const mutatedText = (texts) =>
  fc.tuple(texts, oneToThree(textEdits)).map(([text, edits]) => edits.reduce(editText, text));

const FACT = /\((?!and|or|not|=)[\w-]+(?: \?[\w-]+)+\)/g;

/** PDDL that still reads well, with one fact denied, dropped or swapped for the one before it. */
export function mutatedFacts(text) {
  const facts = [...text.matchAll(FACT)];
  return fc.tuple(anywhere, fc.nat(2)).map(([place, edit]) => {
    const at = place % facts.length;
    const { 0: fact, index } = facts[at];
    const instead = [`(not ${fact})`, '(and)', facts.at(at - 1)[0]][edit];
    return text.slice(0, index) + instead + text.slice(index + fact.length);
  });
}

const isBranch = (value) => typeof value === 'object' && value !== null;

/** Goes down at random, so that a long list does not draw every edit away from a lone setting. */
function placeIn(data, choices) {
  let place = { owner: { data }, key: 'data' };
  for (const [depth, choice] of choices.entries()) {
    const owner = place.owner[place.key];
    const keys = isBranch(owner) ? Object.keys(owner) : [];
    if (keys.length === 0 || (depth > 0 && choice % 7 === 0)) break;
    const key = keys[(choice >> 3) % keys.length];
    // A file with another format number is refused before anything else is looked at.
    place = { owner, key: key === 'format' && choice % 8 > 0 ? keys.at(-1) : key };
  }
  return place;
}

/** Plain assignment would take `__proto__` for the prototype. */
const put = (owner, key, value) =>
  Object.defineProperty(owner, key, { value, enumerable: true, writable: true, configurable: true });

/** An odd value of the same type, which stands the best chance of being accepted. */
function oddLike(value, { name, number, text }) {
  if (typeof value === 'number') return number;
  if (typeof value === 'string') return number > 0 ? name : text;
  if (typeof value === 'boolean') return !value;
  return Array.isArray(value) ? [] : {};
}

const DATA_EDITS = {
  sameType: ({ owner, key }, _, odd) => put(owner, key, oddLike(owner[key], odd)),
  otherType: ({ owner, key }, _, odd) => put(owner, key, structuredClone(odd.value)),
  graft: ({ owner, key }, from) => put(owner, key, structuredClone(from.owner[from.key])),
  remove: ({ owner, key }) => (Array.isArray(owner) ? owner.splice(Number(key), 1) : delete owner[key]),
  repeat({ owner, key }, _, { name }) {
    if (Array.isArray(owner)) owner.push(...Array(30).fill(owner[key]));
    else put(owner, name, owner[key]);
  },
  rename({ owner, key }, _, { name }) {
    if (Array.isArray(owner)) return;
    put(owner, name, owner[key]);
    delete owner[key];
  },
};

const way = fc.array(anywhere, { minLength: 8, maxLength: 8 });

const dataEdits = fc.record({
  edit: fc.constantFrom('sameType', 'sameType', 'sameType', ...Object.keys(DATA_EDITS)),
  to: way,
  from: way,
  odd: fc.record({
    name: fc.constantFrom(...INHERITED_NAMES, 'unheard-of'),
    number: fc.constantFrom(...ODD_NUMBERS),
    text: fc.constantFrom('', ' ', '{', '{nobody}', '(', '$&', 'x'.repeat(5000)),
    value: fc.jsonValue({ maxDepth: 2 }),
  }),
});

export const mutatedData = (samples) =>
  fc.tuple(samples, oneToThree(dataEdits)).map(([sample, edits]) => {
    const data = structuredClone(sample);
    for (const { edit, to, from, odd } of edits)
      DATA_EDITS[edit](placeIn(data, to), placeIn(data, from), odd);
    return data;
  });

/** What is repeated in the data becomes an alias. */
export const asYaml = (data) => stringify(data, { lineWidth: 0 });
