// An input past each limit of docs/formats.md: the kind that it is, what its refusal must say, and how to make it.
import { deflateRawSync, deflateSync } from 'node:zlib';
import { codeOf } from '../../src/pack/design-link.ts';
import { INVITATIONS, reportOf, SAVES, sealed } from './samples.ts';

const times = (count, write, between = ' ') =>
  Array.from({ length: count }, (_, index) => write(index)).join(between);

const TALK = 'talk(Wren, Maud, village)\n';
const TWO_MEGABYTES = () => 'x'.repeat(2_000_000);

const task = (domain, objects = 2, init = '', goal = '(done)') => ({
  domain: `(define (domain d) ${domain})`,
  problem: `(define (problem p) (:objects ${times(objects, (n) => `o${n}`)}) (:init ${init}) (:goal ${goal}))`,
});

const action = (parameters, precondition = '()', effect = '(done)') =>
  `(:action act :parameters (${parameters}) :precondition ${precondition} :effect ${effect})`;

const design = (fields) => JSON.stringify({ format: 1, ...fields });

/** Deflated blocks can be strung together, so 700 MB of zeros are packed without ever being held. */
const bomb = () =>
  Buffer.concat(Array(700).fill(deflateRawSync(Buffer.alloc(1_000_000), { finishFlush: 3 })));
const linkBomb = () => Buffer.concat([deflateSync('').subarray(0, 2), bomb()]).toString('base64url');

function saveWith(outdoors) {
  const { game } = JSON.parse(SAVES[0]);
  Object.assign(game.world.areas[0], outdoors);
  return sealed(game);
}

const doubling = (first, next) =>
  `a0: &a0 ${first}\n${times(45, (n) => `a${n + 1}: &a${n + 1} ${next(`*a${n}`)}`, '\n')}`;

export const EXCESSES = {
  story: {
    size: [/limit of 1 MB/, TWO_MEGABYTES],
    events: [/limit of 500 events/, () => TALK.repeat(35_000)],
    places: [/limit of 100 places/, () => times(500, (n) => `talk(Wren, Maud, cave ${n})`, '\n')],
    'names in a scene': [/limit of 8 names/, () => `dance(${times(100, (n) => `n${n}`, ', ')})`],
    name: [/limit of 60 characters/, () => `talk(Wren, ${'x'.repeat(900)}, cave)`],
    title: [/limit of 120 characters/, () => `title: ${'x'.repeat(900)}\n${TALK}`],
    line: [/limit of 1000 characters/, () => `talk(${'"'.repeat(990_000)})`],
    settings: [/limit of 2000 settings/, () => TALK + 'goal: dead(Maud)\n'.repeat(55_000)],
  },
  task: {
    size: [/limit of 1 MB/, () => task(TWO_MEGABYTES())],
    nesting: [/more than 100 deep/, () => task('('.repeat(990_000))],
    name: [/200 characters in a name/, () => task(`(:predicates (${'x'.repeat(990_000)}))`)],
    parameters: [/100 variables/, () => task(action(times(100_000, (n) => `?v${n}`)))],
    either: [/20 types in/, () => task(action(`?a - (either ${times(100_000, (n) => `t${n}`)})`))],
    types: [/500 types/, () => task(`(:types ${times(50_000, (n) => `t${n + 1} - t${n}`)})`)],
    constants: [/1000 constants/, () => task(`(:constants ${times(100_000, (n) => `c${n}`)})`)],
    objects: [/10000 objects/, () => task('', 100_000)],
    actions: [/1000 actions/, () => task(times(50_000, (n) => `(:action a${n})`))],
    precondition: [/200 facts/, () => task(action('', `(and ${times(100_000, (n) => `(p${n})`)})`))],
    'ground actions': [/100000 ground actions/, () => task(action('?a ?b ?c ?d ?e ?f'), 100)],
    literals: [
      /600000 literals/,
      () => task(action('?a ?b', '()', `(and ${times(100, (n) => `(not (p${n} ?a))`)})`), 300),
    ],
    cases: [/500000 cases/, () => task(action('', '(forall (?a ?b ?c ?d) (p ?a))'), 100)],
    tries: [
      /10000000 tries/,
      () =>
        task(
          action('?a ?b ?c ?d', '(and (p ?a) (p ?b) (p ?c) (p ?d ?d))'),
          300,
          times(300, (n) => `(p o${n})`),
        ),
    ],
    parts: [
      /1000000 parts/,
      () => task(action('', `(forall (?a ?b) (or ${times(5000, (n) => `(p${n} ?a)`)}))`), 300),
    ],
    fact: [
      /2000 characters in one fact/,
      () =>
        task(
          `(:predicates (p ?a ?b)) ${action('?f - expression', '(intends o0 ?f)', '(intends o0 (p ?f ?f))')}`,
          2,
          '(intends o0 (done))',
        ),
    ],
  },
  'player file': {
    size: [/limit of 1 MB/, TWO_MEGABYTES],
    tokens: [/200000 words, marks and gaps/, () => times(95_000, (n) => `k${n}: 1`, '\n')],
    brackets: [/more than 50 deep/, () => '['.repeat(990_000)],
    indents: [/more than 50 deep/, () => '- '.repeat(490_000)],
    'nested aliases': [
      /more than 50 deep/,
      () => `a: &a ${'['.repeat(40)}${']'.repeat(40)}\nb: ${'['.repeat(40)}*a${']'.repeat(40)}`,
    ],
    aliases: [/1000 aliases/, () => `a: &a 1\nb: [${'*a,'.repeat(20_000)}]`],
    'doubling lists': [/aliases written out/, () => doubling('[]', (alias) => `[${alias}, ${alias}]`)],
    'doubling merges': [/aliases written out/, () => doubling('{}', (alias) => `{<<: [${alias}, ${alias}]}`)],
  },
  'design pack': {
    title: [/120 characters/, () => design({ title: 'x'.repeat(900_000) })],
    personas: [/<=24 items/, () => design({ personas: Array(3000).fill({ name: 'A', answers: [] }) })],
    'locked regions': [
      /<=600 items/,
      () => {
        const lock = (_, n) => ({ x: n % 60, y: Math.floor(n / 60), environment: 'cave' });
        return design({ locks: { regions: Array.from({ length: 3600 }, lock) } });
      },
    ],
    'locked cell': [/<=60/, () => design({ locks: { regions: [{ x: 1e9, y: 0, environment: 'cave' }] } })],
    number: [/limit of 100000000/, () => design({ personas: [{ name: 'A', answers: [2 ** 40] }] })],
  },
  'design link': {
    code: [/limit of 1 MB/, () => `#/play/${TWO_MEGABYTES()}`],
    bomb: [/limit of 1 MB/, () => `#/studio/${linkBomb()}`],
  },
  'tale link': {
    bomb: [/limit of 1 MB/, () => `#/tale/${linkBomb()}`],
    nesting: [
      /more than 50 deep/,
      () => `#/tale/${codeOf(JSON.stringify(INVITATIONS[0]).replace('{}', '['.repeat(900_000)))}`,
    ],
  },
  'edited save': {
    size: [/limit of 30 MB/, () => '['.repeat(31_000_000)],
    tiles: [/30000000 tiles/, () => saveWith({ width: 100_000, height: 100_000 })],
    bomb: [/damaged/, () => saveWith({ terrain: bomb().toString('base64') })],
    nesting: [/damaged/, () => `{"format":1,"game":${'['.repeat(500_000)}${']'.repeat(500_000)}}`],
  },
  'bug report': {
    moves: [/100000 moves/, () => JSON.stringify(reportOf('', Array(2_000_000).fill({})))],
  },
};
