import { describe, expect, test } from 'vitest';
import { shippedPack } from '../../src/pack/pack.ts';
import { advance } from '../../src/society/advance.ts';
import { admit, foundSociety } from '../../src/society/found.ts';
import { historyOf } from '../../src/society/history.ts';
import { findPatterns, Sifter } from '../../src/society/patterns.ts';
import { beliefsOf } from '../../src/society/questions.ts';
import { realmOf } from '../../src/society/realm.ts';
import { record } from '../../src/society/record.ts';
import { tellEvent, tellMotive, tellPattern } from '../../src/society/telling.ts';
import { locate } from '../../src/society/travel.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';
import { changesOf, unmetNeeds } from '../../src/story/deeds.ts';
import { applyChanges } from '../../src/story/facts.ts';
import { content, helpersFor, lived, PLACES, village } from './village.ts';

describe('a long run', () => {
  const { society } = lived('11', 36, 240);
  const { chronicle } = society;

  test('holds only deeds that verbs.pddl allows, and leaves the facts that it gives', () => {
    const { domain } = shippedPack().lore;
    const { facts, people, things, places } = foundSociety(content, { seed: '11', size: 36 });
    const names = { cast: people, items: things, secrets: [], places };
    for (const entry of chronicle) {
      if (unmetNeeds(domain, names, facts, entry).length > 0) expect.fail(`Entry ${entry.id} cannot happen.`);
      applyChanges(facts, changesOf(domain, names, facts, entry));
    }
    expect(Object.keys(society.facts).sort()).toEqual(Object.keys(facts).sort());
    expect(new Set(chronicle.map(({ verb }) => verb)).size).toBeGreaterThanOrEqual(12);
  });

  test('has nobody act on what they never learned, and leaves the dead out of it', () => {
    const knowers = new Map();
    const dead = new Set();
    const faults = chronicle.filter(({ id, verb, args, witnesses, causes, about }) => {
      const present = [...args, ...witnesses];
      const isFaulty =
        causes.some((cause) => !knowers.get(cause).has(args[0])) ||
        (verb !== 'drop' && present.some((each) => dead.has(each)));
      knowers.set(id, new Set(present));
      for (const each of present) knowers.get(about)?.add(each);
      if (verb === 'kill') dead.add(args[1]);
      return isFaulty;
    });
    expect([faults, dead.size > 0]).toEqual([[], true]);
  });

  test('shows the same patterns when it is read in pieces as when it is read at once', () => {
    const sifter = new Sifter(content.patterns);
    const upTo = (end) =>
      sifter.findsIn(realmOf({ ...society, chronicle: chronicle.slice(0, end) }, content));
    for (let end = 0; end < chronicle.length; end += 97) upTo(end);
    const whole = findPatterns(society, content);
    expect(whole.length).toBeGreaterThan(0);
    expect(upTo(chronicle.length)).toEqual(whole);
  });

  test('is told with no ids and no empty slots', () => {
    const { events, tales, fates } = historyOf(society, content);
    const texts = [
      ...chronicle.flatMap(({ id }) => [
        tellEvent(society, content, id),
        tellMotive(society, content, id) || 'None.',
      ]),

      ...findPatterns(society, content).map((find) => tellPattern(society, content, find).text),
      ...[...events, ...tales].map(({ text }) => text),
      ...fates,
    ];
    const ids = new RegExp(society.people.map(({ id }) => id).join('|'));
    expect(
      texts.filter(
        (text) => !/^[A-Z][^{}_]*\.$/.test(text) || /undefined|null|[Tt]hey was/.test(text) || ids.test(text),
      ),
    ).toEqual([]);
    expect(events.length).toBeLessThan(chronicle.length / 30);
  });

  test('keeps relations sparse and in range', () => {
    const ties = society.people.flatMap((person) => person.ties);
    expect(Math.max(...society.people.map((person) => person.ties.length))).toBeLessThanOrEqual(24);
    expect(
      ties.filter(({ attraction, trust, love, rivalry }) =>
        [attraction, trust, love, rivalry].some((level) => !(Math.abs(level) <= 10)),
      ),
    ).toEqual([]);
  });
});

test('a save resumes exactly, however the time is cut up', () => {
  let society = foundSociety(content, { seed: 'save', size: 24 });
  for (const days of [0.01, 0.3, 17.77, 18, 61.2, 120]) {
    advance(society, content, days * TICKS_PER_DAY);
    society = JSON.parse(JSON.stringify(society));
  }
  expect(society).toStrictEqual(lived('save', 24, 120).society);
  expect(society.chronicle).not.toEqual(lived('another', 24, 120).society.chronicle);
});

