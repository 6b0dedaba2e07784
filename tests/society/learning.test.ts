import { describe, expect, test } from 'vitest';
import { PURSUITS } from '../../src/society/content.ts';
import { beliefsOf, gossipOf, opinionOf, why } from '../../src/society/questions.ts';
import { realmOf } from '../../src/society/realm.ts';
import { clauseOf, plainly } from '../../src/society/sentences.ts';
import { tellEvent, tellMotive } from '../../src/society/telling.ts';
import { content, village } from './village.ts';

const HELD = { control: 'plot' };

describe('when C kills the ally of A', () => {
  function afterTheKilling() {
    const town = village({
      Ada: { ideology: 95 },
      Bo: HELD,
      Cy: { ...HELD, pronouns: 'he' },
      Di: HELD,
      Em: HELD,
      Flo: HELD,
    });
    town.did('ally ada bo ash');
    town.did('ally cy di ash', { witnesses: ['ada'] });
    town.did('ally cy em ash', { witnesses: ['ada'] });
    town.tie('cy', 'di').trust = 10;
    town.tie('cy', 'em').trust = 5;
    const killing = town.did('kill cy bo birch', { witnesses: ['flo'] });
    return {
      ...town,
      killing,
      tell: () => town.did('gossip flo ada ash', { about: killing, causes: [killing] }),
    };
  }

  test('A feels nothing until she hears, and then turns on C', () => {
    const { society, tie, tell, live, deeds, killing } = afterTheKilling();
    expect(tie('ada', 'cy').rivalry).toBe(0);
    tell();
    expect(tie('ada', 'cy').rivalry).toBeGreaterThan(7);
    live(120);
    const [revenge] = deeds('kill ada');
    expect(revenge.args[1]).toBe('cy');
    expect(why(society, content, revenge.id)[0].account).toMatchObject({
      event: killing,
      source: 'told',
      teller: 'flo',
    });
    expect(tellMotive(society, content, revenge.id)).toMatch(/Flo.* that Cy killed her friend Bo\./);
  });

  test('she resents his allies in proportion to his trust in them', () => {
    const { tie, tell } = afterTheKilling();
    tell();
    expect(tie('ada', 'em').rivalry).toBeGreaterThan(0);
    expect(tie('ada', 'di').rivalry).toBeCloseTo(2 * tie('ada', 'em').rivalry, 1);
    expect(tie('ada', 'flo').rivalry).toBe(0);
  });

  test('she spares an ally of his until she hears of the alliance', () => {
    const { tie, tell, did } = afterTheKilling();
    const oath = did('ally cy flo birch');
    tie('cy', 'flo').trust = 10;
    tell();
    expect(tie('ada', 'flo').rivalry).toBe(0);
    did('gossip di ada ash', { about: oath });
    expect(tie('ada', 'flo').grievances).toEqual(tie('ada', 'di').grievances);
  });

  test('she does nothing to C if he is already dead', () => {
    const { society, did, tell, live } = afterTheKilling();
    tell();
    const death = did('kill flo cy birch');
    live(120);
    expect(society.chronicle.filter(({ id, args }) => id > death && args.includes('cy'))).toEqual([]);
  });

  test('rivalry wears down trust', () => {
    const { tie, tell, live, person } = afterTheKilling();
    tell();
    person('ada').control = 'plot';
    const { trust } = tie('ada', 'di');
    live(14);
    expect(tie('ada', 'di').trust).toBeLessThan(trust);
  });
});

test('between equal rivals, the seed decides', () => {
  const victims = ['1', '2', '3', '4', '5', '6', '7', '8'].map((seed) => {
    const { tie, live } = village({ Ada: { ideology: 99 }, Bo: HELD, Cy: HELD }, { seed });
    for (const rival of ['bo', 'cy']) tie('ada', rival).rivalry = 10;
    const targets = [];
    live(30, { stages: ({ verb, args }) => (verb === 'subdue' && targets.push(args[1])) || true });
    return targets[0];
  });
  expect(victims).toEqual(expect.arrayContaining(['bo', 'cy']));
});

