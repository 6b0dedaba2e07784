import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Session } from '../../src/game/play/session.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { heroOf } from '../../src/play/game.ts';
import { startGame } from '../../src/play/start.ts';
import type { GameState } from '../../src/play/state.ts';
import { readStory } from '../../src/story/read.ts';
import { growWorld } from '../../src/world/grow.ts';

const pack = shippedPack();
const story = readStory({ name: 'chat.story', text: 'talk(Ada, Bram, village)' }, pack.lore);
const player = pack.player.presets[0].model;
const world = growWorld(story, pack, { seed: 'session', player });

const TICK_MS = 34;

let session: Session;
let state: GameState;
const host = { isHidden: vi.fn(() => false), save: vi.fn(), heard: vi.fn(), drawn: vi.fn() };

beforeEach(() => {
  vi.resetAllMocks();
  session = new Session(startGame({ pack, story, world, player }), host);
  state = session.game.state;
  state.speech = [];
  session.drawn({ settled: true });
});

describe('the clock', () => {
  it.each([4, 16, 100])('runs 30 ticks a second in frames of %i ms', (frameMs) => {
    for (let elapsed = 0; elapsed < 2000; elapsed += frameMs) session.advance(frameMs);
    session.advance(1);
    expect(state.tick).toBe(60);
  });

  it('drops most of a long stall', () => {
    session.advance(10_000);
    expect(state.tick).toBeGreaterThan(0);
    expect(state.tick).toBeLessThan(10);
  });

  it.each([
    ['a menu is open', () => session.toggle('map')],
    ['the page is hidden', () => host.isHidden.mockReturnValue(true)],
    ['the camera is not settled', () => session.drawn({ settled: false })],
  ])('stands still while %s', (_, interrupt) => {
    interrupt();
    session.advance(100);
    expect(state.tick).toBe(0);
  });
});

describe('input', () => {
  it('keeps a tap that is shorter than a tick, and uses it once', () => {
    session.controls.hold('Space', 'attack');
    session.advance(5);
    session.controls.release('Space');
    const events = Array.from({ length: 60 }, () => session.advance(TICK_MS)).flat();
    expect(events.filter(({ type }) => type === 'swung')).toHaveLength(1);
  });

  it('walks on while either of two keys for a direction is down', () => {
    const { controls } = session;
    controls.hold('KeyD', 'right');
    controls.hold('ArrowRight', 'right');
    expect(controls.take().move).toEqual({ x: 1, y: 0 });
    controls.release('KeyD');
    expect(controls.take().move).toEqual({ x: 1, y: 0 });
    controls.release('ArrowRight');
    expect(controls.take().move).toEqual({ x: 0, y: 0 });
  });

  it('lets go of every key when a menu opens', () => {
    const { x } = heroOf(session.game);
    session.controls.hold('KeyD', 'right');
    session.toggle('journal');
    session.toggle('menu');
    session.advance(100);
    expect(state.tick).toBeGreaterThan(0);
    expect(heroOf(session.game).x).toBe(x);
  });
});

describe('speech', () => {
  const press = (action) => {
    session.controls.tap(action);
    session.advance(TICK_MS);
  };

  beforeEach(() => {
    state.speech = ['A line that takes a while to type.', 'Another.'].map((text) => ({
      speaker: null,
      text,
      mood: 'calm',
    }));
  });

  it('is completed by the first press and moved on by the second', () => {
    press('interact');
    expect(session.reader.typed.value).toBe(state.speech[0].text.length);
    expect(state.speech).toHaveLength(2);
    press('interact');
    expect(session.reader.speech.value.text).toBe('Another.');
  });

  it('is moved on by attack only once it has been up for a moment', () => {
    for (let presses = 0; presses < 10; presses++) press('attack');
    expect(state.speech).toHaveLength(2);
    session.advance(1000);
    press('attack');
    expect(state.speech).toHaveLength(1);
  });
});

describe('a moment that is worth saving', () => {
  const WORTH_SAVING = [{ type: 'entered', region: 0 }];

  beforeEach(() => {
    vi.useFakeTimers();
    vi.spyOn(session.recording, 'play').mockImplementation(() => (++state.tick === 1 ? WORTH_SAVING : []));
    session.advance(TICK_MS);
    return () => vi.useRealTimers();
  });

  it('is saved after its frame', () => {
    expect(host.save).not.toHaveBeenCalled();
    vi.runAllTimers();
    expect(host.save).toHaveBeenCalledOnce();
  });

  it('is saved once, before the next tick, if the next frame comes first', () => {
    const savedAt = [];
    host.save.mockImplementation(() => savedAt.push(state.tick));
    session.advance(TICK_MS);
    vi.runAllTimers();
    expect([savedAt, state.tick]).toEqual([[1], 2]);
  });
});
