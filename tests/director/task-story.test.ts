import { describe, expect, it } from 'vitest';
import { journal, readSave, writeSave } from '../../src/index.ts';
import { commit } from '../../src/play/freedom.ts';
import { castMember } from '../../src/play/game.ts';
import { carried } from '../../src/play/journal.ts';
import { refusable, refuse } from '../../src/play/progress.ts';
import { placeOf } from '../../src/story/story.ts';
import { playUntil } from '../play/games.ts';
import { fixtureStory, gameOf, storyOf } from './tasks.ts';

const linesOf = (game) => playUntil(game).heard.map(({ text }) => text);

function chronicleOf(story) {
  const game = gameOf(story);
  playUntil(game);
  expect(game.state.ending).toBe('planned');
  return journal(game);
}

const playSteps = (game, count) =>
  playUntil(game, () => game.state.done.length >= count && !game.state.scene);

describe('a task whose verbs clash with ours', () => {
  const story = fixtureStory('ferry');

  it('finds its hero, people, items and places', () => {
    expect(story.hero).toBe('wren');
    expect(story.cast.map(({ phrase }) => phrase)).toEqual(['Wren', 'the abbess', 'Grum']);
    expect(story.cast[2].look.body).toBe('troll');
    expect(story.items.map(({ phrase, icon }) => `${phrase}: ${icon}`)).toEqual([
      'the knife: sword',
      'the axe: sword',
      'the bell: cup',
    ]);
    expect(story.plan.steps.map(placeOf)).toEqual([
      'village',
      'old_bridge',
      'old_bridge',
      'village',
      'village',
      'village',
    ]);
    expect(JSON.parse(JSON.stringify(story))).toEqual(story);
  });

  it('is told in sentences, under the name that the player chose', () => {
    const game = gameOf(story, { ...story.cast[0], name: 'Odile' });
    expect(linesOf(game).slice(1)).toEqual([
      'Odile wanted the abbess to have the bell.',
      'Odile set out for the old bridge.',
      'Odile killed Grum with the knife.',
      'Odile took the bell from Grum.',
      'Odile travelled from the old bridge to the village.',
      'Odile gave the bell to the abbess.',
      'The bell rang.',
    ]);
    expect(game.state.ending).toBe('planned');
  });

  it("keeps the task's meanings, and shows who is dead and what is held", () => {
    const game = gameOf(story);
    playSteps(game, 2);
    // Our own kill would be a duel, after which the dead let fall what they hold.
    expect(game.state.tally.fights).toBe(0);
    expect(game.state.facts['has grum bell']).toBe(true);
    expect(game.state.facts['defeated grum']).toBeUndefined();
    expect(castMember(game, 'grum').pose).toBe('down');
    playSteps(game, 3);
    expect(carried(game).map(({ id }) => id)).toEqual(['knife1', 'axe', 'bell']);
    playUntil(game);
    expect(game.state.facts['task:grateful abbess']).toBe(true);
  });

  it('resumes exactly from a save, a repair included', () => {
    const game = gameOf(story);
    playSteps(game, 1);
    const resumed = readSave(writeSave(game));
    for (const each of [game, resumed]) {
      commit(each, { verb: 'smash', args: ['wren', 'knife1', 'old_bridge'] }, []);
      playUntil(each);
    }
    expect(game.state.turns).toHaveLength(1);
    expect(resumed.state).toEqual(game.state);
  });

  it("is planned again in its own actions when the player's deed breaks it", () => {
    const game = gameOf(story);
    playSteps(game, 1);
    commit(game, { verb: 'smash', args: ['wren', 'knife1', 'old_bridge'] }, []);
    expect(game.state.plot.steps.map(({ verb }) => verb)).toEqual([
      'deed:kill',
      'deed:take',
      'journey:travel',
      'deed:give',
      'happening:ring-bell',
    ]);
    expect(linesOf(game)).toContain('Wren killed Grum with the axe.');
    expect(game.state.ending).toBe('planned');
  });

  it('ends whatever the player does, at every step', () => {
    const tricks = [
      ['kill', 'abbess'],
      ['kill', 'grum'],
      ['steal', 'grum', 'bell'],
      ['give', 'grum', 'knife1'],
      ...['drop', 'smash'].flatMap((verb) => [
        [verb, 'knife1'],
        [verb, 'bell'],
      ]),
      [],
    ];
    const game = gameOf(story);
    const endings = new Set();
    for (let done = 0; done < story.plan.steps.length; done++) {
      playSteps(game, done);
      for (const [verb, ...names] of tricks) {
        const branch = { ...game, state: structuredClone(game.state) };
        if (verb) commit(branch, { verb, args: ['wren', ...names, 'village'] }, []);
        else refuse(branch, refusable(branch)[0].id, []);
        expect(linesOf(branch).join(' ')).not.toMatch(/[{_]|\w:\w|undefined/);
        endings.add(branch.state.ending);
        if (branch.state.ending === 'planned') expect(branch.state.facts['task:rung bell']).toBe(true);
      }
    }
    expect([...endings].sort()).toEqual(['fallback', 'planned']);
  });

  it.each(['abbess', 'Grum'])('can be played as %s, who does little or dies', (hero) => {
    expect(chronicleOf(fixtureStory('ferry', { hero }))).toHaveLength(6);
  });

  it('suggests the hero that was meant', () => {
    expect(() => fixtureStory('ferry', { hero: 'wern' })).toThrow(
      /problem.pddl:1:1: .* Did you mean "wren"\?/,
    );
  });
});

describe('a task with axioms, and no types or places', () => {
  it('settles after each step', () => {
    const game = gameOf(fixtureStory('beacon'));
    expect(linesOf(game)).toEqual([
      expect.stringMatching(/Ada.* in the meadow\.$/),
      'Ada picked up the torch.',
      'Ada lit the beacon with the torch.',
      'That was the end of the wraith.',
      'Ada cheered.',
    ]);
    expect(castMember(game, 'wraith').pose).toBe('down');
  });

  it('has a hero with no part look on', () => {
    const story = fixtureStory('beacon', { hero: 'wraith' });
    expect(story.plan.steps.map(({ args }) => args[0])).toEqual(['wraith', 'wraith', 'wraith']);
    expect(chronicleOf(story)).toEqual([
      'Ada picked up the torch.',
      'Ada lit the beacon with the torch.',
      'Ada cheered.',
    ]);
  });
});

describe('other tasks', () => {
  const STACK = '(:action stack :parameters (?top ?base) :precondition (loose ?top) :effect (on ?top ?base))';

  it('gives a task with no people a traveller to do its steps', () => {
    const story = storyOf(STACK, '(:objects cup saucer) (:init (loose cup)) (:goal (on cup saucer))');
    expect(chronicleOf(story)).toEqual(['The traveller stacked the cup on the saucer.']);
  });

  it('stages a step that names no place where the last one was', () => {
    const story = storyOf(
      `(:types person place)
       (:action pray :parameters (?who - person ?place - place) :effect (blessed ?who ?place))
       (:action sing :parameters (?who - person) :precondition (blessed ?who cave) :effect (sung))
       (:action wed :parameters (?who - person ?place - place) :precondition (sung) :effect (wed ?place))`,
      '(:objects ada - person palace cave - place) (:goal (wed palace))',
    );
    expect(story.plan.steps.map(placeOf)).toEqual(['cave', 'cave', 'palace']);
  });

  it('tells of what was meant and never happened', () => {
    const story = storyOf(
      `(:types person food)
       (:action climb :parameters (?who - person) :agents (?who) :precondition (alive ?who) :effect (high ?who))
       (:action eat :parameters (?who - person ?food - food) :agents (?who)
         :precondition (and (alive ?who) (high ?who)) :effect (fed ?who))
       (:action fall :parameters (?who - person) :precondition (high ?who) :effect (not (alive ?who)))`,
      '(:objects tom - person honey - food) (:init (alive tom) (intends tom (fed tom))) (:goal (not (alive tom)))',
    );
    expect(linesOf(gameOf(story)).slice(1)).toEqual([
      'Tom wanted to be fed.',
      'Tom climbed.',
      'The plan was for Tom to eat the honey, but it would never come to that.',
      'Tom fell.',
      'That was the end of Tom.',
    ]);
  });

  it('refuses a plan of no steps at the goal', () => {
    expect(() => storyOf(STACK, '(:objects cup) (:init (loose cup))\n(:goal (loose cup))')).toThrow(
      /problem.pddl:3:8: The goal is true at the start/,
    );
  });
});
