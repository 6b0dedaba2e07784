import type { Literal } from '../story/facts.ts';
import type { Realm } from './realm.ts';
import { knownTie, tieOf } from './ties.ts';

const MIRRORED = new Set([
  'dead',
  'confined',
  'subdued',
  'has',
  'lies',
  'allied',
  'married',
  'rules',
  'destroyed',
]);

function keep(list: string[] | undefined, id: string, belongs: boolean): void {
  const index = list?.indexOf(id) ?? -1;
  if (belongs && index < 0) list?.push(id);
  if (!belongs && index >= 0) list?.splice(index, 1);
}

/** Keeps the records of people and places in step with a fact. Strangers to the society are passed over. */
export function mirror(realm: Realm, { fact, holds }: Literal): void {
  const predicate = fact.slice(0, fact.indexOf(' '));
  if (holds) realm.mentions.note(predicate, fact);
  if (!MIRRORED.has(predicate)) return;
  const [, first, second] = fact.split(' ');
  const person = realm.people.get(first);
  switch (predicate) {
    case 'dead':
    case 'confined':
      if (person) person[predicate] = holds;
      return;
    case 'subdued':
      if (person && !holds) person.hurtBy = null;
      return;
    case 'has':
      keep(person?.goods, second, holds);
      return;
    case 'lies':
      keep(realm.places.get(second)?.finds, first, holds);
      return;
    case 'allied':
    case 'married': {
      if (!person || !realm.people.has(second)) return;
      const tie = holds ? tieOf(realm, person, second) : knownTie(person, second);
      const wasBound = predicate === 'allied' ? tie?.allied : tie?.kin === 'spouse';
      if (tie && holds && !wasBound) tie.boundIn = realm.society.chronicle.length;
      if (tie && predicate === 'allied') tie.allied = holds;
      else if (tie) tie.kin = holds ? 'spouse' : null;
      return;
    }
    case 'rules': {
      const place = realm.places.get(second);
      if (place && (holds || place.holder === first)) place.holder = holds ? first : null;
      return;
    }
    case 'destroyed': {
      const place = realm.places.get(first);
      if (place) place.destroyed = holds;
    }
  }
}
