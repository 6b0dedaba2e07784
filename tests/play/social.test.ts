import { describe, expect, it } from 'vitest';
import { readSave, step, writeSave } from '../../src/index.ts';
import { apart, putAt } from '../../src/play/actors.ts';
import { commit } from '../../src/play/freedom.ts';
import { castMember, heroOf } from '../../src/play/game.ts';
import { options } from '../../src/play/options.ts';
import { perform } from '../../src/play/perform.ts';
import { placeIdOf } from '../../src/play/places.ts';
import { stageDoing } from '../../src/play/social/doings.ts';
import { blames } from '../../src/play/social/judgement.ts';
import { knownEntries } from '../../src/play/social/knowledge.ts';
import { speakOfHero } from '../../src/play/social/reputation.ts';
import { shieldingThePlot } from '../../src/play/social/shield.ts';
import { realmIn, societyOf } from '../../src/play/social/society.ts';
import { chat } from '../../src/play/talk/chatting.ts';
import { record } from '../../src/society/record.ts';
import { regionAt } from '../../src/world/world.ts';
import { hold, newGame, playUntil, shippedStory } from './games.ts';

const MINUTE = 1800;
const SALT = shippedStory('salt-crown');

function talkTo(game, actor) {
  putAt(heroOf(game), actor);
  game.state.speech = [];
  step(game, { interact: true });
  return game.state.speech.map(({ text }) => text).join(' ');
}

/** The hero kills someone and a listener is told of it. */
function hearOfKilling(game, listener, victim) {
  perform(game, { verb: 'kill', args: ['wren', victim, 'village'] }, { step: null, bearing: 'harmless' }, []);
  const about = game.state.annals.at(-1);
  delete realmIn(game).person(listener).beliefs[about];
  record(
    societyOf(game),
    game.pack.society,
    { verb: 'gossip', args: ['local#9', listener, 'village'] },
    { about },
  );
  game.state.speech = [];
  return game.state.chronicle[about - 1];
}

const villagersOf = (game) =>
  game.state.actors.filter(
    (actor) => actor.role === 'local' && !actor.routine.isHidden && apart(actor, heroOf(game)) < 15,
  );