describe('space and time', () => {
  test('a deed needs presence, and the road takes its time', () => {
    const { society, live, person } = helpersFor(
      foundSociety(content, { seed: 'road', size: 18, places: PLACES }),
    );
    const lastSeen = new Map();
    let journeys = 0;
    live(80, {
      stages: ({ verb, args }) => {
        const [actor, other] = args;
        const town = PLACES.findIndex(({ id }) => id === args.at(-1));
        if (verb !== 'drop' && person(actor).at !== args.at(-1)) expect.fail(`${actor} is elsewhere.`);
        if (person(other) && person(other).at !== args.at(-1)) expect.fail(`${other} is elsewhere.`);
        const last = lastSeen.get(actor) ?? { town, tick: society.tick };
        if (society.tick - last.tick < Math.abs(town - last.town) * TICKS_PER_DAY)
          expect.fail(`${actor} flew.`);
        if (town !== last.town) journeys++;
        lastSeen.set(actor, { town, tick: society.tick });
        return false;
      },
    });
    expect(journeys).toBeGreaterThan(5);
  });

  test('a destroyed place empties, and hosts no more life', () => {
    const { society, did, live } = village({ Hero: { control: 'player' } }, { size: 19 });
    const burning = did('destroy hero birch');
    live(60);
    expect(society.chronicle.filter(({ id, args }) => id > burning && args.at(-1) === 'birch')).toEqual([]);
    expect(society.people.filter(({ home, at }) => home === 'birch' || at === 'birch')).toEqual([]);
  });

  test("a seized place is hard on its holder's rivals, and on nobody else", () => {
    const { did, live, tie, person, deeds } = village({
      Lord: { control: 'plot' },
      Ada: { desire: 'peace', ideology: 1 },
      Bo: { trade: 'miller', ideology: 1 },
    });
    const seizure = did('seize lord ash', { witnesses: ['ada', 'bo'] });
    for (let week = 0; week < 30; week++) {
      person('ada').home = 'ash';
      tie('lord', 'ada').rivalry = 9;
      live(7, { forbids: ({ verb }) => verb !== 'trade' });
    }
    expect([person('ada').uprootedBy, person('bo').uprootedBy]).toEqual([seizure, null]);
    const inAsh = deeds('trade').filter(({ args }) => args[2] === 'ash');
    expect([inAsh.length > 0, inAsh.some(({ args }) => args.includes('ada'))]).toEqual([true, false]);
  });
});

describe('within a game', () => {
  test('the plot and the player stay put and do nothing, but hear things', () => {
    const { society, live, person } = village(
      { Hero: { control: 'player' }, King: { control: 'plot' } },
      { size: 20 },
    );
    locate(society, content, 'hero', 'birch');
    live(100);
    expect(
      society.chronicle.filter(
        ({ verb, args }) => args.includes('hero') || (args[0] === 'king' && verb !== 'drop'),
      ),
    ).toEqual([]);
    expect([person('hero').at, person('king').at]).toEqual(['birch', 'ash']);
    for (const id of ['hero', 'king']) expect(beliefsOf(society, content, id).length).toBeGreaterThan(0);
  });

  test('a forbidden change never happens', () => {
    const isRift = ({ fact }) => fact.startsWith('estranged');
    const [guarded, free] = [village({}, { size: 20 }), village({}, { size: 20 })];
    guarded.live(100, { forbids: (_, changes) => changes.some(isRift) });
    free.live(100);
    expect([guarded.deeds('quarrel').length, free.deeds('quarrel').length > 0]).toEqual([0, true]);
  });

  test('a staged deed counts only once it is recorded', () => {
    const { society, live, did, person } = village({
      Hero: { control: 'player' },
      Ada: { trade: 'innkeeper' },
      Bo: { control: 'plot' },
    });
    const news = did('subdue bo ada ash');
    const staged = [];
    live(40, { stages: (...scene) => staged.push(scene) > 0 });
    expect([society.chronicle.length, person('hero').beliefs[news]]).toEqual([1, undefined]);
    const [deed, circumstances] = staged.find(([{ verb, args }]) => verb === 'gossip' && args[1] === 'hero');
    record(society, content, deed, circumstances);
    expect(person('hero').beliefs[news]).toMatchObject({ doer: 'bo', source: 'told' });
  });

  test("it shares the game's facts, obstacles and all", () => {
    const facts = { 'guards cy bo': true, 'dead di': true };
    const { society, tie, live, deeds, did, person } = village(
      { Ada: { ideology: 99 }, Bo: { control: 'plot' }, Cy: { control: 'plot' }, Di: {} },
      { facts },
    );
    did('betray bo ada ash');
    tie('ada', 'bo').rivalry = 10;
    live(60, { forbids: ({ args }) => args[1] === 'cy' });
    expect([...deeds('kill'), ...deeds('subdue ada')]).toEqual([]);
    expect([society.facts === facts, person('di').at]).toEqual([true, null]);
    did('revive cy di birch');
    expect([person('di').at, 'dead di' in facts]).toEqual(['birch', false]);
  });

  test('any word can be an id, and newcomers and strangers can take part', () => {
    const { society, did, live, tie } = village({ Constructor: {}, Ada: {} });
    admit(society, content, [
      { id: '__proto__', name: 'Edda', home: 'ash', kin: [{ id: 'ada', is: 'sibling' }] },
    ]);
    const song = did('sing wolf ada moon', { witnesses: ['owl'] });
    did('kill constructor ada ash', { witnesses: ['__proto__'] });
    expect(tie('__proto__', 'constructor').rivalry).toBeGreaterThan(5);
    live(20);
    expect(tellEvent(society, content, song)).toBe('The wolf came to sing at the moon.');
  });
});

describe('patterns', () => {
  const found = (pattern, play) => {
    const { society, did } = village({ Ada: {}, Bo: {}, Cy: {} });
    play(did);
    return findPatterns(society, content).filter((find) => find.pattern === pattern);
  };

  test('a feud is blows that answer one another, not any three blows', () => {
    const exchange = (isAnswer) => (did) => {
      for (const [index, pair] of ['ada bo', 'bo ada', 'ada bo'].entries())
        did(`subdue ${pair} ash`, { causes: isAnswer && index > 0 ? [index] : [] });
    };
    expect(found('feud', exchange(true))).toEqual([
      { pattern: 'feud', people: { who: 'ada', other: 'bo' }, events: [1, 2, 3] },
    ]);
    expect(found('feud', exchange(false))).toEqual([]);
  });

  test('a downfall is found when the holder is turned out', () => {
    const [find] = found('downfall', (did) => [
      did('seize ada ash'),
      did('seize cy birch'),
      did('seize bo ash'),
    ]);
    expect(find).toMatchObject({ people: { who: 'ada', other: 'bo' }, events: [1, 3] });
  });
});
