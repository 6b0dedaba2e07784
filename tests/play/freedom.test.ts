import { describe, expect, it } from 'vitest';
import { journal, objectives, readSave, step, writeSave } from '../../src/index.ts';
import { apart } from '../../src/play/actors.ts';
import { Body } from '../../src/play/bots/body.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { isAtHand, options } from '../../src/play/options.ts';
import { playtest } from '../../src/play/playtest.ts';
import { annalsOf } from '../../src/play/social/society.ts';
import { heroHasControl } from '../../src/play/surroundings.ts';
import { hold, newGame, playUntil, shippedStory } from './games.ts';

const ERRAND = `
talk(Wren, Maud, village)
take(Wren, key, swamp)
unlock(Wren, key, ruins)
take(Wren, crown, ruins)
give(Wren, Maud, crown, village)`;

const afterStep = (game, id) =>
  playUntil(game, () => game.state.done.includes(id) && heroHasControl(game) && !game.state.scene);

function walkTo(game, spot) {
  const body = new Body();
  playUntil(
    game,
    () => isAtHand(game, spot) && heroHasControl(game),
    () => body.reflex(game) ?? body.walkTo(game, spot),
  );
}

function choose(game, id) {
  playUntil(
    game,
    () => options(game).some((option) => option.id === id),
    () => ({ interact: game.state.speech.length > 0 }),
  );
  const entries = annalsOf(game.state).length;
  const heard = playUntil(
    game,
    () => annalsOf(game.state).length > entries || game.state.speech.length > 0,
    () => ({ choose: id }),
  );
  return { ...heard, said: game.state.speech.map(({ text }) => text).join(' ') };
}

const tiersOf = ({ state }) => state.turns.map(({ tier }) => tier);

describe('the steps of a plan', () => {
  it('wait, become ready side by side, are executed and are completed', () => {
    const game = newGame(
      'any order:\ntalk(Wren, Al, village)\ntalk(Wren, Bo, forest)\nend\ntalk(Wren, Cy, village)',
    );
    expect(game.state).toMatchObject({ done: [], scene: null, ready: [1, 2] });
    playUntil(game, () => game.state.scene);
    expect(game.state).toMatchObject({ done: [], scene: { step: { id: 1 } }, ready: [1, 2] });
    afterStep(game, 2);
    expect(game.state).toMatchObject({ done: [1, 2], ready: [3] });
  });

  it('go to repair if their preconditions turn out to have failed', () => {
    const game = newGame(ERRAND);
    afterStep(game, 4);
    delete game.state.facts['has wren crown'];
    game.state.facts['broken crown'] = true;
    playUntil(game);
    expect(annalsOf(game.state).map(({ verb }) => verb)).not.toContain('give');
    expect(game.state.ending).toBe('fallback');
  });
});

