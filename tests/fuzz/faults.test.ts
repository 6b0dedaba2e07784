// Inputs that once crashed a reader, hung it, or were misread.
import { describe, expect, it } from 'vitest';
import { designJson, designYaml, openDesign } from '../../src/pack/design.ts';
import { invitationHash, invitationIn } from '../../src/pack/invitation.ts';
import { readPlayerModel } from '../../src/pack/player.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { readReport } from '../../src/play/replay.ts';
import { readTask } from '../../src/story/pddl/problem.ts';
import { EXCESSES } from './excesses.ts';
import { DESIGN, DESIGN_TEXT, INVITATIONS, MOVES, reportOf, SAVES, sealed, TASKS } from './samples.ts';
import { refusalOf } from './targets.ts';

/** These take most of a second, and are left to `npm run bench -- limits`. */
const COSTLY = ['literals', 'cases', 'tries', 'parts', 'ground actions', 'tokens', 'locked regions', 'moves'];

describe.each(Object.keys(EXCESSES))('%s', (kind) => {
  it('is refused past each limit', () => {
    for (const [excess, [message, make]] of Object.entries(EXCESSES[kind]))
      if (!COSTLY.includes(excess)) expect(refusalOf(kind, make()), excess).toMatch(message);
  });
});

describe('a file that is not UTF-8', () => {
  const savedAs = (encoding, text) => Buffer.from(text, encoding).toString();
  const [task] = TASKS;

  it.each([
    ['story', savedAs('utf16le', '\ufefftalk(Wren, Maud, cave)')],
    ['design pack', savedAs('utf16le', `\ufeff${DESIGN_TEXT}`)],
    ['player file', savedAs('utf16le', 'styles: {}')],
    ['task', { ...task, problem: savedAs('utf16le', `\ufeff${task.problem}`) }],
  ])('is named as UTF-16: %s', (kind, input) => {
    expect(refusalOf(kind, input)).toMatch(/^\w+:1:1: This is a UTF-16 or binary file/);
  });

  it.each([
    ['design pack', savedAs('latin1', 'format: 1\ntitle: Café'), 'input:2:11'],
    ['task', { ...task, domain: savedAs('latin1', '(define\n(domain café))') }, 'domain:2:9'],
  ])('is refused where a letter was lost: %s', (kind, input, place) => {
    expect(refusalOf(kind, input)).toBe(
      `${place}: This character is not UTF-8 text. Save the file as UTF-8.`,
    );
  });

  it('is read if only its comments have suffered', () => {
    const text = savedAs('latin1', '# café\nstyles: { fighter: 1 }');
    expect(readPlayerModel({ name: 'mine', text }).styles.fighter).toBe(1);
  });

  it('can be carried in a design or a link, to be mended later', () => {
    const story = `${DESIGN.story}# caf\ufffd:\u00a0\n`;
    const design = { ...DESIGN, story };
    for (const text of [designYaml(design), designJson(design)])
      expect(openDesign({ name: 'mine', text })).toEqual(design);
    const { format: _, files: __, ...origin } = { ...INVITATIONS[0], tale: { kind: 'own', text: story } };
    expect(invitationIn(invitationHash(origin, {})).tale.text).toBe(story);
  });
});

describe('YAML', () => {
  it.each([
    ['styles: &a {<<: *a}', /^input:1:17: \*a is inside &a/],
    ['styles:\n  fighter: *high', /^input:2:12: Unresolved alias/],
    ['styles: {{fighter}}', /^input:1:10: A key is plain text/],
    ['styles:\n  __proto__: 1', /^input:2:3: "__proto__" cannot be a key/],
    ['1: a\n"1": b', /^input:2:1: Map keys must be unique/],
    ['%YAML 1.1\n---\nstyles: 2001-01-01', /^input:3:1: styles: Write "key: value"/],
    ['styles: {}\n---\nstyles: {}', /^input:2:1: A second document/],
    ['```yaml\n# Mine.\nstyles: {}\n```', /^input:1:1: .* a Markdown fence/],
    [']'.repeat(900_000), /^input:1:1: This does not belong here/],
  ])('is refused at its fault (%#)', (text, message) => {
    expect(refusalOf('player file', text)).toMatch(message);
  });

  it('may use one anchor hundreds of times', () => {
    const text = `format: 1\npersonas: [{name: A, answers: [&a 1, ${'*a, '.repeat(500)}]}]`;
    expect(openDesign({ name: 'mine', text }).personas[0].answers).toEqual(Array(501).fill(1));
  });

  it('holds no number that could grow past what a save can hold', () => {
    const path = 'world/creatures.yaml';
    const text = shippedFiles[path].text.replace(/coins: \d+/, 'coins: 9007199254740991');
    expect(refusalOf('pack file', { [path]: text })).toMatch(/coins: This number is over the limit/);
  });

  it('may give a seed of many digits', () => {
    expect(openDesign({ name: 'mine', text: 'format: 1\nseed: 20261229' }).seed).toBe('20261229');
  });

  it('has a long key cut short in its message, and the advice kept', () => {
    const message = refusalOf('player file', `{ "${'x'.repeat(50_000)}": 1 }`);
    expect(message).toMatch(/^input:1:3: x{200} … x+: There is no such key.* styles\.$/);
  });
});

