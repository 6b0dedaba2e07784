import type { SourceFile } from '../core/yaml.ts';
import { castCharacters } from './cast/characters.ts';
import { phraseOf } from './cast/phrase.ts';
import { findEnvironment } from './cast/places.ts';
import type { Entry } from './cast/roster.ts';
import type { Lore } from './lore.ts';
import { meaningOf, toId } from './names.ts';
import { readDirections, readTitle } from './notation/directions.ts';
import { understandEvents } from './notation/events.ts';
import { inReadingOrder } from './notation/faults.ts';
import { readScript } from './notation/script.ts';
import { titleFromFile } from './notation/title.ts';
import { planStory } from './plan/plan.ts';
import { type Item, type Named, type Place, placeOf, type Story } from './story.ts';

/** Reads a story file into a cast and a plan. Whatever is wrong with it is thrown as an `InputError`. */
export function readStory(source: SourceFile, lore: Lore): Story {
  const { lexicon, domain } = lore;
  const script = readScript(source, domain);
  const { events, roster, warnings } = understandEvents(script.events, domain);
  const directions = readDirections(script.settings, roster, lore);
  const title = directions.title ?? (script.heading ? readTitle(script.heading) : titleFromFile(source.name));
  const hero = directions.hero ?? events[0].args[0];
  for (const { key, subject } of script.settings)
    if (key === 'understudy' && toId(subject.text) === hero)
      warnings.push({
        ...subject.at,
        message: 'The hero is never replaced, so this understudy has no part.',
      });

  const toNamed = ({ id, name, kind }: Entry): Named => ({ id, name, phrase: phraseOf(name, kind, lore) });
  const toItem = (entry: Entry): Item => ({
    ...toNamed(entry),
    icon: directions.icons.get(entry.id) ?? meaningOf(lexicon.icons, entry.name) ?? lexicon.defaultIcon,
  });
  const toPlace = (entry: Entry): Place => {
    const stated = directions.environments.get(entry.id);
    if (stated) return { ...toNamed(entry), environment: stated };
    const verbs = events.filter((event) => placeOf(event) === entry.id).map(({ verb }) => verb);
    const { environment, warning } = findEnvironment(entry, verbs, lore);
    if (warning) warnings.push({ ...entry.at, message: warning });
    return { ...toNamed(entry), environment };
  };
  const people = castCharacters(roster.all('person').map(toNamed), events, hero, directions, lexicon);
  const understudies = [...directions.understudies].flatMap(([role, understudy]) =>
    people.filter(({ id }) => id === understudy).map((character) => ({ role, character })),
  );
  const isInTheWings = ({ id }: Named): boolean =>
    understudies.some(({ character }) => character.id === id) &&
    id !== hero &&
    !events.some(({ args }) => args.includes(id));
  const names = {
    cast: people.filter((person) => !isInTheWings(person)),
    items: roster.all('item').map(toItem),
    secrets: roster.all('secret').map(toNamed),
    places: roster.all('place').map(toPlace),
  };
  const plan = planStory(events, names, directions, lore);
  const { premise, interventions, pastSeed, parts, villain } = directions;
  return {
    title,
    premise,
    hero,
    ...names,
    plan,
    understudies,
    interventions,
    ...((pastSeed !== undefined || parts.length > 0) && { past: { seed: pastSeed, parts } }),
    ...(villain !== undefined && { villain }),
    warnings: inReadingOrder(warnings),
  };
}
