import { advance } from '../../society/advance.ts';
import { foundSociety } from '../../society/found.ts';
import type { Society } from '../../society/society.ts';
import { TICKS_PER_DAY } from '../../story/clock.ts';
import type { Named, Past, Story } from '../../story/story.ts';
import type { TaleContent } from './book.ts';

/** The one place in which a past is lived. A tale gives it a name. */
export const OLD_TOWN = 'old-town';

/** The fields of a society that hold prose or a trait, and never an id. */
const WORDS = new Set(['name', 'phrase', 'seed', 'verb', 'trade', 'environment']);

const hasId = (things: readonly Named[], id: string): boolean => things.some((thing) => thing.id === id);

/** The days before a tale, which end at tick 0. */
export function livePast({ society: content, tales }: TaleContent, seed: string): Society {
  const { people, days } = tales.sequels.past;
  const places = [{ id: OLD_TOWN, name: 'the old town' }];
  const society = foundSociety(content, {
    seed,
    size: people,
    places,
    start: -days * TICKS_PER_DAY,
    restless: true,
  });
  // The tale needs the town standing.
  advance(society, content, 0, { forbids: ({ verb }) => verb === 'destroy' });
  return society;
}

/** A copy of a society in which those who have parts in a story go by the story's ids and names. */
export function recast(
  society: Society,
  parts: Past['parts'],
  names: readonly (Named & { trade?: string; environment?: string })[],
): Society {
  const ids = new Map(parts.map(({ id, was }) => [was, id]));
  const renamed = (text: string): string => text.replace(/\S+/g, (id) => ids.get(id) ?? id);
  const copy: Society = JSON.parse(
    JSON.stringify(society, (key, value) =>
      typeof value === 'string' && !WORDS.has(key) ? renamed(value) : value,
    ),
  );
  copy.facts = Object.fromEntries(Object.keys(society.facts).map((fact) => [renamed(fact), true]));
  for (const each of [...copy.people, ...copy.places]) {
    const part = names.find(({ id }) => id === each.id);
    if (part && parts.some(({ id }) => id === part.id))
      Object.assign(
        each,
        { name: part.name, phrase: part.phrase },
        'trade' in each && { trade: part.trade ?? '' },
        part.environment && { environment: part.environment },
      );
  }
  return copy;
}

/**
 * The society that a story was cast from, as it stands when the story opens, or undefined if it has no
 * past. Those who have parts go by the story's ids, and its one place is a place of the story.
 */
export function pastOf(story: Story, content: TaleContent): Society | undefined {
  const { past, cast, places, items, secrets } = story;
  if (past?.seed === undefined) return undefined;
  const society = livePast(content, past.seed);
  const names = [...cast, ...places, ...items, ...secrets];
  const parts = past.parts.filter(({ id, was }) =>
    was === OLD_TOWN ? hasId(places, id) : hasId(cast, id) && hasId(society.people, was),
  );
  if (!parts.some(({ was }) => was === OLD_TOWN)) parts.push({ id: places[0].id, was: OLD_TOWN });
  // Whatever merely shares an id with something in the story makes way for it.
  const namesakes = [...society.people, ...society.things]
    .filter(({ id }) => hasId(names, id))
    .map(({ id }) => ({ id: `${id}_of_old`, was: id }));
  return recast(society, [...namesakes, ...parts], names);
}
