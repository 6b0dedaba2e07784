import { describe, expect, it } from 'vitest';
import { runner } from '../../src/play/bots/runner.ts';
import { isSkippable, skip } from '../../src/play/cutscene/skipping.ts';
import { castMember } from '../../src/play/game.ts';
import { thingsToDo } from '../../src/play/guidance/following.ts';
import { beginLessons } from '../../src/play/guidance/lessons.ts';
import { ticksIn } from '../../src/play/state.ts';
import { step } from '../../src/play/step.ts';
import { isBeingWatched } from '../../src/play/surroundings.ts';
import { copyOf, hold, newGame, playUntil } from './games.ts';
import { pupil } from './pupil.ts';

const opening = newGame(`talk(Ada, Bram, village)
kidnap(Crake, Bram, village)
take(Ada, key, meadow)
give(Ada, Crake, key, meadow)`);

describe('a cutscene', () => {
  it('comes out the same whether it is skipped or watched', () => {
    const [watched, skipped] = [copyOf(opening), copyOf(opening)];
    playUntil(watched);
    const bot = runner();
    let skips = 0;
    while (!skipped.state.ending) {
      if (isSkippable(skipped) && ++skips) skip(skipped);
      else step(skipped, bot(skipped));
    }
    expect(skips).toBeGreaterThanOrEqual(4);
    expect(skipped.state).toEqual(watched.state);
  });

  it('is skipped no further than a question', () => {
    const game = copyOf(opening);
    playUntil(game, () => isBeingWatched(game));
    skip(game);
    expect(game.state.speech[0].choices.length).toBeGreaterThan(1);
    expect(isSkippable(game)).toBe(false);
  });

  it('has the speaker gesture, and introduces each of the cast once', () => {
    const game = copyOf(opening);
    const first = playUntil(game, () => game.state.speech[0]?.speaker === 'bram');
    expect(['bram', 'ada'].map((id) => castMember(game, id).pose)).toEqual(['gesturing', 'standing']);
    const events = [...first.events, ...playUntil(game).events];
    const introduced = events.filter(({ type }) => type === 'introduced').map(({ actor }) => actor);
    expect(introduced).toEqual(['bram', 'crake']);
  });

  it('alarms the locals who see a kidnapping', () => {
    const game = copyOf(opening);
    const { events } = playUntil(game, () => game.state.done.includes(2));
    const { witnesses } = game.state.chronicle[game.state.annals.at(-1) - 1];
    const alarmed = events.filter(({ emote, actor }) => emote === 'alarm' && witnesses.includes(actor));
    expect(alarmed.length).toBeGreaterThan(0);
  });
});

describe('guidance', () => {
  it('opens by saying who the hero is and what is at stake', () => {
    const [who, why] = opening.state.speech.map(({ text }) => text);
    expect(who).toMatch(/Ada.* want.* (to |a quiet life).*the village/);
    expect(why).toContain('Crake has the key');
  });

  it('hints at where to go and why, without moving the clock', () => {
    const game = copyOf(opening);
    playUntil(game, () => game.state.done.includes(2) && !game.state.scene);
    hold(game, {}, 1);
    const { tick } = game.state;
    step(game, { hint: null });
    expect(game.state.speech.map(({ text }) => text)).toEqual([
      expect.stringMatching(/the key.* lies to the (north|south|east|west)/),
      'Until that is done, you cannot bring the key to Crake.',
    ]);
    expect(game.state.tick).toBe(tick);
  });
});

describe('the lessons', () => {
  it('are passed by doing each thing, within a minute, and leave the tale as it was', () => {
    const game = copyOf(opening);
    beginLessons(game);
    const { heard, events } = playUntil(game, () => game.state.lesson === null, pupil());
    expect(events.filter(({ type }) => type === 'taught').map(({ isLast }) => isLast)).toEqual([
      ...Array(5).fill(false),
      true,
    ]);
    expect(heard.at(-1).text).toContain('ask for a hint');
    expect(game.state.tally.fights).toBeGreaterThanOrEqual(2);
    expect(game.state.tick).toBeLessThan(ticksIn(60));
    expect(thingsToDo(game).map((objective) => objective.step)).toEqual([1]);
  });

  it('lapse when the player walks on', () => {
    const game = copyOf(opening);
    beginLessons(game);
    playUntil(game);
    expect(game.state.lesson).toBeNull();
    expect(game.state.actors.filter(({ id }) => id.startsWith('guide#'))).toEqual([]);
  });
});