describe('a free player', () => {
  it('who arrives early and takes the key has done that step', () => {
    const game = newGame(ERRAND);
    walkTo(game, game.state.items.find(({ id }) => id === 'key').spot);
    choose(game, 'take wren key');
    expect(annalsOf(game.state)).toMatchObject([{ verb: 'take', bearing: 'planned', step: 2 }]);
    playUntil(game);
    expect([game.state.ending, game.state.turns, annalsOf(game.state).length]).toEqual(['planned', [], 5]);
  });

  it('who throws the key away is sent back for it, and the journal says so', () => {
    const game = newGame(ERRAND);
    afterStep(game, 2);
    expect(choose(game, 'drop wren key').said).toMatch(/Wren (must|to) take the key/);
    expect(annalsOf(game.state).at(-1).bearing).toBe('threat');
    expect(journal(game).at(-1)).toMatch(/take the key/);
    expect(apart(objectives(game)[0].spot, heroOf(game))).toBeLessThan(4);
    playUntil(game);
    expect([game.state.ending, tiersOf(game)]).toEqual(['planned', [1]]);
  });

  it('who is rid of the key for good finds the crown in front of the gate', () => {
    const game = newGame(ERRAND);
    afterStep(game, 2);
    choose(game, 'smash wren key');
    playUntil(game, () => game.state.facts['has wren key'] && !game.state.scene);
    choose(game, 'smash wren key');
    playUntil(game);
    expect([game.state.ending, tiersOf(game)]).toEqual(['planned', [1, 3]]);
    expect(game.state.facts['unlocked ruins key']).toBeUndefined();
  });

  it('who gives the key away gets it back', () => {
    const game = newGame(ERRAND);
    afterStep(game, 2);
    walkTo(game, castMember(game, 'maud'));
    choose(game, 'give wren maud key');
    playUntil(game);
    expect([game.state.ending, tiersOf(game)]).toEqual(['planned', [1]]);
  });

  it('is foiled once where nothing could repair the story, and then gets the epilogue', () => {
    const game = newGame(ERRAND);
    afterStep(game, 4);
    choose(game, 'smash wren crown');
    playUntil(game, () => game.state.facts['has wren crown'] && !game.state.scene);
    expect(choose(game, 'smash wren crown').said).toMatch(/stone splits/);
    expect(game.state.facts['has wren crown']).toBe(true);
    choose(game, 'smash wren crown');
    playUntil(game);
    expect([game.state.ending, tiersOf(game)]).toEqual(['fallback', [1, null]]);
  });

  it('can refuse, and someone else does the errand', () => {
    const game = newGame(ERRAND);
    afterStep(game, 1);
    hold(game, { refuse: 2 }, 2);
    playUntil(game);
    expect(annalsOf(game.state)[1]).toMatchObject({ verb: 'take', args: ['extra#rival', 'key', 'swamp'] });
    expect(game.state.ending).toBe('planned');
  });

  it('who never comes finds the village burnt, but who only idles loses nothing', () => {
    const game = newGame(
      'talk(Wren, Maud, forest)\nbesiege(Corvin, village)\ndefend(Wren, village)\nkill(Wren, Corvin, cave)',
    );
    hold(game, {}, 30_000);
    expect(game.state.turns).toEqual([]);
    const { heard } = playUntil(game, () => game.state.deadlines.length > 0 && heroHasControl(game));
    expect(heard.at(-1).text).toMatch(/cannot hold out/);
    hold(game, {}, (objectives(game)[0].secondsLeft + 20) * 30);
    expect([game.state.facts['destroyed village'], tiersOf(game)]).toEqual([true, [3]]);
    playUntil(game);
    expect(game.state.ending).toBe('planned');
  });

  it('is learned from: stealing makes a tactician', () => {
    const game = newGame('talk(Wren, Maud, village)\ngive(Maud, Al, pie, village)');
    walkTo(game, castMember(game, 'maud'));
    choose(game, 'steal wren maud pie');
    expect(game.state.player.styles.tactician).toBeGreaterThan(0.5);
    expect(game.state.player.styles.fighter).toBeLessThan(0.5);
  });

  it('cannot choose what is not at hand', () => {
    const game = newGame(ERRAND);
    hold(game, { choose: 'take wren key' }, 5);
    hold(game, { refuse: 4 }, 5);
    expect([annalsOf(game.state), game.state.turns]).toEqual([[], []]);
  });

  it('resumes a repaired story from a save exactly', () => {
    const game = newGame(ERRAND);
    afterStep(game, 2);
    choose(game, 'smash wren key');
    step(game, { interact: true });
    const resumed = readSave(writeSave(game));
    expect(playtest(resumed, 'runner').hash).toBe(playtest(game, 'runner').hash);
  });
});

describe.each(['1', '2', '3'])('in Red Riding Hood with seed %s', (seed) => {
  it('the saboteur causes repairs and still reaches an ending', () => {
    const { outcome, repairs } = playtest(newGame(shippedStory('red-riding-hood'), { seed }), 'saboteur');
    expect(outcome).toBe('ended');
    expect(repairs.length).toBeGreaterThan(0);
  });

  it('the wanderer sees every island, and still reaches the ending', () => {
    const game = newGame(shippedStory('red-riding-hood'), { seed, exploration: 0.5 });
    expect(playtest(game, 'wanderer')).toMatchObject({ outcome: 'ended', ending: 'planned' });
    expect(game.state.visited).toEqual(expect.arrayContaining(game.world.stages.map(({ region }) => region)));
  });
});