it("a terminal's colour code in a task is named, and not sent back to the terminal", () => {
  expect(refusalOf('task', { ...TASKS[0], domain: '\x1b[32m(define' })).toBe(
    'domain:1:1: There is an invisible control code here. Remove it.',
  );
});

it('a task with thousands of undeclared names gets twenty warnings', () => {
  const names = (start) => Array.from({ length: 9000 }, (_, index) => `${start}${index}`);
  const init = names('other').map((name) => `(p ${name})`);
  const text = `(define (problem p) (:objects ${names('thing').join(' ')}) (:init ${init.join('')}) (:goal (q)))`;
  const { warnings } = readTask({ name: 'd', text: '(define (domain d))' }, { name: 'p', text });
  expect(warnings).toHaveLength(20);
});

describe('a save whose checksum was put right', () => {
  it.each([
    ['no edits', (game) => delete game.edits],
    ['no areas', (game) => game.world.areas.splice(0)],
    ['a layer that is not base 64', (game) => (game.world.regionOf = '?')],
    ['layers of another size', (game) => game.world.areas[0].width++],
    ['no hero', (game) => game.state.actors.splice(0)],
    ['no snares', (game) => delete game.state.snares],
    ['a hero who is no name', (game) => (game.story.hero = {})],
    ['places that are no list', (game) => (game.story.places = false)],
    ['a hero who is not in the cast', (game) => (game.story.hero = 'nobody')],
    ['a step on no stage', (game) => (game.world.stageOfStep[2] = -1)],
    ['a player with no styles', (game) => (game.state.player = {})],
    ['half a lesson', (game) => (game.state.lesson = 0.5)],
    ['no list of speakers', (game) => delete game.state.talk.speakers],
    ['a pose that there is not', (game) => (game.state.actors[1].pose = 'aloft')],
    ['a deed with no arguments', (game) => delete game.state.chronicle[0].args],
    ['a local whom the world lacks', (game) => game.world.locals.pop()],
    ['no plot', (game) => (game.state.plot = null)],
  ])('is refused with %s', (_, edit) => {
    const { game } = JSON.parse(SAVES[0]);
    edit(game);
    expect(refusalOf('edited save', sealed(game))).toMatch(/This save is damaged/);
  });

  it('opens if nothing was changed', () => {
    for (const text of SAVES)
      expect(refusalOf('edited save', sealed(JSON.parse(text).game))).toBe('It was accepted.');
  });

  it('is refused at once if its design is faulty, and not in the middle of play', () => {
    const { game } = JSON.parse(SAVES[0]);
    game.edits = { 'art/music.yaml': { name: 'music', text: 'format: 1' } };
    expect(refusalOf('edited save', sealed(game))).toMatch(/^music:1:1: .*missing/);
  });
});

describe('a bug report', () => {
  const textWith = (moves) => JSON.stringify(reportOf('', moves));

  it('keeps every kind of move', () => {
    expect(readReport({ name: 'report', text: textWith(MOVES) }).moves).toEqual(MOVES);
  });

  it.each([[{ move: { x: 'east' } }], [{ manage: { does: 'juggle' } }], [{ travel: 0.5 }], [[]]])(
    'does not blame the rules for the move %j',
    (move) => {
      expect(refusalOf('bug report', textWith([move]))).toMatch(/not a whole bug report/);
    },
  );
});