describe('a lie', () => {
  function slander() {
    const town = village(
      { Ada: {}, Bo: { pronouns: 'they' }, Cy: { pronouns: 'he' }, Di: {} },
      { facts: { 'has ada ring': true } },
    );
    const theft = town.did('steal cy ada ring ash', { unseen: true });
    const lie = town.did('gossip cy ada ash', { about: theft, blames: 'bo', lie: true });
    const beliefOf = (id) => beliefsOf(town.society, content, id).find(({ event }) => event === theft);
    return { ...town, theft, lie, beliefOf };
  }

  test('is believed, keeps its source and turns the hearer on the wrong person', () => {
    const { society, beliefOf, lie, tie } = slander();
    expect(beliefOf('ada')).toMatchObject({ doer: 'bo', source: 'told', teller: 'cy', mistaken: true, lie });
    const realm = realmOf(society, content);
    expect(clauseOf(realm, realm.entry(lie), plainly(realm), 'cy')).toBe(
      'Cy lied to Ada and said that Bo stole the ring from her',
    );
    expect(tellEvent(society, content, lie)).toMatch(/^Cy .*Ada.* that Bo stole the ring from her\./);
    expect([tie('ada', 'bo').rivalry > 3, tie('ada', 'cy').rivalry]).toEqual([true, 0]);
  });

  test('is passed on in good faith, and can still be traced to the liar', () => {
    const { society, beliefOf, lie, live, person, theft } = slander();
    for (const id of ['bo', 'cy', 'di']) person(id).control = 'plot';
    expect(gossipOf(society, content, 'ada', 'di')).toMatchObject({ event: theft, doer: 'bo' });
    expect(gossipOf(society, content, 'cy')).toBeUndefined();
    live(30, { forbids: ({ verb }) => verb !== 'gossip' });
    expect(beliefOf('di')).toMatchObject({ doer: 'bo', teller: 'ada', lie });
  });

  test('recoils on the liar when the truth is found out, and still explains what was done meanwhile', () => {
    const { society, did, theft, lie, tie, beliefOf } = slander();
    const beating = did('subdue ada bo ash', { causes: [theft] });
    did(`discover ada event_${theft} ash`, { about: theft });
    expect(beliefOf('ada')).toMatchObject({ doer: 'cy', source: 'found', mistaken: false, lie: null });
    expect(tie('ada', 'bo').rivalry).toBe(0);
    expect(
      tie('ada', 'cy')
        .grievances.map(({ event }) => event)
        .sort(),
    ).toEqual([theft, lie]);
    expect(why(society, content, beating)).toMatchObject([{ effect: beating, account: { doer: 'bo', lie } }]);
  });

  test('does not move someone who saw for themselves', () => {
    const { did, person } = village({ Ada: {}, Bo: {}, Cy: {}, Di: {} });
    const killing = did('kill cy di ash', { witnesses: ['ada'] });
    did('gossip cy ada ash', { about: killing, blames: 'bo', lie: true });
    expect(person('ada').beliefs[killing].doer).toBe('cy');
  });
});

test('a foiled attack keeps the motive of the attacker', () => {
  const { society, did, live, deeds, tie } = village({
    Ada: { ideology: 99, trade: 'clerk' },
    Bo: { trade: 'soldier', desire: 'peace' },
  });
  const betrayal = did('betray bo ada ash');
  const foiled = () => deeds('subdue bo ada').find(({ foils }) => foils);
  for (let weeks = 0; weeks < 50 && !foiled(); weeks++) {
    tie('ada', 'bo').rivalry = 10;
    live(7, { forbids: ({ verb }) => verb !== 'subdue' });
  }
  expect(why(society, content, foiled().id)[0].account).toMatchObject({ holder: 'ada', event: betrayal });
  expect(tellMotive(society, content, foiled().id)).toMatch(/Bo betrayed her/);
});

test('why leaves out a cause that the actor never knew', () => {
  const { society, did } = village({ Ada: {}, Bo: {}, Cy: {} });
  const [unknown, known] = [did('quarrel bo cy birch'), did('quarrel bo ada ash')];
  const blow = did('subdue ada bo ash', { causes: [unknown, known] });
  expect(why(society, content, blow).map(({ account }) => account.event)).toEqual([known]);
});

test("the player's deed reaches strangers two towns away, and is their reputation there", () => {
  const { society, did, live } = village(
    { Hero: { control: 'player' }, Bo: {}, Pat: { trade: 'pedlar' } },
    { size: 36 },
  );
  const locals = society.people.filter(({ home }) => home === 'ash').map(({ id }) => id);
  const strangers = society.people.filter(({ home }) => home === 'cedar').map(({ id }) => id);
  const opinions = () => strangers.map((id) => opinionOf(society, content, id, 'hero'));
  const before = opinions();
  const killing = did('kill hero bo ash', { witnesses: [locals[2]] });
  live(1.5);
  expect(opinions()).toEqual(before);
  live(58);
  const informed = opinions().filter(
    ({ accounts }, index) => accounts[0]?.event === killing && opinions()[index].trust < before[index].trust,
  );
  expect(informed.length).toBeGreaterThan(strangers.length / 2);
});

describe('outcomes', () => {
  const habit = (person, pursuit) => person.habits[PURSUITS.indexOf(pursuit)];

  test('reinforce a choice that comes off, and discourage one that is punished', () => {
    const { did, person } = village({ Ada: {}, Bo: {} });
    const beating = did('subdue ada bo ash');
    expect(habit(person('ada'), 'subdue')).toBeGreaterThan(1);
    did('subdue bo ada ash', { causes: [beating] });
    expect(habit(person('ada'), 'subdue')).toBeLessThan(1);
  });

  test('harden the thwarted', () => {
    const { did, person, tie } = village({ Ada: {}, Bo: {} });
    tie('bo', 'ada').attraction = -10;
    did('court ada bo ash');
    expect([person('ada').ideology, habit(person('ada'), 'court') < 1]).toEqual([51, true]);
  });

  test('resolve an arc: a lapse, its reckoning, and then the deed that the need calls for', () => {
    const { did, person } = village({ Ada: {}, Bo: {} });
    did('forgive ada bo ash');
    const lapse = did('subdue ada bo ash');
    const reckoning = did('subdue bo ada ash', { causes: [lapse] });
    did('heal ada bo ash');
    expect(person('ada').arc).toEqual({ lapse, reckoning, resolution: null });
    const resolution = did('forgive ada bo ash');
    expect(person('ada').arc).toEqual({ lapse, reckoning, resolution });
    expect(person('ada').ideology).toBeLessThan(35);
  });
});
