import type { Company } from '../../story/chapter.ts';
import { fact } from '../../story/facts.ts';
import { toId } from '../../story/names.ts';
import type { Character, Story } from '../../story/story.ts';

/** Repair weighs everyone in the cast, so only the latest friends with no part are kept in it. */
const MOST_BYSTANDERS = 8;

/** Those who come back look just as they did, and old friends with no part are to be found at home. */
export function withCompany(story: Story, { hero, people, places, known }: Company): Story {
  const asBefore = (character: Character): Character => {
    const before = character.id === story.hero ? hero : people.find(({ id }) => id === character.id);
    const { name, phrase, pronouns, look } = before ?? character;
    return { id: character.id, name, phrase, pronouns, look };
  };
  const bystanders = people
    .filter(
      ({ id, standing, home }) =>
        standing === 'friend' && id === toId(id) && places.some((place) => place.id === home),
    )
    .filter(({ id }) => !story.cast.some((character) => character.id === id))
    .slice(-MOST_BYSTANDERS);
  const start = [...story.plan.start, ...bystanders.map(({ id, home }) => fact('waits', id, home as string))];
  const remembered = known.map(({ name }) => name);
  return {
    ...story,
    remembered,
    cast: [...story.cast, ...bystanders].map(asBefore),
    plan: { ...story.plan, start },
  };
}
