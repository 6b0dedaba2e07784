import { failAt, suggest } from '../../core/diagnostics.ts';
import { leastBy } from '../../core/maths.ts';
import { castCharacters } from '../../story/cast/characters.ts';
import { listing } from '../../story/glossary.ts';
import { meaningOf, toId } from '../../story/names.ts';
import type { Character, Deed, Item, Named, Place, Step } from '../../story/story.ts';
import type { Adaptation, Reading } from './adaptation.ts';
import { wordsIn } from './naming.ts';

/** For a task in which nobody acts, and one that has no places. */
const STRANGER: Named = { id: 'task:traveller', name: 'traveller', phrase: 'the traveller' };
export const NOWHERE: Named = { id: 'task:meadow', name: 'meadow', phrase: 'the meadow' };

export const peopleOf = ({ roster }: Adaptation): string[] =>
  [...roster.members.values()].filter(({ kind }) => kind === 'person').map(({ id }) => id);

/** The person that a typed name stands for. */
export function findHero(adaptation: Adaptation, typed: string): string {
  const people = peopleOf(adaptation);
  const hero = people.find((id) => id === typed) ?? people.find((id) => toId(id) === toId(typed));
  if (hero) return hero;
  const advice = people.length > 0 ? suggest(typed.toLowerCase(), people) : 'It has none, so name no hero.';
  const { file } = adaptation.files.problem.goalAt;
  return failAt(
    { file, line: 1, column: 1 },
    `The hero "${typed}" is not one of this task's people. ${advice}`,
  );
}

/** Whoever the task calls its player, or else does most, or else has most happen to them. */
export function likelyHero(adaptation: Adaptation, deeds: readonly Reading[]): string {
  const people = peopleOf(adaptation);
  const { hero: titles } = adaptation.lore.glossary.classes;
  const titled = people.find((id) => [id, ...adaptation.member(id).classes].some((each) => titles.has(each)));
  const partOf = (id: string): number =>
    deeds.filter(({ actor }) => actor === id).length * deeds.length +
    deeds.filter(({ args }) => args.includes(id)).length;
  const busiest = leastBy(people, (id) => -partOf(id));
  return (
    titled ?? (busiest !== undefined && (adaptation.hasAgents || partOf(busiest) > 0) ? busiest : STRANGER.id)
  );
}

/** The killings, thefts and gifts that a deed amounts to, in our verbs, which tell foes from friends. */
function actsIn(adaptation: Adaptation, deed: Deed): Pick<Step, 'verb' | 'args' | 'kinds'>[] {
  const { actor, effects } = adaptation.read(deed);
  const { alive, dead, holding } = adaptation.roster.senses;
  return effects.flatMap(({ fact, holds }) => {
    const [predicate, other] = fact.split(' ');
    const isFatal = predicate === (holds ? dead : alive);
    if (!actor || other === actor || !adaptation.isPerson(other) || !(isFatal || predicate === holding))
      return [];
    return {
      verb: isFatal ? 'kill' : holds ? 'give' : 'steal',
      args: [actor, other],
      kinds: ['person', 'person'],
    };
  });
}

/** A type tells a look as a name does: `gargax - dragon` is a dragon. */
export function castOf(
  adaptation: Adaptation,
  ids: readonly string[],
  hero: string,
  deeds: readonly Deed[],
): Character[] {
  const people = ids.map((id) => (id === STRANGER.id ? STRANGER : adaptation.named(id)));
  const { traits } = adaptation.lore.lexicon;
  const described = people.map((person) => {
    const { body, outfit } = meaningOf(traits, person.name)?.look ?? {};
    return body || outfit
      ? person
      : { ...person, name: `${adaptation.member(person.id).type} ${person.name}` };
  });
  const unstated = { looks: new Map(), pronouns: new Map() };
  const acts = deeds.flatMap((deed) => actsIn(adaptation, deed));
  return castCharacters(described, acts, hero, unstated, adaptation.lore.lexicon).map((character, index) => ({
    ...character,
    name: people[index].name,
  }));
}

export function itemFor(adaptation: Adaptation, id: string): Item {
  const { icons, defaultIcon } = adaptation.lore.lexicon;
  const named = adaptation.named(id);
  const icon = meaningOf(icons, named.name) ?? meaningOf(icons, adaptation.member(id).type) ?? defaultIcon;
  return { ...named, icon };
}

/** A place finds its environment by its name, its type or what is done there. A mere name is a village. */
export function placeFor(adaptation: Adaptation, id: string, deeds: readonly Deed[]): Place {
  const { placeWords, glossary, environments } = adaptation.lore;
  const named = id === NOWHERE.id ? NOWHERE : adaptation.named(id);
  const verbs = deeds.filter(({ args }) => args.includes(id)).map(({ verb }) => verb);
  const meaningIn = (text: string): string | undefined =>
    meaningOf(placeWords, text) ??
    wordsIn(text)
      .map((word) => listing(glossary.environments, word))
      .findLast(Boolean);
  const told = [named.name, ...verbs, adaptation.member(id).type, 'village'].map(meaningIn).find(Boolean);
  return { ...named, environment: told ?? environments[0] };
}
