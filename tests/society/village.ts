import { shippedPack } from '../../src/pack/pack.ts';
import { shippedFiles } from '../../src/pack/shipped.ts';
import { loadSociety } from '../../src/pack/society.ts';
import { advance } from '../../src/society/advance.ts';
import { foundSociety } from '../../src/society/found.ts';
import { record } from '../../src/society/record.ts';
import { TICKS_PER_DAY } from '../../src/story/clock.ts';

const { lore, staging, tales, society: shipped } = shippedPack();

export const content = shipped;

export const contentWith = (path, text) =>
  loadSociety({ ...shippedFiles, [path]: { ...shippedFiles[path], text } }, lore, staging, tales.firstNames);

/** Three towns in a row, a day apart. */
export const PLACES = [
  { id: 'ash', name: 'Ash', roads: [{ to: 'birch', ticks: TICKS_PER_DAY }] },
  { id: 'birch', name: 'Birch', roads: [{ to: 'cedar', ticks: TICKS_PER_DAY }] },
  { id: 'cedar', name: 'Cedar' },
];

const ORDINARY = {
  pronouns: 'she',
  home: 'ash',
  homeland: 'fens',
  trade: 'baker',
  desire: 'justice',
  flaw: 'wrath',
  need: 'mercy',
  personality: 'loyalist',
  ideology: 50,
};

/** A small society of people who differ only as stated, such as `{ Ada: {}, Bo: { home: 'birch' } }`. */
export function village(cast, founding = {}) {
  const people = Object.entries(cast).map(([name, traits]) => ({
    ...ORDINARY,
    id: name.toLowerCase(),
    name,
    ...(traits as object),
  }));
  const things = [{ id: 'ring', name: 'ring', phrase: 'the ring' }];
  return helpersFor(
    foundSociety(content, { seed: 'village', size: 0, places: PLACES, people, things, ...founding } as never),
  );
}

export function helpersFor(society) {
  const person = (id) => society.people.find((each) => each.id === id);
  return {
    society,
    person,
    tie: (id, other) => person(id).ties.find((each) => each.other === other),
    /** Records a deed such as `kill cy bo ash`, and gives its id. */
    did: (deed, circumstances = {}) => {
      const [verb, ...args] = deed.split(' ');
      return record(society, content, { verb, args }, circumstances).id;
    },
    live: (days, hooks = {}) => advance(society, content, society.tick + days * TICKS_PER_DAY, hooks),
    /** The entries whose verb and arguments begin with these words. */
    deeds: (start) =>
      society.chronicle.filter(({ verb, args }) => `${verb} ${args.join(' ')} `.startsWith(`${start} `)),
  };
}

export function lived(seed, size, days) {
  const helpers = helpersFor(foundSociety(content, { seed, size }));
  helpers.live(days);
  return helpers;
}
