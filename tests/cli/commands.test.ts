import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { parseDocument } from 'yaml';
import { version } from '../../package.json';
import { readDesign } from '../../src/pack/design.ts';
import { designHash } from '../../src/pack/design-link.ts';
import { writeReport } from '../../src/play/replay.ts';
import { writeSave } from '../../src/play/save.ts';
import { newGame } from '../play/games.ts';
import { builtCommand } from './command.ts';

const STORIES = 'tests/fixtures/stories';
const JEWEL = `${STORIES}/witchs-jewel.story`;
const { folder, script, plotlands } = builtCommand();

function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe('check', () => {
  it('prints one record of the story', async () => {
    const { status, records, errors } = await plotlands('check', JEWEL, '--json');
    expect([status, errors]).toEqual([0, '']);
    expect(records()).toMatchObject([{ hero: 'paladin', warnings: [], events: { length: 4 } }]);
    expect(records()[0].events[3]).toEqual({
      verb: 'gain-trust',
      args: ['paladin', 'king', 'jewel', 'palace'],
      line: 4,
    });
  });

  it('says how to give a design pack that was given as a story', async () => {
    const { status, errors } = await plotlands('check', 'examples/lullaby.plotlands.yaml');
    expect([status, errors]).toEqual([2, expect.stringContaining('--pack examples/lullaby.plotlands.yaml')]);
  });

  it('keeps warnings off the standard output', async () => {
    const story = written('song.story', 'serenade(Ada, Bram, village)');
    const { status, records, errors } = await plotlands('check', story, '--json');
    expect(status).toBe(0);
    expect(records()).toMatchObject([{ warnings: [{ line: 1 }] }]);
    expect(errors).toContain(`${story}:1:1: warning:`);
  });

  it("warns of a pack's story and locks at their lines in the pack", async () => {
    const lines = [
      'format: 1',
      'story: |',
      '  serenade(Ada, Bram, village)',
      'locks:',
      '  regions: [{x: 0, y: 0, environment: forrest}]',
    ];
    const pack = written('song.plotlands.yaml', lines.join('\n'));
    const { status, errors } = await plotlands('check', '--pack', pack);
    expect(status).toBe(0);
    expect(errors).toContain(`${pack}:3:3: warning: story:`);
    expect(errors).toContain(`${pack}:4:1: warning: locks: There is no environment “forrest”`);
  });

  it('knows the environments of a --designer file when it checks locks', async () => {
    const designer = parseDocument(readFileSync('assets/world/designer.yaml', 'utf8'));
    designer.setIn(['environments', 'heath'], designer.toJS().environments.meadow);
    const lines = [
      'format: 1',
      'story: talk(Ada, Bram, village)',
      'locks: {regions: [{x: 0, y: 0, environment: heath}]}',
    ];
    const check = ['check', '--pack', written('heath.plotlands.yaml', lines.join('\n'))];
    expect((await plotlands(...check)).errors).toContain('no environment “heath”');
    const { status, errors } = await plotlands(
      ...check,
      '--designer',
      written('heath.yaml', String(designer)),
    );
    expect([status, errors]).toEqual([0, '']);
  });
});

describe('mystery', () => {
  it('prints a record for each case, with people as ids', async () => {
    const { status, records } = await plotlands('mystery', '--cases', '2', '--json');
    expect([status, records().length]).toEqual([0, 2]);
    for (const { culprit, suspects, clues, deduction } of records()) {
      expect(suspects).toContain(culprit);
      expect(clues.filter(({ source }) => !/^[a-z-]+$/.test(source))).toEqual([]);
      expect(clues.some(({ lie }) => lie)).toBe(true);
      expect(deduction.length).toBeGreaterThanOrEqual(3);
    }
  });

  it('keeps the reasoning out of a casebook unless it is asked for', async () => {
    const [plain, solved] = await Promise.all([plotlands('mystery'), plotlands('mystery', '--solution')]);
    expect(solved.output.startsWith(plain.output)).toBe(true);
    expect([plain.output, solved.output].map((page) => page.includes('That leaves'))).toEqual([false, true]);
  });
});

describe('world', () => {
  it('writes every format, and lists the files', async () => {
    const out = join(folder, 'new', 'all');
    const { status, records } = await plotlands('world', JEWEL, '--seed', 'low tide', '--out', out, '--json');
    const names = ['world.json', 'world.tmj', 'tileset.png', 'map.png'];
    expect(status).toBe(0);
    expect(records()).toMatchObject([
      { format: 1, seed: 'low tide', files: names.map((name) => join(out, name)) },
    ]);
    expect(readdirSync(out).sort()).toEqual(names.toSorted());

    const { regions, regionOf, width, height } = JSON.parse(readFileSync(join(out, 'world.json'), 'utf8'));
    const islands = regions.filter(({ kind }) => kind === 'island');
    expect(islands.map(({ place }) => place).sort()).toEqual(['graveyard', 'palace']);
    expect(regionOf.length).toBe(width * height);
  });

  it('takes a preference alike from --set and from a player file', async () => {
    const grow = async (...options) =>
      (await plotlands('world', JEWEL, '--out', folder, '--formats', 'json', '--json', ...options)).records();
    const set = await grow('--set', 'travel=1');
    expect(await grow('--player', written('far.yaml', 'preferences: { travel: 1 }'))).toEqual(set);
    expect(await grow()).not.toEqual(set);
  });
});

