import { describe, expect, it } from 'vitest';
import { step } from '../../src/index.ts';
import { loadPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { spotOf } from '../../src/play/actors.ts';
import { pacifist } from '../../src/play/bots/pacifist.ts';
import { findActions } from '../../src/play/encounters/finds.ts';
import { stageEncounter } from '../../src/play/encounters/staging.ts';
import { fates } from '../../src/play/fates.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { count, stow } from '../../src/play/growth/bag.ts';
import { interactionInReach } from '../../src/play/interaction.ts';
import { options } from '../../src/play/options.ts';
import { type Known, knowledgeOf } from '../../src/play/social/knowledge.ts';
import { newsForLetter } from '../../src/play/social/letters.ts';
import { realmIn } from '../../src/play/social/society.ts';
import { wordingsOf } from '../../src/play/ways/arguments.ts';
import { openParley } from '../../src/play/ways/parley.ts';
import { arena as anyArena } from './arena.ts';
import { copyOf, hold, newGame, playUntil } from './games.ts';

/** With nobody at hand to talk to. */
function arena(difficulty = 'normal') {
  const ground = anyArena(difficulty);
  ground.hero.y += 8;
  return ground;
}

const texts = (game) => game.state.speech[0].choices.map(({ text }) => text);
const answer = (game, start) => {
  const reply = texts(game).findIndex((text) => start.test(text));
  expect(reply, `${start} among ${texts(game)}`).not.toBe(-1);
  return step(game, { reply });
};
const isParley = (game) => game.state.speech[0]?.choices?.some(({ effect }) => effect?.foe) ?? false;
const lastDeed = ({ state }) => state.chronicle[state.annals.at(-1) - 1];

/** Each is a copy of one game, stopped where Ana must choose how to deal with Grim. */
function showdowns(story) {
  let met = null;
  return (desire) => {
    if (!met) {
      met = newGame(`hero: Ana\nlook of Grim: sword\n${story}`);
      playUntil(met, () => isParley(met));
    }
    const game = copyOf(met);
    realmIn(game).person('grim').desire = desire;
    return game;
  };
}
const showdown = showdowns(`talk(Ana, Bo, village)
kidnap(Grim, Bo, village)
kill(Ana, Grim, village)
rescue(Ana, Bo, village)`);

describe('a foe of the story', () => {
  it('can be fought, talked to, paid or left for now, and is fought by a player in a hurry', () => {
    const game = showdown('power');
    expect(texts(game).map((text) => text.split(' ')[0])).toEqual(['Fight.', 'Talk', 'Offer', 'Step']);
    hold(game, {}, 2);
    expect(game.state.scene.foes).toEqual(['grim']);
  });

  it('takes a bribe by their greed, which completes the step and shows in their fate', () => {
    const game = showdown('wealth');
    game.state.coins = 1;
    answer(game, /^Offer/);
    expect(game.state.facts['defeated grim']).toBeUndefined();
    const price = Number(/\d+/.exec(texts(game)[2])[0]);
    expect([21, 48]).toContain(price);
    game.state.coins = 100;
    answer(game, /^Offer/);
    expect(game.state.coins).toBe(100 - price);
    expect(lastDeed(game)).toMatchObject({
      verb: 'bribe',
      bearing: 'planned',
      witnesses: expect.arrayContaining(['bo']),
    });
    expect(game.state.player.styles['power-gamer']).toBeGreaterThan(0.5);
    playUntil(game);
    expect(game.state.ending).toBe('planned');
    expect(fates(game).find(({ id }) => id === 'grim').text).toMatch(/bought off|took what Ana offered/);
  });

  it('speaks as a villain, or as a false friend, and never as a roadside robber', () => {
    const game = showdown('renown');
    const { declares, pleads, asks } = game.pack.ways.natures.renown;
    const opening = () => {
      game.state.speech = [];
      openParley(game, castMember(game, 'grim'));
      return game.state.speech[0].text.replace('Ana', '{hero}');
    };
    expect(declares).toContain(opening());
    game.state.facts['betrayed ana grim'] = true;
    expect(pleads).toContain(opening());
    answer(game, /^Talk/);
    expect(asks).toContain(game.state.speech[0].text);
  });

  it('is not told as hearsay what the hero had a part in', () => {
    const game = showdown('love');
    const { says, firsthand } = game.pack.ways.arguments.hope;
    const gift = (args, witnesses) => ({
      ground: 'hope' as const,
      about: { entry: { args, witnesses } } as Known,
    });
    expect(wordingsOf(game, gift(['bo', 'ana'], []))).toBe(firsthand);
    expect(wordingsOf(game, gift(['bo', 'cy'], ['ana']))).toBe(firsthand);
    expect(wordingsOf(game, gift(['bo', 'cy'], []))).toBe(says);
  });

  it('cannot be bought if they want justice', () => {
    const game = showdown('justice');
    game.state.coins = 500;
    answer(game, /^Offer/);
    expect(game.state.coins).toBe(500);
    expect(texts(game).join()).not.toContain('Offer');
  });

  it('is moved by an argument that suits them, and enraged by one that does not', () => {
    const [just, proud] = [showdown('justice'), showdown('power')];
    for (const game of [just, proud]) {
      game.pack = { ...game.pack, ways: { ...game.pack.ways, resolve: { foe: 1, villain: 1 } } };
      answer(game, /^Talk/);
      answer(game, /you seized Bo/);
    }
    expect(lastDeed(just)).toMatchObject({ verb: 'persuade', bearing: 'planned' });
    hold(proud, {}, 2);
    expect(castMember(proud, 'grim')).toMatchObject({ hostile: true, wits: { might: 1.25 } });
  });

  it('can be robbed from behind, and then fights weaker', () => {
    const game = showdown('power');
    answer(game, /^Step/);
    const [hero, grim] = [heroOf(game), castMember(game, 'grim')];
    hold(game, {}, 170);
    Object.assign(hero, { x: grim.x - 1, y: grim.y });
    Object.assign(grim, { home: spotOf(grim), facing: { x: 1, y: 0 }, route: [] });
    hold(game, {}, 12);
    expect(interactionInReach(game).label).toBe('Take the purse');
    step(game, { interact: true });
    hold(game, {}, 12);
    step(game, { interact: true });
    expect(game.state.coins).toBe(12);
    expect(grim).toMatchObject({ look: { weapon: 'none' }, wits: { might: 0.6 } });
    const thefts = game.state.chronicle.filter(({ verb, args }) => verb === 'steal' && args[0] === 'ana');
    expect(thefts.map(({ unseen }) => unseen)).toEqual([true, true]);
  });

  it('is snared and bound by the pacifist, who is not taken for a fighter', () => {
    const game = showdown('power');
    playUntil(game, undefined, pacifist());
    const { ending, tally, chronicle, player } = game.state;
    expect([ending, tally.personsKilled]).toEqual(['planned', 0]);
    expect(chronicle.find(({ verb }) => verb === 'trap').bearing).toBe('planned');
    expect(player.styles.tactician).toBeGreaterThan(player.styles.fighter);
  });

  it('is fought as a tactician would, if a snare is laid near by', () => {
    const stylesOfFighting = (snares) => {
      const game = showdown('power');
      const grim = castMember(game, 'grim');
      Object.assign(game.state, {
        speech: [],
        snares: snares.map((across) => ({ ...spotOf(grim), x: grim.x + across })),
      });
      openParley(game, grim);
      return game.state.speech[0].choices[0].styles;
    };
    expect([[], [30], [3]].map(stylesOfFighting)).toEqual([
      { fighter: 0.7 },
      { fighter: 0.7 },
      { tactician: 1 },
    ]);
  });

  it('has the story repaired if it needed them dead', () => {
    const game = showdowns('kill(Ana, Grim, village)\nrevive(Bo, Grim, village)\ntalk(Ana, Bo, village)')(
      'wealth',
    );
    game.state.coins = 100;
    expect(answer(game, /^Offer/).map(({ type }) => type)).toContain('repaired');
    playUntil(game, undefined, pacifist());
    expect([game.state.ending, game.state.tally.personsKilled]).toEqual(['planned', 0]);
  });
});

describe('a wild foe', () => {
  const idle = (x) => ({ roused: false, facing: { x, y: 0 } });

  it('sees what is ahead at once, and hears what is behind in time', () => {
    const { game, add } = arena();
    const [watching, turned] = [add('bandit', 5, 0, idle(-1)), add('bandit', -1.5, 0, idle(-1))];
    hold(game, {}, 2);
    expect([watching.roused, turned.roused]).toEqual([true, false]);
    game.state.actors = game.state.actors.filter((actor) => actor !== watching);
    hold(game, {}, 80);
    expect(turned.roused).toBe(true);
  });

  it('gives up once its weapon is gone, and does not pay twice', () => {
    const { game, add } = arena();
    const bandit = add('bandit', 1.5, 0, idle(1));
    expect(options(game).map(({ label }) => label)).toEqual([
      'Take the purse',
      'Take the weapon',
      'Set a snare',
    ]);
    hold(game, { interact: true }, 14);
    expect([bandit.hostile, game.state.coins, game.state.tally.fights]).toEqual([false, 5, 0]);
    expect(game.state.growth.experience).toBeGreaterThan(0);
  });

  it('has nothing said to it by a hero who has learned nothing', () => {
    const { game, add } = arena();
    game.state.chronicle = [];
    for (const person of game.state.society.people) person.beliefs = {};
    add('bandit', 3);
    step(game, { interact: true });
    answer(game, /^Talk/);
    expect(game.state.speech[0].text).toContain('Ana knows nothing that would move the bandit');
  });

  it('takes food but no talk if it is a beast', () => {
    const { game, add } = arena();
    const wolf = add('wolf', 3);
    expect(interactionInReach(game)).toBeNull();
    stow(game, 'meat');
    step(game, { interact: true });
    expect([wolf.hostile, count(game, 'meat')]).toEqual([false, 0]);
  });

  it('is held by a snare, which comes back only if it is bound in time', () => {
    for (const binds of [true, false]) {
      const { game, add } = arena('story');
      hold(game, { snare: true }, 1);
      hold(game, { move: { x: -1, y: 0 } }, 22);
      const slime = add('slimelet', 5);
      playUntil(
        game,
        () => Boolean(slime.wits?.held),
        () => ({}),
      );
      hold(game, { move: { x: 1, y: 0 } }, 19);
      hold(game, { interact: binds }, binds ? 2 : 250);
      expect([slime.hostile, Boolean(slime.wits?.held), count(game, 'snare')]).toEqual([
        !binds,
        false,
        Number(binds),
      ]);
    }
  });
});

describe('encounters', () => {
  function meet(style, before = (_game) => {}) {
    const { game, add } = arena();
    const { styles } = game.state.player;
    for (const each of Object.keys(styles)) styles[each] = each === style ? 1 : 0.1;
    before(game);
    const wolves = [add('wolf', 15, 0, { roused: false }), add('wolf', 17, 0, { roused: false })];
    const { kind } = hold(game, {}, 11).events.find(({ type }) => type === 'encounter');
    return { game, wolves, kind };
  }

  it.each([
    ['fighter', ['pitched-fight']],
    ['tactician', ['sleepers', 'patrol']],
    ['storyteller', ['toll', 'talker']],
    ['method-actor', ['frightened', 'wounded']],
    ['power-gamer', ['rich-purse']],
  ])('suit a %s, and keep the number of enemies', (style, kinds) => {
    const { game, kind } = meet(style);
    expect(kinds).toContain(kind);
    expect(game.state.actors.filter(({ hostile }) => hostile)).toHaveLength(2);
  });

  it('never show one face twice while there is another, and each hails in its own words', () => {
    const { game, add } = arena();
    const { faces } = game.pack.encounters.encounters.talker;
    const leaders = faces.map(() => add('wolf', 15, 0, { roused: false }));
    for (const leader of leaders) stageEncounter(game, [leader], 'talker', []);
    expect(leaders.map(({ name }) => name).sort()).toEqual(faces.map(({ name }) => name).sort());
    openParley(game, leaders[0]);
    expect(faces.find(({ name }) => name === leaders[0].name).hails).toContain(game.state.speech[0].text);
  });

  it('are gentle after a hard fight, with a cure to be found', () => {
    const { game, kind } = meet('fighter', ({ state }) => {
      state.pacing.danger = 0.6;
    });
    expect(kind).toBe('straggler');
    expect(game.state.actors.filter(({ hostile }) => hostile)).toHaveLength(1);
    expect(game.state.pacing.finds.map((find) => find.kind)).toEqual(['pack']);
  });

  it('come to a hero who has walked too long in peace', () => {
    const { game, hero, add } = arena();
    game.world = structuredClone(game.world);
    for (const region of game.world.graph.regions) region.kind = 'bridge';
    const wolf = add('wolf', 40, 0, { roused: false });
    game.state.pacing.lull = 69;
    hold(game, { move: { x: -0.1, y: 0 } }, 31);
    expect(Math.abs(wolf.x - hero.x)).toBeLessThan(11);
    expect(game.state.pacing.lull).toBe(0);
  });

  it('leave a letter on a long walk, from which the hero learns something true to its writer', () => {
    const game = newGame('talk(Ana, Bo, village)\ntalk(Ana, Cy, forest)');
    hold(game, {}, 1);
    game.pack = { ...game.pack, encounters: { ...game.pack.encounters, windfalls: ['letter'] } };
    game.state.pacing.barren = 21;
    hold(game, { move: { x: -0.1, y: 0 } }, 31);
    const [find] = findActions(game);
    const news = newsForLetter(game);
    expect([find.label, knowledgeOf(game).has(news.event)]).toEqual(['Read the dropped letter', false]);
    find.begin([]);
    expect(game.state.speech[0].text).toContain(realmIn(game).person(news.holder).name);
    expect([knowledgeOf(game).has(news.event), findActions(game)]).toEqual([true, []]);
  });

  it('are checked on load', () => {
    const file = shippedFiles['world/encounters.yaml'];
    const text = file.text.replace('becomes: poacher', 'becomes: pocher');
    expect(() => loadPack({ ...shippedFiles, 'world/encounters.yaml': { ...file, text } })).toThrow(
      /encounters\.yaml:\d+.*no creature "pocher"/s,
    );
  });
});
