import { describe, expect, it } from 'vitest';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { apart } from '../../src/play/actors.ts';
import { fates } from '../../src/play/fates.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { carried, journal } from '../../src/play/journal.ts';
import { objectives } from '../../src/play/objectives.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { conditionOf, visibleItems } from '../../src/play/surroundings.ts';
import { randomStory } from '../story/random-story.ts';
import { centreOfStep, hold, newGame, playUntil, shippedStory } from './games.ts';

const JEWEL = `kill(paladin, witch, graveyard)
drop(witch, jewel, graveyard)
take(paladin, jewel, graveyard)
gain-trust(paladin, king, jewel, palace)`;

const untilDone = (game, id) => playUntil(game, () => game.state.done.includes(id));
const texts = (game) => objectives(game).map(({ text }) => text);
const regionOf = (game, place) => game.world.graph.regions.findIndex((region) => region.place === place);

describe('a story in play', () => {
  it('is told in the journal, with each event’s causes', () => {
    const game = newGame(JEWEL);
    expect(texts(game)).toEqual(['Defeat the witch']);
    untilDone(game, 3);
    expect(carried(game).map(({ id }) => id)).toEqual(['jewel']);
    expect(texts(game)).toEqual(['Show the jewel to the king at the palace']);
    playUntil(game);
    expect(journal(game)).toEqual([
      'The paladin killed the witch in the graveyard.',
      'The witch let the jewel fall in the graveyard.',
      'The paladin took the jewel in the graveyard.',
      'The paladin won the trust of the king with the jewel.',
    ]);
    expect(
      annalsOf(game.state).map(({ causes }) => causes.map((id) => game.state.annals.indexOf(id) + 1)),
    ).toEqual([[], [], [2], [3]]);
    expect(game.state.tally.personsKilled).toBe(1);
    expect(castMember(game, 'witch').pose).toBe('down');
  });

  it.each(Object.keys(shippedFiles).filter((path) => path.endsWith('.story')))(
    '%s reaches its outcome',
    (path) => {
      const game = newGame(shippedFiles[path].text, { combat: 0.5 });
      const { heard } = playUntil(game);
      for (const { fact, holds } of game.story.plan.outcomes[0])
        expect(game.state.facts[fact] ?? false).toBe(holds);
      const told = [
        ...heard.map(({ text }) => text),
        ...journal(game),
        ...fates(game).map(({ text }) => text),
      ];
      expect(told.filter((text) => /[{}]|undefined/.test(text))).toEqual([]);
    },
  );

  it.each([1, 2, 3, 4, 5, 6])('random story %i can be played to its end', (seed) => {
    const game = newGame(randomStory(String(seed), 16), { seed: String(seed) });
    playUntil(game);
    expect(game.state.done).toHaveLength(game.story.plan.steps.length);
  });

  it('never does the hero’s step for a player who stands still', () => {
    const game = newGame('talk(Ana, Bo, village)');
    hold(game, {}, 3000);
    expect(game.state.done).toEqual([]);
    expect(texts(game)).toEqual(['Speak with Bo']);
  });

  it('shows a far-off event as a cutaway, and waits with one that is on the way', () => {
    const game = newGame(
      'talk(Ana, Bo, village)\nkill(Cy, Di, desert)\ntalk(Ana, Bo, village)\nkill(Cy, Ed, swamp)\ntalk(Ana, Cy, swamp)',
    );
    playUntil(game, () => game.state.scene?.step.id === 2);
    expect(game.state.scene.cutaway).toBe(true);
    untilDone(game, 3);
    hold(game, {}, 600);
    expect(texts(game)).toEqual(['Go to the swamp']);
    playUntil(game, () => game.state.scene?.step.id === 4);
    expect(game.state.scene.cutaway).toBe(false);
    untilDone(game, 4);
    expect(annalsOf(game.state)[3].witnesses).toContain('ana');
  });

  it('has characters walk from one stage toward the next', () => {
    const game = newGame('talk(Ana, Bo, meadow)\ntalk(Ana, Bo, forest)');
    untilDone(game, 1);
    const bo = castMember(game, 'bo');
    const before = { ...bo };
    hold(game, {}, 30);
    expect(bo.pose).toBe('walking');
    expect(apart(bo, before)).toBeLessThan(5);
    hold(game, {}, 900);
    expect(apart(bo, centreOfStep(game, 2))).toBeLessThan(5);
  });

  it('has the hero fetch whom they escort, who then keeps up', () => {
    const game = newGame('talk(Ana, Bo, village)\nescort(Ana, Cy, coast)');
    untilDone(game, 1);
    expect(apart(castMember(game, 'cy'), heroOf(game))).toBeLessThan(10);
    playUntil(game, () => game.state.region === regionOf(game, 'coast'));
    expect(texts(game)).toEqual(['Bring Cy safely to the coast']);
    expect(apart(castMember(game, 'cy'), heroOf(game))).toBeLessThan(8);
  });

  it('burns a besieged place until it is defended, and leaves a destroyed one a ruin', () => {
    const game = newGame(
      'hero: Ana\nbesiege(Cy, village)\ndefend(Ana, village)\ndestroy(Cy, village)\ntalk(Ana, Bo, coast)',
    );
    const conditions = [1, 2, 3, 4].map(
      (id) => untilDone(game, id) && conditionOf(game, regionOf(game, 'village')),
    );
    expect(conditions).toEqual(['burning', 'whole', 'ruined', 'ruined']);
  });

  it('keeps a hidden item out of sight until it is searched for', () => {
    const game = newGame('talk(Ana, Bo, swamp)\nsearch(Ana, key, swamp)');
    expect(visibleItems(game)).toEqual([]);
    untilDone(game, 1);
    expect(visibleItems(game).map(({ id }) => id)).toEqual(['key']);
  });

  it('carries on with a hero who is killed and revived', () => {
    const game = newGame('hero: Ana\nkill(Cy, Ana, forest)\nrevive(Bo, Ana, manor)\nsubdue(Ana, Cy, forest)');
    playUntil(game);
    expect(game.state.done).toEqual([1, 2, 3]);
  });

  it('narrates a verb that it does not know', () => {
    const game = newGame('serenade(Ana, Bo, village)');
    expect(texts(game)).toEqual(['Serenade Bo']);
    expect(playUntil(game).heard.at(-1).text).toBe('Ana has come to serenade Bo, and so it is done.');
  });

  it('calls the hero what the player chose, even when that looks like a slot', () => {
    const { look } = newGame(JEWEL).story.cast[0];
    const game = newGame(shippedStory('salt-crown'), {
      identity: { name: '{other} $& 雪', pronouns: 'they', look },
    });
    untilDone(game, 1);
    expect(journal(game)).toEqual(['{other} $& 雪 spoke with Old Maud in the village.']);
  });
});
