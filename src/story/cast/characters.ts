import { Random } from '../../core/random.ts';
import { completeLook, type Look, type Pronouns } from '../look.ts';
import type { Casting, Lexicon, Trait } from '../lore.ts';
import { lookUp, tellingWords } from '../names.ts';
import type { Character, Named, Step } from '../story.ts';

/** What the author has said of characters, by id. */
export interface Portrayals {
  looks: Map<string, Partial<Look>>;
  pronouns: Map<string, Pronouns>;
}

type Act = Pick<Step, 'verb' | 'args' | 'kinds'>;

const actorOf = (act: Act): string => act.args[0];
const targetOf = (act: Act): string | undefined => (act.kinds[1] === 'person' ? act.args[1] : undefined);

/** Gives each person pronouns and a look: from the author first, then their name, then their deeds. */
export function castCharacters(
  people: readonly Named[],
  acts: readonly Act[],
  hero: string,
  portrayals: Portrayals,
  lexicon: Lexicon,
): Character[] {
  const { casting } = lexicon;
  const villains = findVillains(acts, hero, casting);
  const fighters = findFighters(acts, hero, casting);
  return people.map((person) => {
    // Seeded by the id alone, so that a story's cast is the same in every world.
    const random = new Random(person.id, 'look');
    const traits = traitsOf(person.name, lexicon);
    const named: Partial<Look> = Object.assign({}, ...traits.map(({ look }) => look));
    const stated = portrayals.looks.get(person.id);
    const isHuman = (stated?.body ?? named.body ?? 'human') === 'human';
    const pronouns =
      portrayals.pronouns.get(person.id) ??
      traits.findLast((trait) => trait.pronouns)?.pronouns ??
      (isHuman ? 'they' : 'it');

    const weapon = person.id === hero ? casting.weapons[0] : random.pick(casting.weapons);
    const villainous = random.pick(casting.villains);
    const isPlain = isHuman && named.outfit === undefined && stated?.outfit === undefined;
    const known = {
      ...(isHuman && fighters.has(person.id) && { weapon }),
      ...(isPlain && villains.has(person.id) && villainous),
      ...named,
      ...stated,
    };
    return { ...person, pronouns, look: completeLook(known, pronouns, random) };
  });
}

/** Lowest rank first. A given name has no plural: Roses is not Rose. */
function traitsOf(name: string, { traits }: Lexicon): Trait[] {
  return tellingWords(name)
    .flatMap((word) => {
      const trait = lookUp(traits, word);
      return trait && (trait.role !== 'name' || traits.has(word)) ? [trait] : [];
    })
    .sort((one, other) => one.rank - other.rank);
}

/** Those who harm the hero's side, or harm anyone and are harmed by the hero in turn. */
export function findVillains(
  acts: readonly Act[],
  hero: string,
  { friendly, harmful }: Casting,
): Set<string> {
  const harms = acts.filter(({ verb }) => harmful.includes(verb));
  const foes = new Set(harms.filter((act) => actorOf(act) === hero).map(targetOf));
  const friends = acts
    .filter(({ verb, args }) => friendly.includes(verb) && args.includes(hero))
    .flatMap(({ args }) => args);
  const side = new Set([hero, ...friends.filter((id) => !foes.has(id))]);
  const isVillainy = (act: Act): boolean => {
    const target = targetOf(act);
    if (target !== undefined && side.has(target)) return true;
    return !side.has(actorOf(act)) && (target === undefined || !foes.has(target) || foes.has(actorOf(act)));
  };
  return new Set(harms.filter((act) => actorOf(act) !== hero && isVillainy(act)).map(actorOf));
}

/** The hero, who meets enemies on every road; whoever starts a fight; and whoever the hero must fight. */
function findFighters(
  acts: readonly Act[],
  hero: string,
  { fighting, harmful }: Casting,
): Set<string | undefined> {
  const fights = acts.filter(({ verb }) => fighting.includes(verb));
  const duels = fights.filter((act) => actorOf(act) === hero && harmful.includes(act.verb));
  return new Set([hero, ...fights.map(actorOf), ...duels.map(targetOf)]);
}
