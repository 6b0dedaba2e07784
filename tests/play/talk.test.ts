import { describe, expect, it } from 'vitest';
import { step } from '../../src/index.ts';
import { putAt } from '../../src/play/actors.ts';
import { isUnseen } from '../../src/play/condition.ts';
import { heroOf } from '../../src/play/game.ts';
import { knowledgeOf } from '../../src/play/social/knowledge.ts';
import { realmIn, societyOf } from '../../src/play/social/society.ts';
import { chat } from '../../src/play/talk/chatting.ts';
import { doFavour, markedChests } from '../../src/play/talk/favours.ts';
import { runTalk } from '../../src/play/talk/overhearing.ts';
import { readingTicks } from '../../src/play/talk/reading.ts';
import { personFor } from '../../src/play/talk/speaker.ts';
import { traitsOf } from '../../src/play/talk/traits.ts';
import { record } from '../../src/society/record.ts';
import { tieOf } from '../../src/society/ties.ts';
import { fact } from '../../src/story/facts.ts';
import { Listener, shareHeardTwice } from '../bench/repetition.ts';
import { newGame } from './games.ts';

const begun = newGame('talk(Ana, Bo, village)\ntalk(Ana, the wolf, forest)', { treasure: 1 });

function village() {
  const game = { ...begun, state: structuredClone(begun.state) };
  Object.assign(game.state, { speech: [], quests: [], scene: null });
  const locals = game.state.actors.filter(({ role, id }) => role === 'local' && !isUnseen(game, id));
  return { game, locals, actor: (id) => game.state.actors.find((each) => each.id === id) };
}

function talkTo(game, actor) {
  game.state.speech = [];
  chat(game, actor);
  return game.state.speech;
}

const linesOf = ({ pack }, rule, trait) =>
  pack.talk.grammar
    .get(rule)
    .groups.filter(({ when }) => when.some(({ traits, holds }) => holds && traits.includes(trait)))
    .flatMap(({ lines }) => lines.map((line) => line.replace(/^\(\w+\) /, '')));

/** A local of some personality asks a question, and the hero gives the reply of a play style. */
function answered(personality, style, command = (reply) => ({ reply })) {
  const { game, locals } = village();
  const [local] = locals;
  personFor(game, local.id).personality = personality;
  const trust = () => tieOf(realmIn(game), personFor(game, local.id), 'ana').trust;
  let choices = [];
  while (!choices.some(({ styles }) => styles[style])) {
    game.state.tick += 1000;
    local.chats = 0;
    choices = talkTo(game, local).at(-1).choices;
  }
  game.state.speech = game.state.speech.slice(-1);
  const before = trust();
  const reply = choices.findIndex(({ styles }) => styles[style]);
  const events = step(game, command(reply));
  return { game, local, events, said: choices[reply].text, gained: trust() - before };
}

describe('a chat', () => {
  it('with a captive is fearful, and asks nothing', () => {
    const { game, actor } = village();
    game.state.facts[fact('confined', 'bo')] = true;
    const [speech, ...rest] = talkTo(game, actor('bo'));
    expect(linesOf(game, 'troubled', 'captive')).toContain(speech.text);
    expect([speech.mood, rest]).toEqual(['afraid', []]);
  });

  it('with someone whom the hero robbed is about that, and holds no news', () => {
    const { game, locals } = village();
    const [local] = locals;
    const deed = { verb: 'steal', args: ['ana', local.id, 'spoon', 'village'] };
    record(societyOf(game), game.pack.society, deed, { tick: 0, witnesses: [local.id] });
    for (const speech of [...talkTo(game, local), ...talkTo(game, local)]) {
      expect(linesOf(game, 'troubled', 'robbed')).toContain(speech.text);
      expect(speech.mood).toBe('angry');
    }
  });

  it('with someone who was hit is cold only if the hero did it', () => {
    const { game, locals } = village();
    const hits = ['ana', 'wolf'].map((by, index) => ({
      type: 'hit',
      actor: locals[index].id,
      by,
      damage: 10,
    }));
    runTalk(game, hits);
    expect(locals.slice(0, 2).map(({ id }) => traitsOf(game, id).has('struck'))).toEqual([true, false]);
    expect(linesOf(game, 'troubled', 'struck')).toContain(talkTo(game, locals[0])[0].text);
  });

  it('with a foe who is waiting to be fought is no small talk', () => {
    const { game, actor } = village();
    game.state.plot.foes.push('bo');
    expect(traitsOf(game, 'bo').has('foe')).toBe(false);
    game.state.plot.steps[0].verb = 'subdue';
    expect(talkTo(game, actor('bo')).map(({ mood }) => mood)).toEqual(['angry', 'angry']);
  });

  it('with a beast is a beast’s', () => {
    const { game, actor } = village();
    const [greeting] = talkTo(game, actor('wolf'));
    expect(linesOf(game, 'greeting', 'beast')).toContain(greeting.text);
  });

  it('with everyone in a village, five times over, seldom repeats a line', () => {
    const { game, locals } = village();
    const lines = [1, 2, 3, 4, 5].flatMap(() => locals.flatMap((local) => talkTo(game, local)));
    expect(lines.length).toBeGreaterThan(25);
    expect(shareHeardTwice(lines)).toBeLessThanOrEqual(0.1);
    expect(shareHeardTwice([...lines, ...lines])).toBeGreaterThanOrEqual(0.5);
  });
});