describe('the society in a game', () => {
  it('has a past, in which nobody died and nothing that the plot counts on changed', () => {
    const { state, story } = newGame(SALT);
    expect(state.chronicle.length).toBeGreaterThan(20);
    expect(state.chronicle.filter(({ tick, verb }) => tick >= 0 || verb === 'kill')).toEqual([]);
    expect(story.plan.start.filter((fact) => !state.facts[fact])).toEqual([]);
  });

  it('brings a killing back to the hero from a stranger two regions away', () => {
    const game = newGame(SALT, { exploration: 0.5 });
    playUntil(game, () => game.state.done.length === 1 && !game.state.scene);
    commit(game, { verb: 'kill', args: ['wren', 'old-maud', 'village'] }, []);
    const killing = game.state.chronicle[game.state.annals.at(-1) - 1];
    const { regions, links } = game.world.graph;
    const here = regions[game.state.region].id;
    const isFar = (place) => {
      const { id } = regions.find((_, region) => placeIdOf(game.world, region) === place);
      return id !== here && !links.some((link) => link.includes(id) && link.includes(here));
    };
    const findStranger = () =>
      societyOf(game).people.find(
        ({ id, beliefs, home, at, control }) =>
          control === 'free' &&
          beliefs[killing.id]?.source === 'told' &&
          at === home &&
          isFar(home) &&
          !castMember(game, id).routine.isHidden,
      );
    for (let seconds = 0; seconds < 30 && !findStranger(); seconds += 5) hold(game, {}, 150);

    expect(killing.witnesses).not.toContain(findStranger().id);
    expect(talkTo(game, castMember(game, findStranger().id))).toMatch(/you killed Old Maud/);

    game.state.speech = [];
    hold(game, {}, MINUTE);
    const locals = societyOf(game).people.filter(({ control }) => control === 'free');
    const homesOf = (people) => new Set(people.map(({ home }) => home)).size;
    expect(homesOf(locals.filter(({ beliefs }) => beliefs[killing.id]))).toBe(homesOf(locals));
  });

  it('has a second reproach follow on from the first, and a deed spelled out only three times', () => {
    const game = newGame(SALT);
    const reproach = (id) => {
      speakOfHero(game, { id });
      return game.state.speech.at(-1).text;
    };
    const { id: about } = hearOfKilling(game, 'local#0', 'old-maud');
    const listeners = ['local#0', 'local#1', 'local#2', 'local#3'];
    for (const listener of listeners) {
      delete realmIn(game).person(listener).beliefs[about];
      const deed = { verb: 'gossip', args: ['local#9', listener, 'village'] };
      record(societyOf(game), game.pack.society, deed, { about });
    }
    expect(listeners.map((id) => /you killed/i.test(reproach(id)))).toEqual([true, true, true, false]);

    hearOfKilling(game, 'local#0', 'local#5');
    const second = reproach('local#0');
    const openings = game.pack.staging.hearsay.furtherReproach.map((line) => line.split('{')[0]);
    expect(openings.filter((opening) => second.startsWith(opening))).toHaveLength(1);
  });

  it('has news of a murder said before a favour is asked, and the favour taken back', () => {
    const game = newGame(SALT);
    playUntil(game, () => game.state.done.length === 1 && !game.state.scene);
    const offer = game.state.quests[0];
    offer.raisedAt = -1;
    realmIn(game).person(offer.giver).ideology = 50;
    const killing = hearOfKilling(game, offer.giver, 'old-maud');
    chat(game, castMember(game, offer.giver));
    expect(game.state.speech.map(({ mood, choices }) => [mood, choices])).toEqual([
      ['angry', undefined],
      ['angry', undefined],
    ]);
    expect(game.state.speech[0].text).toMatch(/you killed Old Maud/i);
    expect([killing.deserved, game.state.quests.includes(offer)]).toEqual([undefined, false]);
  });

  it('holds nothing against the hero for killing a foe, even when the tale is over, or a known killer', () => {
    const game = newGame(SALT);
    for (const person of societyOf(game).people) person.ties = [];
    const crime = { verb: 'kill', args: ['local#3', 'local#4', 'village'] };
    record(societyOf(game), game.pack.society, crime, { witnesses: ['local#1'] });
    const [ofFoe, ofKiller] = ['corvin', 'local#3'].map((victim) => hearOfKilling(game, 'local#1', victim));
    game.state.plot.foes = [];
    expect([ofFoe, ofKiller].map((killing) => blames(game, 'local#1', killing))).toEqual([false, false]);
    expect([ofFoe, ofKiller].map((killing) => blames(game, 'local#2', killing))).toEqual([false, true]);
  });

  it('lets the player ask why, and learn of the event behind a deed', () => {
    const game = newGame(
      'talk(Wren, Maud, village)\nkidnap(Corvin, Maud, village)\ntalk(Wren, Corvin, cave)',
    );
    const slight = record(societyOf(game), game.pack.society, {
      verb: 'betray',
      args: ['maud', 'corvin', 'village'],
    });
    playUntil(game, () => game.state.done.length === 2 && !game.state.scene);
    const knows = () => knownEntries(game).some(({ entry }) => entry.id === slight.id);
    expect(knows()).toBe(false);

    putAt(heroOf(game), castMember(game, 'corvin'));
    const question = options(game).find(({ verb, names }) => verb === 'ask' && names[0] === 'corvin');
    expect(question.label).toBe('Ask why Corvin seized Maud');
    step(game, { choose: question.id });
    expect(game.state.speech[0].text).toMatch(/Maud betrayed me/);
    expect(knows()).toBe(true);
  });

  it('keeps free people from breaking an open link, but not from their own affairs', () => {
    const forbids = shieldingThePlot(newGame(SALT));
    const killing = (victim) =>
      forbids({ verb: 'kill', args: ['local#0', victim, 'village'] }, [
        { fact: `dead ${victim}`, holds: true },
      ]);
    expect([killing('corvin'), killing('local#1')]).toEqual([true, false]);
  });

  it('lets them break it if the designer says so, and repairs the story', () => {
    const game = newGame('talk(Wren, Maud, village)\ntalk(Wren, Bo, forest)\ntalk(Wren, Cy, cave)');
    game.pack = { ...game.pack, director: { ...game.pack.director, shielded: false } };
    playUntil(game, () => game.state.done.length === 1 && !game.state.scene);
    const killing = { verb: 'kill', args: ['local#0', 'bo', 'forest'] };
    expect(shieldingThePlot(game)(killing, [{ fact: 'dead bo', holds: true }])).toBe(false);
    record(societyOf(game), game.pack.society, killing);
    playUntil(game);
    expect([game.state.ending, game.state.turns.map(({ tier }) => tier)]).toEqual(['planned', [3]]);
  });

  it('has a deed near the player acted out, and counts it only if it is completed', () => {
    const quarrelsAfter = (interfere) => {
      const game = newGame(SALT);
      hold(game, {}, 1);
      const [one, other] = villagersOf(game);
      const deed = { verb: 'quarrel', args: [one.id, other.id, 'village'] };
      const before = game.state.chronicle.length;
      game.state.doings = [];
      expect(stageDoing(game, deed, {})).toBe(true);
      interfere(game, other);
      const { events } = hold(game, {}, 400);
      const quarrels = game.state.chronicle
        .slice(before)
        .filter(({ verb, args }) => verb === 'quarrel' && args[0] === one.id);
      return { quarrels, barks: events.filter(({ type, actor }) => type === 'bark' && actor === one.id) };
    };
    const seen = quarrelsAfter(() => {});
    expect(seen.quarrels).toHaveLength(1);
    expect(seen.barks.length).toBeGreaterThan(0);
    expect(
      quarrelsAfter((game, other) => commit(game, { verb: 'kill', args: ['wren', other.id, 'village'] }, []))
        .quarrels,
    ).toEqual([]);
  });

  it('puts visitors where they are visiting, and resumes from a save exactly', () => {
    const game = newGame(SALT, { exploration: 0.5 });
    const hasVisitor = () => game.state.actors.some(({ visiting }) => visiting);
    for (let minutes = 0; minutes < 10 && !hasVisitor(); minutes += 0.1) hold(game, {}, MINUTE / 10);
    const visitors = game.state.actors.filter(({ visiting }) => visiting);
    expect(visitors.length).toBeGreaterThan(0);
    for (const { home, visiting } of visitors)
      expect(placeIdOf(game.world, regionAt(game.world, home))).toBe(visiting);

    const resumed = readSave(writeSave(game));
    for (const each of [game, resumed]) hold(each, {}, MINUTE);
    expect(resumed.state).toEqual(game.state);
  });
});
