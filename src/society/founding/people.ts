import { failAt, type Location, suggest } from '../../core/diagnostics.ts';
import type { Random } from '../../core/random.ts';
import type { Pronouns } from '../../story/look.ts';
import { PURSUITS, rowOf, type SocietyContent } from '../content.ts';
import type { Kinship, Locale, Person } from '../society.ts';

type Traits = 'homeland' | 'trade' | 'desire' | 'flaw' | 'need' | 'personality' | 'ideology';

/** Whatever is left out is made up. */
export interface GivenPerson
  extends Pick<Person, 'id' | 'name'>,
    Partial<Pick<Person, Traits | 'phrase' | 'pronouns' | 'drawnTo' | 'home' | 'control'>> {
  /** Where a file describes them, for messages. */
  writtenAt?: Location;
  /** What others among the given are to them. */
  kin?: { id: string; is: Kinship }[];
}

export function refuse({ name, writtenAt }: GivenPerson, fault: string): never {
  if (writtenAt) failAt(writtenAt, `${name} ${fault}`);
  throw new RangeError(`${name} ${fault}`);
}

export const somePronouns = (random: Random): Pronouns =>
  random.chance(0.08) ? 'they' : random.pick(['she', 'he']);

function tasteOf(random: Random, pronouns: Pronouns): Pronouns[] {
  if (pronouns === 'it') return [];
  if (pronouns === 'they' || random.chance(0.12)) return ['she', 'he', 'they'];
  return [(pronouns === 'she') === random.chance(0.92) ? 'he' : 'she', 'they'];
}

export function completePerson(
  content: SocietyContent,
  random: Random,
  given: GivenPerson,
  home: Locale,
): Person {
  const { id, name, phrase = name, pronouns = somePronouns(random), control = 'free' } = given;
  const oneOf = (
    trait: Exclude<Traits, 'ideology'>,
    rows: Map<string, unknown>,
    usual = [...rows.keys()],
  ): string => {
    const wanted = given[trait];
    if (wanted === undefined || rows.has(wanted)) return wanted ?? random.pick(usual);
    return refuse(given, `has the unknown ${trait} "${wanted}". ${suggest(wanted, [...rows.keys()])}`);
  };
  const flaw = oneOf('flaw', content.flaws);
  // Most people are middling.
  const { ideology = random.whole(1, 50) + random.whole(0, 49) } = given;
  if (!(ideology >= 1 && ideology <= 99)) refuse(given, 'needs an ideology from 1 to 99.');
  const isNative = home.homeland !== null && random.chance(0.85);
  return {
    id,
    name,
    phrase,
    pronouns,
    drawnTo: given.drawnTo ?? tasteOf(random, pronouns),
    homeland: oneOf('homeland', content.homelands, isNative ? [home.homeland as string] : undefined),
    trade: given.trade ?? oneOf('trade', content.trades),
    home: home.id,
    desire: oneOf('desire', content.desires),
    flaw,
    need: oneOf('need', content.needs, rowOf(content.flaws, flaw).needs),
    personality: oneOf('personality', content.personalities),
    ideology,
    control,
    at: null,
    journey: null,
    errand: null,
    ties: [],
    beliefs: {},
    news: [],
    doubts: [],
    wrongs: [],
    habits: PURSUITS.map(() => 1),
    arc: { lapse: null, reckoning: null, resolution: null },
    hurtBy: null,
    killedIn: null,
    uprootedBy: null,
    motive: null,
    dead: false,
    confined: false,
    goods: [],
  };
}
