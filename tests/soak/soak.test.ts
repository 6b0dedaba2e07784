import { appendFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { heroOf } from '../../src/play/game.ts';
import { BOTS } from '../../src/play/playtest.ts';
import { pack, stories } from '../bench/samples.ts';
import { newGame, shippedStory } from '../play/games.ts';
import { playSoakGame, termsOf } from './games.ts';
import { checkItems, checkObjectives, checkTheDead } from './invariants.ts';
import { Ledger } from './ledger.ts';

describe('the soak', () => {
  it('gives every bot every kind of story, preset and difficulty', () => {
    const terms = Array.from({ length: 10_000 }, (_, index) => termsOf(index + 1));
    const kinds = new Set(
      terms.map(({ bot, source, player, difficulty }) => [bot, source, player, difficulty].join()),
    );
    const choices = [Object.keys(BOTS), pack.player.presets, Object.keys(pack.combat.difficulties)];
    expect(kinds.size).toBe(choices.reduce((product, { length }) => product * length, 3));
    const shipped = terms.filter(({ source }) => source === 'shipped');
    const pairs = new Set(shipped.map(({ lap, player }) => `${lap % stories.length} ${player}`));
    expect(pairs.size).toBe(stories.length * pack.player.presets.length);
  });

  // Each bot once, on tales, random stories and a shipped one.
  it.each([1, 9, 17, 25, 33, 13, 14])('plays game %i to its end with no fault', (number) => {
    expect(playSoakGame(number)).toEqual({ number, ending: expect.any(String), ticks: expect.any(Number) });
  });

  it.each([
    [48, "a killed local's heirloom stayed on the ground after another had taken it"],
    [329, "a suspect was posted on one of the story's people, who took the button"],
    [686, 'a locked gate took the button from the witness beside it'],
    [1260, "a bot would not hear the story's speaker, who stood by its witness"],
    [2240, 'a companion stood on a witness, and took the button'],
    [2884, 'a stump that can be read again and again took the button from the witness beside it'],
    [6051, 'a bot turned to and fro before a foe who was in sight only every other step'],
    [7840, 'a bot waited for ever for a second case, its first having been overtaken'],
    [234, 'a bot circled the end of a stale route'],
  ])('plays game %i, in which %s', (number) => {
    expect(playSoakGame(number).fault).toBeUndefined();
  });
});

describe('an invariant', () => {
  const game = () => newGame(shippedStory('witchs-jewel'));

  it('catches an item in two places', () => {
    const doubled = game();
    checkItems(doubled);
    doubled.state.facts['has king jewel'] = true;
    expect(() => checkItems(doubled)).toThrow(/jewel is both held by \w+ and held by \w+/);
  });

  it('catches an objective that cannot be walked to', () => {
    const walledIn = game();
    checkObjectives(walledIn);
    const { left, top } = walledIn.world.areas[heroOf(walledIn).area];
    Object.assign(heroOf(walledIn), { x: left + 0.5, y: top + 0.5 });
    expect(() => checkObjectives(walledIn)).toThrow(/cannot walk to kill/);
  });

  it('catches the dead in a deed, until they are revived', () => {
    const dead = new Set();
    const enter = (verb, ...args) => checkTheDead(dead, { verb, args });
    enter('kill', 'wren', 'maud', 'mill');
    enter('drop', 'maud', 'key', 'mill');
    expect(() => enter('talk', 'wren', 'maud', 'mill')).toThrow(/maud is dead/);
    enter('revive', 'wren', 'maud', 'mill');
    expect(() => enter('talk', 'wren', 'maud', 'mill')).not.toThrow();
  });
});

describe("the soak's ledger", () => {
  it('resumes with the games that are missing, failed or were cut off while being written', () => {
    const path = join(mkdtempSync(join(tmpdir(), 'soak-')), 'soak.jsonl');
    const stopped = new Ledger(path);
    stopped.add({ number: 1 });
    stopped.add({ number: 2, fault: 'Stuck.' });
    appendFileSync(path, '\n{"number":3,"end');
    new Ledger(path).add({ number: 4 });
    expect(new Ledger(path).unplayed([1, 2, 3, 4, 5])).toEqual([2, 3, 5]);
  });
});