describe('a reply', () => {
  it.each([
    ['firebrand', 3, 'love'],
    ['peacemaker', -3, 'anger'],
    ['dreamer', 0, undefined],
  ])('that is bold moves the trust of a %s by %i', (personality, change, emote) => {
    const { gained, events } = answered(personality, 'fighter');
    expect(gained).toBeCloseTo(change);
    expect(events.find(({ type }) => type === 'emote')?.emote).toBe(emote);
  });

  it('that is hurried past changes nothing', () => {
    const { game, gained } = answered('firebrand', 'fighter', () => ({ interact: true }));
    expect([gained, game.state.talk.impressions]).toEqual([0, []]);
  });

  it('is brought up later, once', () => {
    const { game, local, said } = answered('firebrand', 'fighter');
    const quotes = () => {
      local.chats = 2;
      return talkTo(game, local).some(({ text }) => text.includes(`‘${said}’`));
    };
    expect(quotes()).toBe(false);
    game.state.tick += 30 * 30;
    expect([quotes(), quotes()]).toEqual([true, false]);
  });

  it('that annoys loses the hero that person’s news', () => {
    const { game, local } = answered('peacemaker', 'fighter');
    const known = knowledgeOf(game).size;
    local.chats = 1;
    talkTo(game, local);
    expect(knowledgeOf(game).size).toBe(known);
    game.state.talk.impressions = [];
    local.chats = 1;
    talkTo(game, local);
    expect(knowledgeOf(game).size).toBeGreaterThan(known);
  });

  it('can earn the mark of a chest, which lasts until it is opened', () => {
    const { game, locals } = village();
    for (const local of locals) doFavour(game, local, []);
    const { marked } = game.state.talk;
    expect(markedChests(game)).toContainEqual(game.world.treasures[marked[0]].spot);
    game.state.opened.push(...marked);
    expect(markedChests(game)).toEqual([]);
  });
});

describe('two people near the hero', () => {
  function eavesdrop(distance) {
    const { game, locals } = village();
    const hero = heroOf(game);
    const pair = locals.slice(0, 2);
    for (const local of locals) putAt(local, { ...hero, x: hero.x + 100 });
    for (const [index, local] of pair.entries()) putAt(local, { ...hero, x: hero.x + distance + index });
    const before = new Set(knowledgeOf(game).keys());
    const listener = new Listener();
    const ticks = [];
    for (; game.state.tick < 6000; game.state.tick++) {
      const events = [];
      runTalk(game, events);
      listener.hear(game, events);
      if (events.length > 0) ticks.push(game.state.tick);
    }
    const learned = [...knowledgeOf(game).values()].filter(({ entry }) => !before.has(entry.id));
    return { game, pair: pair.map(({ id }) => id), lines: listener.lines, ticks, learned };
  }

  it('talk in turn without stopping the clock, one bubble at a time, and the hero learns their rumours', () => {
    const { game, pair, lines, ticks, learned } = eavesdrop(2);
    expect(new Set(lines.slice(0, 2).map(({ speaker }) => speaker))).toEqual(new Set(pair));
    expect(game.state.speech).toEqual([]);
    for (const [index, tick] of ticks.slice(1).entries())
      expect(tick - ticks[index]).toBeGreaterThanOrEqual(readingTicks(lines[index].text));
    expect(learned.length).toBeGreaterThan(0);
    for (const { source, teller } of learned) expect([source, pair.includes(teller)]).toEqual(['told', true]);
  });

  it('are not heard from afar', () => {
    expect(eavesdrop(12)).toMatchObject({ lines: [], learned: [] });
  });
});

it('is no stranger to anyone whom the hero has heard out', () => {
  const { game, locals } = village();
  const [{ id }] = locals;
  expect(traitsOf(game, id)).toContain('first');
  game.state.speech = [{ speaker: id, text: 'Mind the step.', mood: 'calm' }];
  step(game, { interact: true });
  expect(traitsOf(game, id)).toContain('again');
});
