import { describe, expect, it } from 'vitest';
import { readSave, writeSave } from '../../src/play/save.ts';
import { acquaintances, knownKin, knownOpinion } from '../../src/play/social/acquaintance.ts';
import { askWhy, questionsFor } from '../../src/play/social/asking.ts';
import { shareNews, tellHero, tellSaga } from '../../src/play/social/hearsay.ts';
import { recollections } from '../../src/play/social/recollection.ts';
import { knownSagas, nextWordingOf, sagasKnownTo } from '../../src/play/social/sagas.ts';
import { realmIn, societyOf } from '../../src/play/social/society.ts';
import { record } from '../../src/society/record.ts';
import { tieOf } from '../../src/society/ties.ts';
import { newGame } from './games.ts';

const fresh = newGame('talk(Ada, Bram, village)');
fresh.state.speech = [];
const save = writeSave(fresh);

/** A new game in which four locals, who know nothing yet, are called Odo, Ivo, Edda and Una. */
function village() {
  const game = readSave(save);
  const [odo, ivo, edda, una] = ['Odo', 'Ivo', 'Edda', 'Una'].map((name, index) => {
    const person = realmIn(game).person(`local#${index}`);
    return Object.assign(person, { name, phrase: name, pronouns: 'he', news: [], beliefs: {}, ties: [] }).id;
  });
  const actor = (id) => game.state.actors.find((each) => each.id === id);
  const spoken = () =>
    game.state.speech
      .splice(0)
      .map(({ text }) => text)
      .join(' ');
  return {
    game,
    odo,
    ivo,
    edda,
    una,
    actor,
    spoken,
    happen: (verb, people, circumstances = {}) =>
      record(societyOf(game), game.pack.society, { verb, args: [...people, 'village'] }, circumstances, [])
        .id,
    hear: (teller, event, blamed = undefined) =>
      tellHero(game, teller, { event, doer: blamed, mistaken: blamed !== undefined }),
    recall: (event) => recollections(game).find((each) => each.event === event),
  };
}

