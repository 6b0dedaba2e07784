import { Random } from '../../core/random.ts';
import { completeLook } from '../../story/look.ts';
import type { DesignerModel } from '../designer.ts';
import { type Local, regionAt, type World } from '../world.ts';
import type { Venue } from './venues.ts';

const PRONOUN_MIX = ['she', 'she', 'she', 'he', 'he', 'he', 'they'] as const;

export const FEWEST_IN_A_SETTLEMENT = 3;

type Person = NonNullable<DesignerModel['pedlar']>;

const namesOf = (known: readonly { name: string }[]): Set<string> =>
  new Set(known.flatMap(({ name }) => name.split(' ')));

function localFrom(
  person: Person,
  names: DesignerModel['names'],
  used: Set<string>,
  random: Random,
): Omit<Local, 'spot'> {
  const pronouns = person.pronouns ?? random.pick(PRONOUN_MIX);
  const pool = names[pronouns === 'it' ? 'they' : pronouns];
  const unused = pool.filter((name) => !used.has(name));
  const name = random.pick(unused.length > 0 ? unused : pool);
  used.add(name);
  const look = completeLook(person.look, pronouns, random);
  return { name, trade: person.trade, pronouns, look, lines: random.shuffled(person.lines) };
}

/** A pedlar for the start of a tale, unless it opens in a settlement or has one already. */
export function pedlarFor(
  world: World,
  cast: readonly { name: string }[],
  { pedlar, names }: DesignerModel,
): Omit<Local, 'spot'> | undefined {
  const { start, locals, seed } = world;
  const near = locals.filter(
    ({ spot }) => spot.area === start.area && regionAt(world, spot) === regionAt(world, start),
  );
  if (!pedlar || near.length >= FEWEST_IN_A_SETTLEMENT || near.some(({ trade }) => trade === pedlar.trade))
    return undefined;
  return localFrom(pedlar, names, namesOf([...cast, ...locals]), new Random(seed, 'pedlar'));
}

/** Fills the prefabs' posts with the environment's people. Trades and names repeat only when they run out. */
export function placeLocals(
  venues: readonly Venue[],
  known: readonly { name: string }[],
  { names }: DesignerModel,
  seed: string,
): Local[] {
  const used = namesOf(known);
  return venues.flatMap(({ plot, posts }) => {
    const { people } = plot.environment;
    if (people.length === 0 || posts.length === 0) return [];
    const random = new Random(seed, 'locals', plot.region.id);
    const others = people.filter((person) => !posts.some((post) => post.trade === person.trade));
    const queue = random.shuffled(others.length > 0 ? others : people);
    let called = 0;
    return posts.map(({ spot, trade }): Local => {
      const person = people.find((each) => each.trade === trade) ?? queue[called++ % queue.length];
      return { ...localFrom(person, names, used, random), spot };
    });
  });
}
