import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { contingencies } from '../../src/director/contingencies.ts';
import { foreseen, keepForesight, lookAhead } from '../../src/director/foresight.ts';
import { isFoiled, judgeRefusal } from '../../src/director/judge.ts';
import { chooseRepair } from '../../src/director/repair.ts';
import { menacesIn } from '../../src/director/threats.ts';
import { appeal } from '../../src/story/styles.ts';
import { shippedStory } from '../play/games.ts';
import { randomStory } from '../story/random-story.ts';
import { FIGHTER, STORYTELLER, spelled, stylesOf, Telling } from './directing.ts';

const RED = shippedStory('red-riding-hood');
const SALT = shippedStory('salt-crown');
const JEWEL = shippedStory('witchs-jewel');

describe('a deed of the player’s own', () => {
  it('is harmless if no link depends on what it changes', () => {
    expect(new Telling(SALT).play(1).judge('kill old-maud village')).toEqual({ bearing: 'harmless' });
  });

  it('is part of the plan if it has a step’s effects, by whatever verb', () => {
    expect(new Telling(JEWEL).judge('subdue witch graveyard')).toEqual({
      bearing: 'planned',
      completes: [1],
    });
    expect(new Telling(JEWEL).judge('kill witch graveyard')).toEqual({
      bearing: 'planned',
      completes: [1, 2],
    });
  });

  it('is a threat if it breaks an open link, and names what it broke', () => {
    const verdict = new Telling(SALT).play(6).judge('smash bone-key swamp');
    expect(verdict).toMatchObject({
      bearing: 'threat',
      broken: [{ fact: 'has wren bone-key', holds: true }],
    });
  });
});

describe('killing the wolf early', () => {
  const inTheForest = (styles) => new Telling(RED, styles).play(3);

  it('scores a new monster 0.81 and a fairy 0.09 for a fighter, who gets the monster', () => {
    const { repairs } = inTheForest().judge('kill wolf forest');
    const scoreOf = (id) =>
      appeal(repairs.find(({ newcomer }) => newcomer?.character.id === id).weights, FIGHTER);
    expect(scoreOf('understudy#wolf')).toBeCloseTo(0.81);
    expect(scoreOf('extra#fairy')).toBeCloseTo(0.09);
    expect(chooseRepair(repairs, FIGHTER).newcomer.character.id).toBe('understudy#wolf');
  });

  it('tier i: a storyteller gets the fairy, and loses nothing', () => {
    const telling = inTheForest(STORYTELLER);
    const repair = telling.do('kill wolf forest');
    expect(repair).toMatchObject({ tier: 1, dropped: [], lostGoals: [] });
    expect(spelled(repair.added)).toEqual(['revive extra#fairy wolf']);
    expect(telling.play().hasReachedOutcome()).toBe(true);
  });

  it('gives a newcomer no name from an earlier chapter, even when all have been used', () => {
    const nameAfter = (remembered) => {
      const telling = inTheForest(STORYTELLER);
      telling.director.story.remembered = remembered;
      return telling.do('kill wolf forest').newcomer.character.name;
    };
    expect(nameAfter(['Thistledown', 'Midge'])).toBe('Burdock');
    expect(nameAfter(['Thistledown', 'Midge', 'Burdock'])).toMatch(/^\w+ the Younger$/);
  });

  it('tier ii: the monster eats Red and Granny in the wolf’s place', () => {
    const telling = inTheForest();
    expect(telling.do('kill wolf forest')).toMatchObject({ tier: 2, lostGoals: [] });
    expect(spelled(telling.now.plot.steps)).toContain('swallow understudy#wolf granny');
    expect(telling.play().now.facts).toMatchObject({
      'eaten red': true,
      'eaten granny': true,
      'dead wolf': true,
    });
    expect(telling.hasReachedOutcome()).toBe(true);
  });

  it('tier iii: with the monster dead too nobody is eaten, and the cake still arrives', () => {
    const telling = inTheForest();
    telling.do('kill wolf forest');
    const repair = telling.do('kill understudy#wolf forest');
    expect(repair.tier).toBe(3);
    expect(repair.lostGoals.flat().map(({ fact }) => fact)).toEqual(['eaten granny', 'eaten red']);
    expect(repair.added).toEqual([]);
    expect(telling.play().now.facts['has granny honey-cake']).toBe(true);
  });

  it('is not undone twice, even for a storyteller', () => {
    const telling = inTheForest(STORYTELLER);
    telling.do('kill wolf forest');
    telling.play(1, (ready) => ready.find(({ verb }) => verb === 'revive'));
    const { repairs } = telling.judge('kill wolf forest');
    expect(repairs.length).toBeGreaterThan(0);
    expect(repairs.flatMap(({ added }) => added).map(({ verb }) => verb)).not.toContain('revive');
  });

  it('gives a tie to the lower tier', () => {
    expect(inTheForest(stylesOf(0.5, 0.5, 0.5, 0.5, 0.5)).do('kill wolf forest').tier).toBe(1);
  });
});

