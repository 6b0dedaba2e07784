import type { Random } from '../../core/random.ts';
import type { Pronouns } from '../../story/look.ts';
import type { SocietyContent } from '../content.ts';
import type { Kinship, Locale } from '../society.ts';
import type { Namer } from './names.ts';
import { type GivenPerson, somePronouns } from './people.ts';

const HOUSEHOLD_SIZES = [1, 1, 2, 2, 3, 3, 4];

/** What an earlier member of a household is to a later one. A couple comes first, if there is one. */
function kinshipIn(hasCouple: boolean, earlier: number, later: number): Kinship {
  if (!hasCouple || earlier > 1) return 'sibling';
  return later === 1 ? 'spouse' : 'parent';
}

/** Families of grown people, spread evenly over the towns, with cousins in the next town. */
export function inventHouseholds(
  content: SocietyContent,
  random: Random,
  namer: Namer,
  count: number,
  towns: readonly Locale[],
): GivenPerson[] {
  const people: GivenPerson[] = [];
  const unused = new Map(
    [...content.firstNames].map(([pronouns, names]) => [pronouns, random.shuffled(names)]),
  );
  const heads: GivenPerson[] = [];
  const invent = (pronouns: Pronouns, surname: string, home: string): GivenPerson => {
    // While first names last, each is enough to know someone by.
    const first = unused.get(pronouns)?.pop();
    const others = content.firstNames.get(pronouns) ?? [];
    const named = namer.claim(() => `${first ?? random.pick(others)} ${surname}`);
    return { ...named, pronouns, home, kin: [] };
  };

  while (people.length < count) {
    const town = Math.floor((people.length * towns.length) / count);
    const size = Math.min(random.pick(HOUSEHOLD_SIZES), count - people.length);
    const hasCouple = size > 1 && random.chance(0.5);
    const surname = namer.claim(() => namer.join(content.surnames)).name.replace(/ \d+$/, '');
    const household: GivenPerson[] = [];
    for (let index = 0; index < size; index++) {
      const isMatch = hasCouple && index === 1 && random.chance(0.9);
      const pronouns = isMatch ? (household[0].pronouns === 'she' ? 'he' : 'she') : somePronouns(random);
      const member = invent(pronouns, surname, towns[town].id);
      member.kin = household.map(({ id }, earlier) => ({ id, is: kinshipIn(hasCouple, earlier, index) }));
      household.push(member);
    }
    const cousin = heads.slice(-8).find(({ home }) => home !== towns[town].id);
    if (cousin && random.chance(0.5)) household[0].kin?.push({ id: cousin.id, is: 'cousin' });
    heads.push(household[0]);
    people.push(...household);
  }
  return withShortPhrases(people);
}

/** Whoever is alone in having their first name goes by it. */
function withShortPhrases(people: GivenPerson[]): GivenPerson[] {
  const firstOf = ({ name }: GivenPerson): string => name.split(' ')[0];
  const bearers = new Map<string, number>();
  for (const person of people) bearers.set(firstOf(person), (bearers.get(firstOf(person)) ?? 0) + 1);
  return people.map((person) =>
    bearers.get(firstOf(person)) === 1 ? { ...person, phrase: firstOf(person) } : person,
  );
}
