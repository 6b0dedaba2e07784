import { placeOf } from '../story/story.ts';
import { type Subjects, word } from '../story/wording.ts';
import { type Phrases, rowOf } from './content.ts';
import type { Realm } from './realm.ts';
import { asSeenBy, type Picker, subjectFor } from './sentences.ts';
import type { Person } from './society.ts';
import { spouseOf } from './ties.ts';

export const introductionOf = ({ phrase, trade }: Person): string =>
  trade ? `${phrase} the ${trade}` : phrase;

/** What became of each of some people, where there is anything to say. `told` is what the reader knows. */
export function fatesOf(
  realm: Realm,
  people: readonly Person[],
  told: ReadonlySet<number>,
  pick: Picker,
): string[] {
  const { content, society } = realm;
  const living = society.people.filter(({ dead }) => !dead);
  const killings = society.chronicle.filter(({ verb }) => verb === 'kill');
  const burnt = (event: number): boolean => realm.entry(event).verb === 'destroy';
  const subjectsOfSeizure = (event: number): Subjects => ({
    other: subjectFor(realm, realm.entry(event).args[0]),
    place: subjectFor(realm, placeOf(realm.entry(event))),
  });

  return people.flatMap((person) => {
    const clauses: string[] = [];
    const add = (fate: keyof Phrases['fates'], subjects: Subjects): void => {
      clauses.push(word(pick(content.phrases.fates[fate]), { who: person, ...subjects }));
    };
    const own = killings.filter(({ args }) => args[0] === person.id);
    const secret = own.find(({ id }) =>
      living.every((each) => each === person || each.beliefs[id]?.doer !== person.id),
    );
    if (secret) add('unsuspected', { other: subjectFor(realm, secret.args[1]) });
    else if (own.length > 0 && !person.dead) add('notorious', { other: subjectFor(realm, own[0].args[1]) });

    const { reckoning, resolution } = person.arc;
    const arc = {
      fact: { phrase: rowOf(content.flaws, person.flaw).called },
      told: { phrase: word(rowOf(content.needs, person.need).lesson, { who: person }) },
    };
    if (resolution !== null && told.has(resolution)) add('resolved', arc);
    if (person.killedIn !== null) {
      if (clauses.length > 0)
        add('killed', { other: subjectFor(realm, realm.entry(person.killedIn).args[0]) });
    } else {
      if (resolution === null && reckoning !== null && told.has(reckoning)) add('unresolved', arc);
      if (person.uprootedBy !== null && !burnt(person.uprootedBy))
        add('uprooted', subjectsOfSeizure(person.uprootedBy));
      for (const place of society.places)
        if (place.holder === person.id && !place.destroyed) add('rules', { place });
      const lost = person.ties.find(({ kin, love }) => kin === 'spouse' && love > 3);
      if (lost && !spouseOf(realm, person))
        add('widowed', { other: asSeenBy(realm, person)(lost.other, false) });
    }
    if (clauses.length === 0) return [];
    const [first, ...rest] = clauses;
    const more = rest.length > 0 ? ` ${person.phrase} ${rest.join(', and ')}.` : '';
    return [`${introductionOf(person)} ${first}.${more}`];
  });
}