describe('repair', () => {
  it('tier iv: takes the next outcome when the cake is broken twice', () => {
    const telling = new Telling(RED).play(2);
    telling.do('steal red honey-cake village');
    expect(telling.do('smash honey-cake village').newcomer.character.id).toBe('extra#tinker');
    telling.play(1, (ready) => ready.find(({ verb }) => verb === 'mend'));
    telling.do('steal extra#tinker honey-cake village');
    expect(telling.do('smash honey-cake village').tier).toBe(4);
    expect(telling.now.plot.isDiverted).toBe(true);
    expect(telling.play().hasReachedOutcome()).toBe(true);
  });

  it('sends the hero back for a key thrown away once, and does without one thrown away twice', () => {
    const telling = new Telling(SALT).play(6);
    expect(spelled(telling.do('drop bone-key swamp').added)).toEqual([
      expect.stringMatching(/wren bone-key/),
    ]);
    telling.do('take bone-key swamp');
    expect(telling.do('drop bone-key swamp')).toMatchObject({ tier: 3, added: [] });
    expect(spelled(telling.now.plot.steps)).not.toContain('unlock wren bone-key');
    expect(telling.play().hasReachedOutcome()).toBe(true);
  });

  it('does not send the hero to steal what is already where the story wants it', () => {
    const { repairs } = new Telling(SALT).judge('kill corvin palace');
    expect(spelled(repairs.flatMap(({ added }) => added))).not.toContain(
      'steal wren queen-isaude salt-crown',
    );
  });

  it('has the fairy come at once, and not only when the dead are next needed', () => {
    const telling = new Telling(SALT, STORYTELLER);
    expect(telling.do('kill queen-isaude palace').tier).toBe(1);
    expect(telling.now.plot.steps.find(({ verb }) => verb === 'revive').after).toEqual([]);
  });

  it('gives a role to the understudy whom the author named, with what the role knew', () => {
    const story = 'understudy of Bo: Cy\ntalk(Al, Di, village)\ntell(Bo, Al, the way, forest)';
    const telling = new Telling(story, stylesOf(0, 1, 0, 0, 0));
    expect(telling.director.story.cast.map(({ id }) => id)).not.toContain('cy');
    expect(telling.do('kill bo village').inherited).toEqual([{ fact: 'knows cy way', holds: true }]);
    expect(spelled(telling.now.plot.steps)).toEqual(['talk al di', 'tell cy al way']);
  });

  it('hands an obstacle on to the understudy, so that the help of the dead is not needed', () => {
    const story = 'given: needed(Bo, Cy)\nally(Al, Bo, village)\nsubdue(Al, Cy, cave)';
    const telling = new Telling(story, stylesOf(0, 1, 0, 0, 0));
    expect(telling.do('kill bo village').tier).toBe(2);
    expect(spelled(telling.now.plot.steps)).toEqual(['ally al understudy#bo', 'subdue al cy']);
    expect(telling.play().hasReachedOutcome()).toBe(true);
  });

  it('answers a refusal with another way to the same end', () => {
    const { director, now } = new Telling(JEWEL);
    const { repairs } = judgeRefusal(director, now, now.plot.steps[0]);
    const firstStepFor = (styles) => spelled(chooseRepair(repairs, styles).plot.steps)[0];
    expect(firstStepFor(stylesOf(1, 0, 0, 0, 0))).toBe('subdue paladin witch');
    expect(firstStepFor(stylesOf(0, 1, 0, 0, 0))).toBe('persuade paladin witch');
  });

  it('has fate foil only a deed that nothing can repair, while the budget lasts', () => {
    const foils = (story, deed) => {
      const telling = new Telling(story);
      telling.do('kill bo village');
      return isFoiled(telling.director, telling.now.plot, telling.deeds(deed)[0], telling.judge(deed));
    };
    const story = 'talk(Al, Cy, village)\ncrown(Cy, Bo, palace)';
    expect(foils(story, 'kill understudy#bo village')).toBe(true);
    expect(foils(story, 'kill cy village')).toBe(false);
    expect(foils(`interventions: 0\n${story}`, 'kill understudy#bo village')).toBe(false);
  });

  it.each([1, 2, 3, 4, 5, 6, 7, 8])('leaves random story %i playable in any order that it allows', (seed) => {
    const random = new Random(String(seed), 'sabotage');
    const telling = new Telling(randomStory(seed, 20), stylesOf(...[0, 0, 0, 0, 0].map(() => random.next())));
    while (telling.now.plot.steps.length > 0) {
      const [place] = telling.now.plot.places;
      const menaces = menacesIn(telling.director, telling.now, place.id);
      const deed = menaces.length > 0 && random.chance(0.3) && random.pick(menaces).deed;
      if (deed) telling.do([deed.verb, ...deed.args.slice(1)].join(' '));
      telling.play(1, (ready) => random.pick(ready));
    }
    expect(telling.hasReachedOutcome() || telling.now.plot.outcomes.length === 0).toBe(true);
  });
});

describe('looking ahead', () => {
  it('gives the verdict that would be worked out on the spot, and only for the same situation', () => {
    const telling = new Telling(RED).play(3);
    const foresight = structuredClone(
      lookAhead(new Telling(RED).director, structuredClone(telling.now), 'forest'),
    );
    keepForesight(telling.director, foresight);
    const verdict = () => foreseen(telling.director, telling.now, telling.deeds('kill wolf forest'));
    expect([...foresight.values()]).toContain(verdict());
    expect(verdict()).toEqual(telling.judge('kill wolf forest'));
    telling.play(1);
    expect([...foresight.values()]).not.toContain(verdict());
  });

  it('builds a tree whose counts are those of its branches, and stops at its budget', () => {
    const { director } = new Telling(JEWEL);
    const all = (branches) => branches.flatMap((branch) => [branch, ...all(branch.branches)]);
    const found = contingencies(director, { depth: 3, styles: FIGHTER, budget: 10_000 });
    const count = (tier) => all(found.tree).filter((branch) => branch.tier === tier).length;
    expect(found).toMatchObject({ depth: 3, branches: all(found.tree).length, unmanaged: count(null) });
    expect(found.byTier).toEqual({ 1: count(1), 2: count(2), 3: count(3), 4: 0 });
    expect(found.unmanaged).toBeGreaterThan(0);
    expect(contingencies(director, { depth: 3, styles: FIGHTER, budget: 3 })).toMatchObject({
      branches: 3,
      depth: 0,
    });
  });
});
