import type { Random } from '../../core/random.ts';
import { TICKS_PER_DAY } from '../../story/clock.ts';
import type { Named } from '../../story/story.ts';
import type { SocietyContent } from '../content.ts';
import type { Locale } from '../society.ts';
import type { Namer } from './names.ts';

const PEOPLE_PER_TOWN = 12;
const TOWNS_PER_HOMELAND = 2;

export interface GivenPlace {
  id: string;
  name: string;
  phrase?: string;
  environment?: string;
  /** Nobody is settled here, unless they are given it as their home. */
  wild?: boolean;
  /** Each road runs both ways. */
  roads?: { to: string; ticks: number }[];
}

const locale = ({ id, name, phrase }: Named, environment: string, homeland: string | null): Locale => ({
  id,
  name,
  phrase,
  environment,
  homeland,
  roads: [],
  present: [],
  traces: [],
  seizedIn: null,
  holder: null,
  destroyed: false,
  finds: [],
});

function join(one: Locale, other: Locale, ticks: number): void {
  if (one === other || one.roads.some(({ to }) => to === other.id)) return;
  one.roads.push({ to: other.id, ticks });
  other.roads.push({ to: one.id, ticks });
}

function homelandsFor({ homelands }: SocietyContent, random: Random): (town: number) => string {
  const order = random.shuffled([...homelands.keys()]);
  return (town) => order[Math.floor(town / TOWNS_PER_HOMELAND) % order.length];
}

export function adoptPlaces(content: SocietyContent, random: Random, given: readonly GivenPlace[]): Locale[] {
  const homelandOf = homelandsFor(content, random);
  let towns = 0;
  const places = given.map(({ id, name, phrase = name, environment = 'village', wild }) =>
    locale({ id, name, phrase }, environment, wild ? null : homelandOf(towns++)),
  );
  const byId = new Map(places.map((place) => [place.id, place]));
  if (byId.size < places.length) throw new RangeError('Two places have the same id.');
  for (const [index, { id, roads = [] }] of given.entries()) {
    for (const { to, ticks } of roads) {
      const end = byId.get(to);
      if (!end) throw new RangeError(`A road from "${id}" leads to "${to}", which is not one of the places.`);
      if (!(ticks >= 0 && Number.isFinite(ticks)))
        throw new RangeError(`The road from "${id}" to "${to}" needs its ticks.`);
      join(places[index], end, ticks);
    }
  }
  return places;
}

/** Towns on a rough grid of roads, with a wild place beside every second one. */
export function inventPlaces(content: SocietyContent, random: Random, namer: Namer, size: number): Locale[] {
  const homelandOf = homelandsFor(content, random);
  const count = Math.max(2, Math.round(size / PEOPLE_PER_TOWN));
  const width = Math.ceil(Math.sqrt(count));
  const roadTicks = (): number => Math.round(random.between(0.25, 0.9) * TICKS_PER_DAY);
  const towns = Array.from({ length: count }, (_, index) =>
    locale(
      namer.claim(() => namer.join(content.towns)),
      'village',
      homelandOf(index),
    ),
  );
  const wilds: Locale[] = [];
  for (const [index, town] of towns.entries()) {
    if (index % width > 0) join(town, towns[index - 1], roadTicks());
    if (index >= width && (index % width === 0 || random.chance(0.6)))
      join(town, towns[index - width], roadTicks());
    if (index % 2 === 0) {
      const [environment, endings] = random.pick([...content.wilds]);
      wilds.push(
        locale(
          namer.claim(() => namer.join([content.towns[0], endings], ' ')),
          environment,
          null,
        ),
      );
    }
    join(town, wilds[wilds.length - 1], roadTicks());
  }
  return [...towns, ...wilds];
}