describe('what the player knows', () => {
  it('is nothing of the past, and nobody but the hero, at first', () => {
    expect(fresh.state.chronicle.length).toBeGreaterThan(0);
    expect(recollections(fresh)).toEqual([]);
    expect(acquaintances(fresh)).toEqual(['ada']);
  });

  it('names whom to ask for an unknown cause, and links to it once they have answered', () => {
    const { game, odo, ivo, edda, una, happen, hear, recall, spoken } = village();
    const cause = happen('betray', [una, odo]);
    const effect = happen('subdue', [odo, ivo], { causes: [cause] });
    hear(edda, effect);
    expect(recall(effect)).toMatchObject({ by: odo, to: ivo, teller: edda, causes: [], leads: [odo] });
    expect(JSON.stringify([recollections(game), acquaintances(game)])).not.toMatch(/Una|local#3|betray/);

    expect(questionsFor(game, odo)).toEqual([{ event: effect, label: 'Ask why he gave Ivo a beating' }]);
    askWhy(game, odo, effect);
    expect(spoken()).toContain('Una betrayed me');
    expect(recall(effect)).toMatchObject({ causes: [cause], leads: [] });
    expect(recall(cause)).toMatchObject({ clause: 'Una betrayed Odo in the village', teller: odo });
  });

  it('keeps a cause that is too small to be news', () => {
    const { game, odo, ivo, edda, happen, hear, recall } = village();
    const cause = happen('trade', [ivo, odo]);
    const effect = happen('quarrel', [odo, ivo], { causes: [cause] });
    hear(edda, effect);
    askWhy(game, odo, effect);
    expect(recall(effect).causes).toEqual([cause]);
  });

  it('keeps a name that was given by someone whom the hero distrusts', () => {
    const { game, odo, ivo, happen, hear, recall } = village();
    tieOf(realmIn(game), realmIn(game).person('ada'), odo).trust = -10;
    const event = happen('betray', [ivo, odo]);
    hear(odo, event);
    expect(recall(event).by).toBe(ivo);
  });

  it("has the hero's own part in a side quest, but not the secret that it turns on", () => {
    const { game, odo, ivo, una, happen, recall } = village();
    const bargain = happen('trade', [odo, 'ada']);
    const secret = happen('betray', [ivo, una], { unseen: true });
    const deed = happen('quarrel', ['ada', ivo], { causes: [bargain, secret] });
    game.state.quests = [{ giver: odo, raisedAt: 0, entries: [bargain, secret, deed] }];
    expect(recollections(game).map(({ event }) => event)).toEqual([bargain, deed]);
    expect(recall(deed)).toMatchObject({ source: 'did', causes: [bargain] });
    expect(knownOpinion(game, odo)).not.toBeNull();
  });

  it('has a lie read just as the truth would, and the word of the accused settles nothing', () => {
    const { game, odo, ivo, edda, una, happen, hear, recall, spoken } = village();
    const motive = happen('quarrel', [ivo, edda], { witnesses: [odo] });
    const lied = happen('subdue', [odo, ivo], { causes: [motive], unseen: true, witnesses: [una] });
    const honest = happen('subdue', [una, ivo]);
    hear(edda, motive);
    hear(edda, lied, una);
    hear(edda, honest);
    expect(recall(lied)).toEqual({ ...recall(honest), event: lied });
    expect(acquaintances(game)).not.toContain(odo);
    expect(questionsFor(game, odo)).toEqual([]);

    askWhy(game, una, lied);
    expect(spoken()).toContain('Odo gave Ivo a beating');
    expect(recall(lied)).toMatchObject({
      by: una,
      teller: edda,
      causes: [],
      isDenied: true,
      counterclaim: odo,
    });
  });

  it('has the guilty deny a secret deed too, until a witness settles it', () => {
    const { game, odo, ivo, edda, una, actor, happen, hear, recall, spoken } = village();
    const motive = happen('quarrel', [ivo, odo]);
    const event = happen('subdue', [odo, ivo], { causes: [motive], unseen: true, witnesses: [una] });
    actor(una).chats++;
    hear(edda, event);
    askWhy(game, odo, event);
    expect(game.pack.staging.hearsay.denial).toContain(spoken());
    expect(recall(event)).toMatchObject({ by: odo, isDenied: true, leads: [una] });
    expect(questionsFor(game, una)).toEqual([{ event, label: 'Ask whether Odo gave Ivo a beating' }]);

    askWhy(game, una, event);
    expect(recall(event)).toMatchObject({ by: odo, teller: una, isDenied: false });
    askWhy(game, odo, event);
    expect(recall(event).causes).toEqual([motive]);
  });

  it('notes a denial from someone who cannot name the doer', () => {
    const { game, odo, ivo, edda, una, happen, hear, recall, spoken } = village();
    const event = happen('subdue', [odo, ivo], { unseen: true });
    hear(edda, event, una);
    askWhy(game, una, event);
    expect(game.pack.staging.hearsay.denial).toContain(spoken());
    expect(recall(event)).toMatchObject({ by: una, isDenied: true, leads: [] });
  });

  it('gives a deed with no known doer to somebody', () => {
    const { odo, ivo, happen, hear, recall } = village();
    const event = happen('subdue', [odo, ivo], { unseen: true });
    hear(ivo, event, null);
    expect(recall(event)).toMatchObject({
      by: null,
      clause: 'somebody gave Ivo a beating in the village',
      leads: [],
    });
  });

  it('still sends the player to someone whose death they have not heard of', () => {
    const { odo, ivo, edda, happen, hear, recall } = village();
    const beating = happen('subdue', [odo, ivo]);
    const killing = happen('kill', [ivo, odo]);
    hear(edda, beating);
    expect(recall(beating).leads).toEqual([odo]);
    hear(edda, killing);
    expect(recall(beating).leads).toEqual([]);
  });
});

describe('a person', () => {
  it('shows an opinion only after talk, and only with events that the player knows', () => {
    const { game, odo, ivo, edda, una, actor, happen } = village();
    const own = happen('subdue', ['ada', ivo], { witnesses: [edda] });
    const unknown = happen('subdue', [odo, una], { unseen: true });
    happen('gossip', [odo, edda], { about: unknown, blames: 'ada', lie: true });
    expect(realmIn(game).person(edda).beliefs[unknown].doer).toBe('ada');
    expect(knownOpinion(game, edda)).toBeNull();
    actor(edda).chats++;
    expect(knownOpinion(game, edda).accounts.map(({ event }) => event)).toEqual([own]);
  });

  it('has kin only among those known, and a spouse only once the wedding is known', () => {
    const { game, odo, ivo, edda, una, actor, happen, hear } = village();
    const realm = realmIn(game);
    const wedding = happen('marry', [odo, edda]);
    for (const [other, kin] of [
      [edda, 'spouse'],
      [ivo, 'sibling'],
      [una, 'cousin'],
    ])
      tieOf(realm, realm.person(odo), other).kin = kin;
    for (const id of [odo, ivo, edda]) actor(id).chats++;
    expect(knownKin(game, odo)).toEqual([{ other: ivo, kin: 'sibling' }]);
    hear(ivo, wedding);
    expect(
      knownKin(game, odo)
        .map(({ kin }) => kin)
        .sort(),
    ).toEqual(['sibling', 'spouse']);
  });
});

describe('talk', () => {
  it.each([
    ['odo', 'confession', 'I gave Ivo a beating in the village'],
    ['ivo', 'grievance', 'Odo gave me a beating in the village'],
    ['edda', 'news', 'Odo gave Ivo a beating in the village'],
  ])('has %s tell of a beating as a %s', (speaker, occasion, deed) => {
    const scene = village();
    scene.happen('subdue', [scene.odo, scene.ivo], { witnesses: [scene.edda] });
    realmIn(scene.game).person(scene[speaker]).news = [scene.game.state.chronicle.length];
    shareNews(scene.game, scene.actor(scene[speaker]));
    expect(fresh.pack.staging.hearsay[occasion]).toContain(scene.spoken().replace(deed, '{Deed}'));
  });

  it('passes on a pattern that the teller knows whole, once, and the journal then has its title', () => {
    const { game, odo, ivo, edda, actor, happen, spoken } = village();
    const events = ['ally', 'betray'].map((verb) => happen(verb, [odo, ivo], { witnesses: [edda] }));
    expect(knownSagas(game)).toEqual([]);
    const wordingToCome = nextWordingOf(game, sagasKnownTo(game, edda)[0]);
    shareNews(game, actor(edda));
    const [saga] = knownSagas(game);
    expect(saga).toMatchObject({ title: 'The oath of Odo', events });
    const said = spoken();
    for (const part of [wordingToCome, 'Odo swore to stand by Ivo', 'Odo betrayed Ivo'])
      expect(said).toContain(part);
    expect(shareNews(game, actor(edda))).toBe(false);
  });

  it('has someone tell their own story in the first person', () => {
    const { game, odo, ivo, happen, spoken } = village();
    for (const verb of ['ally', 'betray']) happen(verb, [odo, ivo]);
    tellSaga(game, ivo, sagasKnownTo(game, ivo)[0]);
    const said = spoken();
    expect(said).toContain('Odo betrayed me');
    expect(said).not.toContain('Ivo');
  });

  it('lists a pattern for those who know it whole, and for nobody else', () => {
    const { game, odo, ivo, edda, una, happen } = village();
    const events = [
      happen('ally', [odo, ivo], { witnesses: [edda, una] }),
      happen('betray', [odo, ivo], { witnesses: [edda] }),
    ];
    for (const person of [edda, ivo])
      expect(sagasKnownTo(game, person)).toMatchObject([
        { pattern: 'betrayal', people: { who: odo, other: ivo }, events },
      ]);
    expect(sagasKnownTo(game, una)).toEqual([]);
  });

  it('titles no pattern of which a part is unknown or wrongly known, and takes it up once it is whole', () => {
    const { game, odo, ivo, edda, una, actor, happen, hear, spoken } = village();
    const oath = happen('ally', [odo, ivo], { witnesses: [edda] });
    const betrayal = happen('betray', [odo, ivo]);
    hear(edda, oath);
    expect(knownSagas(game)).toEqual([]);
    hear(una, betrayal, edda);
    expect(knownSagas(game)).toEqual([]);
    hear(odo, betrayal);
    const wordingToCome = nextWordingOf(game, knownSagas(game)[0]);
    shareNews(game, actor(edda));
    expect(spoken()).toContain(wordingToCome);
  });
});
