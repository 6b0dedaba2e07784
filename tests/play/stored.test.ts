import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../src/core/hash.ts';
import { growWorld, readStory, writeTale } from '../../src/index.ts';
import { codeOf } from '../../src/pack/design-link.ts';
import { GENERATOR, invitationHash, invitationIn } from '../../src/pack/invitation.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { detective } from '../../src/play/bots/detective.ts';
import { saboteur } from '../../src/play/bots/saboteur.ts';
import { readSave } from '../../src/play/save.ts';
import { step } from '../../src/play/step.ts';
import { balanced } from '../bench/samples.ts';
import { hashWorld } from '../world/hash.ts';
import { newGame, playUntil, shippedStory } from './games.ts';
import { withAndWithoutSaving } from './resuming.ts';

describe('a save', () => {
  const fixture = gunzipSync(readFileSync('tests/fixtures/saves/format-1.save.json.gz')).toString();

  it('of format 1 opens whole, and plays on to its ending', () => {
    const game = readSave(fixture);
    expect(game).toMatchObject({ origin: { seed: 'fixture' }, state: { done: [1, 2] } });
    playUntil(game);
    expect(game.state.ending).toBe('planned');
  });

  it('of format 1 from the manor opens in the middle of a case, which can be solved', () => {
    const game = readSave(
      gunzipSync(readFileSync('tests/fixtures/saves/format-1-manor.save.json.gz')).toString(),
    );
    const { casework } = game.state;
    expect(casework).toMatchObject({ dossier: { closed: { length: 1 } }, inquiry: { notes: 'The cook?' } });
    const bot = detective();
    for (let ticks = 0; casework.inquiry && ticks < 10_000; ticks++) step(game, bot(game));
    expect(casework.dossier.closed.map(({ outcome }) => outcome)).toEqual(['solved', 'solved']);
  });

  it('opens after an editor has added a mark and laid it out for Windows', () => {
    const resaved = `\uFEFF${JSON.stringify(JSON.parse(fixture), null, 2).replaceAll('\n', '\r\n')}\r\n`;
    expect(readSave(resaved).state.done).toEqual([1, 2]);
  });

  it('at random ticks changes nothing that follows', () => {
    const [resumed, unbroken] = withAndWithoutSaving(newGame(shippedStory('witchs-jewel')), saboteur(), 12);
    expect(resumed).toBe(unbroken);
  });
});

describe('an invitation', () => {
  const origin = {
    generator: GENERATOR,
    seed: '007',
    player: balanced,
    tale: { kind: 'shipped', path: 'stories/salt-crown.story' },
  };
  const linkWith = (changes) => `#/tale/${codeOf(JSON.stringify({ format: 1, ...origin, ...changes }))}`;

  it('carries the seed, the story, the player and any changed rules, in a short link', () => {
    expect(invitationHash(origin, {}).length).toBeLessThan(300);
    const text = `${shippedFiles['world/evolution.yaml'].text}# Changed.\n`;
    const link = invitationHash(origin, { 'world/evolution.yaml': { name: 'mine', text } });
    expect(invitationIn(link)).toEqual({ format: 1, ...origin, files: { 'world/evolution.yaml': text } });
  });

  it('from another generator opens, and shows which', () => {
    expect(invitationIn(linkWith({ generator: 99 })).generator).toBe(99);
  });

  it.each([
    [{ format: 2 }, /newer version/],
    [{ tale: { kind: 'shipped', path: 'rules/verbs.pddl' } }, /no such story/],
    [{ files: { 'world/evolution.yaml': 'format: 1' } }, /missing/],
  ])('is refused with its cause (%#)', (changes, message) => {
    expect(() => invitationIn(linkWith(changes))).toThrow(message);
  });

  it('names a generator that gives what it always has', () => {
    const tale = writeTale({ seed: 'generator' });
    const made = fingerprint(tale + hashWorld(growWorld(readStory(tale), { seed: 'generator' })));
    // If this changes after a release, raise GENERATOR.
    expect([GENERATOR, made]).toMatchInlineSnapshot(`
      [
        1,
        "b62c353914b01fb4",
      ]
    `);
  });
});
