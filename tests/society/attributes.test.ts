import { expect, test } from 'vitest';
import { realmOf } from '../../src/society/realm.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';
import { content, village } from './village.ts';

const HELD = { control: 'plot' };

/** How often Ada sets about a verb in a village where nothing ever comes of it, so her grudge stays as it is. */
function tries(verb, traits, rivalry = 0) {
  const { live, tie, did, person, society } = village({
    Ada: traits,
    Bo: { ...HELD, trade: 'clerk' },
    Cy: HELD,
  });
  did('subdue bo ada ash');
  const { ideology } = person('ada');
  let count = 0;
  for (let week = 0; week < 300; week++) {
    Object.assign(tie('ada', 'bo'), { rivalry, quietUntil: null });
    Object.assign(person('ada'), { ideology, habits: person('ada').habits.map(() => 1) });
    realmOf(society, content).leanings.reconsider(person('ada'));
    live(5, {
      stages: (deed) => {
        if (deed.verb === verb && deed.args[0] === 'ada') count++;
        return true;
      },
    });
  }
  return count;
}

test.each([
  ['desire', 'trade', { desire: 'wealth' }, { desire: 'knowledge' }, 0],
  ['trade', 'trade', { trade: 'miller' }, { trade: 'clerk' }, 0],
  ['homeland', 'subdue', { homeland: 'fells', flaw: 'greed' }, { homeland: 'vale', flaw: 'greed' }, 10],
  ['personality', 'quarrel', { personality: 'firebrand' }, { personality: 'peacemaker' }, 2],
  ['flaw', 'quarrel', { flaw: 'pride' }, { flaw: 'greed' }, 2],
  ['ideology', 'kill', { ideology: 90 }, { ideology: 10 }, 10],
])('%s changes how often someone will %s', (_, verb, keen, loath, rivalry) => {
  expect(tries(verb, keen, rivalry)).toBeGreaterThan(1.2 * tries(verb, loath, rivalry) + 5);
});

test('need changes what someone does after a reckoning', () => {
  const healings = (need) => {
    const { did, live, person } = village({ Ada: { need, desire: 'peace' }, Bo: HELD, Cy: HELD });
    did('subdue bo ada ash', { causes: [did('subdue ada bo ash')] });
    did('subdue bo cy ash');
    expect(person('ada').arc.reckoning).not.toBeNull();
    const verbs = [];
    live(200, { stages: ({ verb }) => verbs.push(verb) > 0 });
    return verbs.filter((verb) => verb === 'heal').length;
  };
  expect(healings('kindness')).toBeGreaterThan(2 * healings('fellowship'));
});

test('kin take up a wrong that a neighbour would let pass', () => {
  const { did, tie } = village({ Bo: {}, Ada: { kin: [{ id: 'bo', is: 'parent' }] }, Cy: {}, Di: {} });
  did('kill cy bo ash', { witnesses: ['ada', 'di'] });
  expect([tie('ada', 'cy').rivalry, tie('di', 'cy').rivalry, tie('bo', 'ada').kin]).toEqual([10, 0, 'child']);
});

test('home is where someone spends their days', () => {
  const { society, live, person } = village({ Ada: { home: 'cedar' }, Bo: {} });
  let days = 0;
  while (society.tick < 100 * TICKS_PER_DAY) {
    live(1);
    if (person('ada').at === 'cedar' && person('bo').at === 'ash') days++;
  }
  expect(days).toBeGreaterThan(70);
});

test('first trust follows from the two desires, and from a shared homeland', () => {
  const { tie } = village({ Ada: {}, Bo: {}, Cy: { desire: 'power' }, Di: { homeland: 'vale' } });
  expect(['bo', 'cy', 'di'].map((other) => tie('ada', other).trust)).toEqual([3, -3, 0.5]);
});

test('people are drawn only to those of some genders', () => {
  const men = Object.fromEntries(
    ['Al', 'Ben', 'Col', 'Dan', 'Ed', 'Fred'].map((name) => [name, { pronouns: 'he' }]),
  );
  const fancied = (drawnTo) =>
    village({ Ada: { drawnTo }, ...men })
      .person('ada')
      .ties.filter(({ attraction }) => attraction > 0);
  expect([fancied(['he']).length > 0, fancied(['she'])]).toEqual([true, []]);
});
