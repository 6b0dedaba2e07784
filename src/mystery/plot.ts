import { leastBy } from '../core/maths.ts';
import type { Random } from '../core/random.ts';
import { rowOf } from '../society/content.ts';
import { type Adaptation, adapt, type Household } from './adaptation.ts';
import type { Circle, Dossier, Ground, Truth } from './case.ts';
import { type Charge, retrieve } from './casebase.ts';
import type { Crime, Level, MysteryContent, StoredCase } from './content.ts';
import { type Company, type Evening, hauntOf, stageEvening, thoseAt } from './evening.ts';
import { chooseGrounds } from './grounds.ts';
import type { Historian } from './history.ts';

/** A thing that was ruined longer ago than this many cases has been replaced. */
const CASES_REMEMBERED = 100;
/** The chance that an innocent who is caught out owns up. */
const SHARE_OWNING_UP = 0.6;

/** All that a case is made from. */
export interface Makings {
  content: MysteryContent;
  circle: Circle;
  household: Household;
  historian: Historian;
  dossier: Dossier;
  level: Level;
  /** Whether whereabouts must be too little to find the culprit by. */
  isByFeelings: boolean;
}

/** A case as the narrative layer has it, before any of it has happened. */
export interface Plot extends Charge, Adaptation {
  deed: Crime['deeds'][number];
  thing: string;
  retrieved: StoredCase;
  evening: Evening;
  grounds: Ground[];
  secrets: Truth['secrets'];
}

/** The kinds of crime take turns, and nobody loses the same thing twice. */
function drawCrime(
  { content, dossier }: Makings,
  victim: string,
  random: Random,
): Pick<Plot, 'crime' | 'deed' | 'thing'> | undefined {
  const recent = dossier.closed.slice(-CASES_REMEMBERED);
  const count = (key: 'crime' | 'thing', value: string): number =>
    recent.filter((each) => each[key] === value).length;
  const [crime, { deeds }] = random.weighted(
    [...content.crimes],
    ([name]) => 1 / (1 + 9 * count('crime', name)),
  );
  const choices = deeds
    .flatMap((deed) => deed.things.map((thing) => ({ crime, deed, thing })))
    .filter(({ thing }) => !recent.some((each) => each.victim === victim && each.thing === thing));
  return leastBy(random.shuffled(choices), ({ thing }) => count('thing', thing));
}

/** Nobody owns up to the same secret twice. */
function dealSecrets(
  { content, dossier }: Makings,
  evening: Evening,
  culprit: string,
  random: Random,
): Truth['secrets'] {
  const known = dossier.closed.flatMap(({ secrets }) => secrets);
  const dealt: Truth['secrets'] = [];
  for (const { person, hour, claim } of evening.evasions) {
    if (person === culprit || claim === null || hauntOf(evening, person, hour) === null) continue;
    const untold = [...content.secrets.keys()].filter(
      (secret) =>
        !dealt.some((each) => each.secret === secret) &&
        !known.some((each) => each.person === person && each.secret === secret),
    );
    const secret = leastBy(
      random.shuffled(untold),
      (each) => known.filter((other) => other.secret === each).length,
    );
    if (secret !== undefined && random.chance(SHARE_OWNING_UP)) dealt.push({ person, secret });
  }
  return dealt;
}

/** Whether company, or a secret that can be borne out, will show that someone was not where the culprit was. */
function isAccountedFor(evening: Evening, secrets: Truth['secrets'], person: string): boolean {
  const isVouchedFor = (hour: number): boolean =>
    thoseAt(evening, hauntOf(evening, person, hour), hour).length > 1 ||
    (secrets.some((each) => each.person === person) &&
      evening.evasions.some((each) => each.person === person && each.hour === hour));
  const earlier = evening.hour - 1;
  return (
    isVouchedFor(evening.hour) ||
    (isVouchedFor(earlier) && hauntOf(evening, person, earlier) !== evening.origin)
  );
}

/** Draws a crime, fits the nearest stored case to it, and has the agents live it out. Nothing in the society changes. */
export function drawPlot(makings: Makings, company: Company, random: Random): Plot | undefined {
  const { content, circle, household, historian, dossier, level } = makings;
  const { culprit, victim, suspects } = company;
  const drawn = drawCrime(makings, victim, random);
  if (!drawn) return undefined;
  const charge = { crime: drawn.crime, motive: random.pick(rowOf(content.crimes, drawn.crime).motives) };
  const retrieved = retrieve(content, [...content.cases, ...dossier.learned], charge, random);
  const adaptation = adapt(content, household, retrieved, { culprit, victim, motive: charge.motive });
  if (!adaptation) return undefined;

  const evening = stageEvening(circle, company, level, random.pick(content.begins), random);
  const secrets = dealSecrets(makings, evening, culprit, random);
  const unaccounted = suspects.filter((id) => !isAccountedFor(evening, secrets, id));
  const suspicion = { charge, adaptation, suspects, unaccounted, historian };
  const grounds = chooseGrounds(content, household, suspicion, level, random);
  return { ...drawn, ...charge, ...adaptation, retrieved, evening, grounds, secrets };
}
