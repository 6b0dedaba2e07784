import { describe, expect, it } from 'vitest';
import { loadPack, shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';

function expectRefusal(path, right, wrong, message) {
  const { name, text } = shippedFiles[path];
  expect(text).toContain(right);
  const line = text.slice(0, text.indexOf(right)).split('\n').length;
  const load = () => loadPack({ ...shippedFiles, [path]: { name, text: text.replace(right, wrong) } });
  expect(load).toThrow(new RegExp(`${name}:${line}:.*${message.source}`));
}

describe('staging', () => {
  it('is given for every verb', () => {
    const { staging, lore } = shippedPack();
    expect(Object.keys(staging.verbs).sort()).toEqual([...lore.domain.actions.keys()].sort());
  });

  it.each([
    ['objective: Speak with {other}', 'objective: Speak with {item}', /needs "item", and the verb has none/],
    ['objective: Speak with {other}', 'objective: Speak with {others}', /The slots are/],
    ['goal: hold-the-line', 'goal: hold-the-lien', /Did you mean "hold-the-line"/],
    ['goal: hold-the-line', 'goal: play-scene', /no such goal/],
    ['topic: challenge', 'topic: chalenge', /Did you mean "challenge"/],
    ['{ do: perform }', '{ do: perform, persistent: true }', /play once/],
    ['  marry:', '  mary:', /Did you mean "marry"/],
  ])('with %s mistyped as %s is refused at that line', (right, wrong, message) => {
    expectRefusal('rules/staging.yaml', right, wrong, message);
  });
});

describe('behaviours', () => {
  it.each([
    ['against: raider, count: 2', 'against: raidre, count: 2', /Did you mean "raider"/],
    ['[armed who,', '[armd who,', /Did you mean "armed"/],
    ['[confined who]', '[confined]', /Write it as "confined who\|other\|hero"/],
    ['left-alone who 5', 'left-alone who soon', /left-alone who\|other\|hero NUMBER/],
    ['needed: 1', 'needed: 3', /at most 2/],
    ['- context: [undisturbed]', '- needed: 1', /Only a parallel/],
    ['goal: take-mark, by: who', 'goal: gather', /its own subgoal/],
    ['goal: take-mark, by: who', 'goal: act-out', /no such goal/],
    ['{ do: usher }', '{ do: perform }', /own scene/],
    ['{ do: usher }', '{ do: dance }', /usher/],
  ])('with %s mistyped as %s are refused at that line', (right, wrong, message) => {
    expectRefusal('rules/behaviours.yaml', right, wrong, message);
  });

  const loadWith = (edit) => {
    const { name, text } = shippedFiles['rules/behaviours.yaml'];
    return () => loadPack({ ...shippedFiles, 'rules/behaviours.yaml': { name, text: edit(text) } });
  };

  it('must include each goal that the game pursues', () => {
    expect(loadWith((text) => text.replace('  struck:', '  stricken:'))).toThrow(/"struck" is missing/);
  });

  it('are refused if they unfold without bound', () => {
    const twice = (level) => `{ do: subgoal, goal: level${level} }, `.repeat(2);
    const levels = Array.from(
      { length: 40 },
      (_, level) => `  level${level}: [{ beats: [${twice(level + 1)}] }]\n`,
    );
    expect(loadWith((text) => `${text}${levels.join('')}  level40: [{ beats: [] }]\n`)).toThrow(
      /over the limit/,
    );
  });
});

describe('replies', () => {
  it.each([
    ['&beast [beast who', '&beast [beest who', /Did you mean "beast"/],
    ['Guard yourself.', 'Guard {item}.', /slots here/],
  ])('with %s mistyped as %s are refused at that line', (right, wrong, message) => {
    expectRefusal('rules/replies.yaml', right, wrong, message);
  });
});
