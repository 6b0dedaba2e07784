import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { pursue } from '../../src/play/behaviour/interpreter.ts';
import { freshRun } from '../../src/play/behaviour/run.ts';
import { behavioursSchema } from '../../src/story/behaviours.ts';

const NO_STYLE = { fighter: 0, 'method-actor': 0, storyteller: 0, tactician: 0, 'power-gamer': 0 };

/** A world in which `bark` is logged and succeeds, `flee` fails, and `wait` counts ticks for seconds. */
function rehearsal(yaml, { truths = [], styles = {} } = {}) {
  const { goals } = behavioursSchema.parse({ format: 1, goals: parse(yaml) });
  const facts = new Set(truths);
  const log = [];
  const agentFor = (name, partner) => ({
    styles: { ...NO_STYLE, ...styles },
    behavioursFor: (goal) => goals[goal],
    holds: (conditions) => conditions.every((each) => facts.has(each.name) === each.holds),
    playing: (role) => (role === 'who' ? agentFor(name, partner) : agentFor(partner, name)),
    act(act, elapsed) {
      if (act.do === 'wait') return elapsed < (act.seconds ?? Infinity) ? 'running' : 'succeeded';
      if (act.do === 'flee') return 'failed';
      log.push(act.lines[0].replace('{who}', name));
      return 'succeeded';
    },
  });
  let run = freshRun();
  /** The run passes through JSON between ticks, as it does in a save. */
  const play = (ticks = 20) => {
    let status = 'running';
    for (let tick = 0; tick < ticks && status === 'running'; tick++) {
      status = pursue(agentFor('Ana', 'Bo'), 'main', run);
      run = JSON.parse(JSON.stringify(run));
    }
    return status;
  };
  return { facts, log, play };
}

const bark = (text) => `{ do: bark, lines: ["${text}"] }`;
const FAIL = '{ do: flee }';
const WAIT = '{ do: wait }';

describe('a sequential behaviour', () => {
  it('plays each beat after the last has ended', () => {
    const { log, play } = rehearsal(
      `main: [{ beats: [${bark('a')}, { do: wait, seconds: 3 }, ${bark('b')}] }]`,
    );
    expect([play(5), log.join()]).toEqual(['running', 'a']);
    expect([play(1), log.join()]).toEqual(['succeeded', 'a,b']);
  });

  it('fails with the first beat that fails, unless that is optional', () => {
    const { log, play } = rehearsal(
      `main: [{ beats: [{ do: flee, optional: true }, ${bark('a')}, ${FAIL}, ${bark('b')}] }]`,
    );
    expect([play(), log]).toEqual(['failed', ['a']]);
  });
});

describe('a parallel behaviour', () => {
  it('plays its beats at once, and waits for them all', () => {
    const { log, play } = rehearsal(
      `main: [{ order: parallel, beats: [{ do: wait, seconds: 3 }, ${bark('a')}, ${bark('b')}] }]`,
    );
    expect([play(1), log.join()]).toEqual(['running', 'a,b']);
    expect([play(3), log.join()]).toEqual(['succeeded', 'a,b']);
  });

  it.each([
    [1, 'succeeded'],
    [2, 'running'],
    [3, 'failed'],
  ])('that needs %i of a success, a failure and an endless wait is %s', (needed, status) => {
    const { play } = rehearsal(
      `main: [{ order: parallel, needed: ${needed}, beats: [${bark('a')}, ${FAIL}, ${WAIT}] }]`,
    );
    expect(play()).toBe(status);
  });
});

describe('a goal', () => {
  const DOOR = `
main:
  - { beats: [${bark('walk')}] }
  - { specificity: 2, precondition: [far], beats: [${bark('yell')}, ${FAIL}] }
  - { specificity: 1, precondition: [far, not alone], beats: [${bark('send')}] }`;

  it.each([
    [[], ['walk']],
    [['far'], ['yell', 'send']],
    [
      ['far', 'alone'],
      ['yell', 'walk'],
    ],
  ])('given %j tries what applies, most specific first: %j', (truths, tried) => {
    const { log, play } = rehearsal(DOOR, { truths });
    expect([play(), log]).toEqual(['succeeded', tried]);
  });

  it('fails when no behaviour applies', () => {
    expect(rehearsal('main: [{ precondition: [far], beats: [] }]').play()).toBe('failed');
  });

  it.each([
    [{ fighter: 0.9, 'method-actor': 0.2, storyteller: 0.1, tactician: 0.4, 'power-gamer': 0.3 }, 'monster'],
    [{ fighter: 0.1, storyteller: 0.9 }, 'fairy'],
  ])('gives the player %j the %s, among behaviours that are equally specific', (styles, chosen) => {
    const { log, play } = rehearsal(
      `
main:
  - { specificity: -1, styles: { fighter: 1, storyteller: 1 }, beats: [${bark('both')}] }
  - { styles: { storyteller: 0.9 }, beats: [${bark('fairy')}] }
  - { styles: { fighter: 0.9 }, beats: [${bark('monster')}] }`,
      { styles },
    );
    play();
    expect(log).toEqual([chosen]);
  });

  it('can be pursued by the other, who is then "who"', () => {
    const { log, play } = rehearsal(`
main: [{ beats: [{ do: subgoal, goal: greet, by: other }, { do: subgoal, goal: greet }] }]
greet: [{ beats: [${bark('I am {who}')}] }]`);
    expect([play(), log]).toEqual(['succeeded', ['I am Bo', 'I am Ana']]);
  });
});

describe('a condition that stops holding', () => {
  it.each([
    ['context', 'succeeded', ['instead']],
    ['precondition', 'running', []],
  ])('as a %s leaves the goal %s', (kind, status, said) => {
    const { facts, log, play } = rehearsal(
      `main: [{ specificity: 1, ${kind}: [calm], beats: [${WAIT}] }, { beats: [${bark('instead')}] }]`,
      { truths: ['calm'] },
    );
    expect(play()).toBe('running');
    facts.delete('calm');
    expect([play(), log]).toEqual([status, said]);
  });
});

describe('a beat', () => {
  it('with a success test ends as soon as that holds, subgoals and all', () => {
    const { facts, log, play } = rehearsal(`
main: [{ beats: [{ do: subgoal, goal: linger, success: [open] }, ${bark('enter')}] }]
linger: [{ beats: [${WAIT}, ${bark('never')}] }]`);
    expect(play()).toBe('running');
    facts.add('open');
    expect([play(2), log]).toEqual(['succeeded', ['enter']]);
  });

  it('that is persistent starts again whether it succeeds or fails', () => {
    const { facts, log, play } = rehearsal(`
main:
  - order: parallel
    needed: 1
    beats:
      - { do: wait, success: [open] }
      - { do: bark, lines: [knock], persistent: true }
      - { do: flee, persistent: true }`);
    expect([play(3), log]).toEqual(['running', ['knock', 'knock', 'knock']]);
    facts.add('open');
    expect(play(1)).toBe('succeeded');
  });
});