it('playtest prints a record for each seed', async () => {
  const { status, records } = await plotlands('playtest', JEWEL, '--seeds', '3..4', '--json');
  const won = { bot: 'runner', outcome: 'ended', ending: 'planned', events: 4, eventsDone: 4 };
  expect(status).toBe(0);
  expect(records()).toMatchObject(['3', '4'].map((seed) => ({ ...won, seed })));
});

it('serve offers the built game, and refuses a port that is in use', async () => {
  mkdirSync(join(folder, 'web'));
  written('web/index.html', 'The game');
  const server = spawn(process.execPath, [script, 'serve', '--port', '0']);
  onTestFinished(() => server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, 'data'));

  expect(await (await fetch(url)).text()).toBe('The game');
  expect((await fetch(`${url}missing`)).status).toBe(404);
  const second = await plotlands('serve', '--port', new URL(url).port);
  expect(second).toMatchObject({ status: 2, errors: expect.stringContaining('is in use') });
});

it.each([
  [['grow'], "unknown command 'grow'"],
  [['check', 'missing.story'], 'missing.story:1:1: There is no such file'],
  [['check', STORIES], 'This is a folder'],
  [['check', `${STORIES}/faulty/dead-speaker.line-3.story`, '--json'], 'dead-speaker.line-3.story:3:1: '],
  [['check', JEWEL, '--designer', 'biome.json'], 'biome.json:1:1: format: '],
  [['world', JEWEL, '--set', 'travl=1'], 'Did you mean "travel"?'],
  [['world', JEWEL, '--set', 'travel=2'], 'from 0 to 1'],
  [['world', JEWEL, '--formats', 'gif'], '"gif" is not a format'],
  [['world', JEWEL, '--player', 'explorr'], 'Did you mean "explorer"?'],
  [['world', JEWEL, '--out', JEWEL], 'This is a file'],
  [['playtest', JEWEL, '--seeds', '3..1'], 'the smaller first'],
  [['playtest', JEWEL, '--seeds', '1..999999'], 'over the limit'],
  [['serve', '--port', '70000'], 'from 0 to 65535'],
])('refuses %j with exit 2 and no stack trace', async (words, message) => {
  const { status, output, errors } = await plotlands(...words);
  expect([status, output]).toEqual([2, '']);
  expect(errors).toContain(message);
  expect(errors).not.toMatch(/^\s+at /m);
});

describe('a design pack', () => {
  const PACK = 'tests/fixtures/designs/format-1.plotlands.yaml';

  it('gives the same locked world as a file and as a link', async () => {
    const design = readDesign({ name: PACK, text: readFileSync(PACK, 'utf8') });
    const flags = ['--out', join(folder, 'packed'), '--formats', 'json', '--json'];
    const [byFile] = (await plotlands('world', '--pack', PACK, ...flags)).records();
    const link = `https://example.org/${designHash(design, 'play')}`;
    expect((await plotlands('world', '--pack', link, ...flags)).records()).toEqual([byFile]);
    expect(byFile.seed).toBe('low tide');
    expect(byFile.regions).toContainEqual(expect.objectContaining({ id: '1,0', environment: 'forest' }));
  });

  it('gives its seed to a tale, unless another is given', async () => {
    const seedOf = async (...flags) =>
      (await plotlands('tale', '--pack', PACK, '--json', ...flags)).records()[0].seed;
    expect([await seedOf(), await seedOf('--seed', '2')]).toEqual(['low tide', '2']);
  });

  it('that is faulty is bad input, at its line', async () => {
    const pack = written('faulty.yaml', 'format: 1\nstory: talk(Ada');
    const { status, errors } = await plotlands('check', '--pack', pack);
    expect([status, errors]).toEqual([2, expect.stringContaining(`${pack}:2:`)]);
  });
});

describe('replay', () => {
  const reportOn = (game, moves) =>
    written(
      'fault.bug.json',
      writeReport({ version, device: 'a test', fault: 'Oh.', save: writeSave(game), moves }),
    );

  it('says which move fails, or that none does', async () => {
    const game = newGame('talk(Ada, Bram, village)');
    const moves = ['skip', { interact: true }, {}];
    expect(await plotlands('replay', reportOn(game, moves))).toMatchObject({ status: 0, errors: '' });
    game.state.pacing = null;
    const { status, output } = await plotlands('replay', reportOn(game, moves));
    expect([status, output]).toEqual([1, expect.stringMatching(/Move \d of 3 fails: TypeError/)]);
  });

  it('refuses another kind of file', async () => {
    expect(await plotlands('replay', JEWEL)).toMatchObject({
      status: 2,
      errors: expect.stringContaining('bug report'),
    });
  });
});
