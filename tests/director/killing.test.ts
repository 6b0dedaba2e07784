import { describe, expect, it } from 'vitest';
import { readStory, step } from '../../src/index.ts';
import { filesIn } from '../../src/pack/files.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { runner } from '../../src/play/bots/runner.ts';
import { commit } from '../../src/play/freedom.ts';
import { castMember, isDead } from '../../src/play/game.ts';
import { placeAt } from '../../src/play/places.ts';
import { playtest } from '../../src/play/playtest.ts';
import { heroHasControl } from '../../src/play/surroundings.ts';
import { newGame } from '../play/games.ts';
import { FIGHTER, STORYTELLER, Telling } from './directing.ts';

const STORIES = filesIn(shippedFiles, 'stories').map(({ name, text }) => [name, text]);

const othersIn = ({ cast, hero }) => cast.map(({ id }) => id).filter((id) => id !== hero);

describe.each(STORIES)('in %s', (_, text) => {
  const story = readStory(text);

  it('killing any character at any step still leads to an author’s outcome', () => {
    for (const styles of [FIGHTER, STORYTELLER]) {
      for (const done of story.plan.steps.keys()) {
        for (const victim of othersIn(story)) {
          const telling = new Telling(text, styles).play(done);
          if (telling.now.facts[`dead ${victim}`]) continue;
          telling.do(`kill ${victim} ${story.places[0].id}`);
          expect(telling.play().hasReachedOutcome(), `${victim} after step ${done}`).toBe(true);
        }
      }
    }
  });

  // Whole games are slow, so here the victims take turns.
  it('such a repaired story can be walked to its end', () => {
    const game = newGame(text);
    const bot = runner();
    const others = othersIn(story);
    for (let tried = -1; !game.state.ending; step(game, bot(game))) {
      const done = game.state.done.length;
      const victim = others[done % others.length];
      if (done === tried || game.state.scene || !heroHasControl(game) || isDead(game, victim)) continue;
      tried = done;
      const fork = { ...game, state: structuredClone(game.state) };
      commit(fork, { verb: 'kill', args: [story.hero, victim, placeAt(fork, castMember(fork, victim))] }, []);
      const { outcome, ending, fault } = playtest(fork, 'runner');
      expect([outcome, fault], `${victim} after step ${done}`).toEqual(['ended', undefined]);
      expect(ending).not.toBe('fallback');
    }
  });
});
