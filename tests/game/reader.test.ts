import { beforeEach, describe, expect, it } from 'vitest';
import { Controls } from '../../src/game/input/controls.ts';
import { Reader } from '../../src/game/play/reader.ts';

const QUESTION = {
  speaker: 'maud',
  mood: 'calm',
  text: 'Well?',
  choices: [{ text: 'Yes' }, { text: 'No' }, { text: 'Later' }],
};

let reader: Reader;
const press = (action) => reader.commandFor(new Set([action]));

function waitForReplies() {
  reader.follow(QUESTION, 1000);
  reader.follow(QUESTION, 1000);
}

beforeEach(() => {
  reader = new Reader();
  reader.follow(QUESTION, 0);
});

describe('a question', () => {
  it.each(['interact', 'attack'])('is never answered by pressing %s alone, fast or slowly', (action) => {
    for (const gapMs of [100, 100, 100, 2000, 2000, 100]) {
      reader.follow(QUESTION, gapMs);
      expect(press(action)).toEqual({});
    }
  });

  it('keeps its replies out of reach of taps until the hurrying stops', () => {
    for (let taps = 0; taps < 20; taps++) {
      press('interact');
      reader.follow(QUESTION, 250);
      expect(reader.isAsking.value).toBe(false);
    }
    reader.follow(QUESTION, 250);
    expect(reader.isAsking.value).toBe(true);
  });

  it('is answered by the number of a reply that is showing', () => {
    expect(press('second')).toEqual({});
    waitForReplies();
    expect(press('fourth')).toEqual({});
    expect(press('second')).toEqual({ reply: 1 });
  });

  it.each([
    [['down'], 0],
    [['up'], 2],
    [['down', 'right'], 1],
    [['up', 'down'], 0],
  ])('is answered by %j and then interact', (arrows, reply) => {
    waitForReplies();
    for (const arrow of arrows) press(arrow);
    expect(press('attack')).toEqual({});
    expect(press('interact')).toEqual({ reply });
  });

  it('takes no notice of a walking key that was already down', () => {
    const controls = new Controls();
    controls.hold('KeyS', 'down');
    controls.take();
    waitForReplies();
    controls.hold('KeyS', 'down');
    controls.tap('interact');
    expect(reader.commandFor(controls.take().pressed)).toEqual({});
  });
});
