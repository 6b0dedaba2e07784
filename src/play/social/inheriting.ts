import { realmOf } from '../../society/realm.ts';
import type { Society } from '../../society/society.ts';
import { moveTo } from '../../society/travel.ts';
import type { Game } from '../game.ts';
import { societyOf } from './society.ts';

/** True for ever. */
const FINAL = ['dead', 'destroyed'];
/** True until a story has a use for someone or something in it, when the story says how things stand. */
const LASTING = ['married', 'allied', 'rules', 'has'];

function inheritFacts({ story, state }: Game, earlier: Society): void {
  const inStory = new Set([...story.cast, ...story.items].map(({ id }) => id));
  for (const fact of Object.keys(earlier.facts)) {
    const [predicate, ...ids] = fact.split(' ');
    const isClear = !ids.some((id) => inStory.has(id));
    if (FINAL.includes(predicate) || (isClear && LASTING.includes(predicate))) state.facts[fact] = true;
  }
}

/**
 * Moves the people and the chronicle of an earlier society, which is used up, into a game's new and empty
 * one. `homes` has everyone with a body in the game. The rest are remembered, and never met.
 */
export function inherit(game: Game, earlier: Society, homes: ReadonlyMap<string, string>): void {
  const society = societyOf(game);
  const shift = Math.min(0, society.start - earlier.tick);
  for (const entry of earlier.chronicle) society.chronicle.push({ ...entry, tick: entry.tick + shift });
  society.start = earlier.start + shift;
  society.draws = earlier.draws;
  society.things.push(...earlier.things.filter(({ id }) => !society.things.some((thing) => thing.id === id)));
  inheritFacts(game, earlier);
  for (const { id, name, phrase, traces, seizedIn } of earlier.places) {
    const place = society.places.find((each) => each.id === id);
    if (place) Object.assign(place, { name, phrase, traces, seizedIn });
  }

  const inCast = new Set(game.story.cast.map(({ id }) => id));
  for (const person of earlier.people) {
    const { id, ties } = person;
    const isLocal = homes.has(id) && !inCast.has(id);
    Object.assign(person, {
      at: null,
      journey: null,
      errand: null,
      hurtBy: null,
      confined: false,
      goods: [],
    });
    person.control = isLocal ? 'free' : id === game.story.hero ? 'player' : 'plot';
    if (!isLocal) person.home = homes.get(id) ?? person.home;
    for (const tie of ties) {
      tie.quietUntil = null;
      if (tie.other === game.story.hero || id === game.story.hero) tie.allied = false;
    }
    society.people.push(person);
  }
  const realm = realmOf(society, game.pack.society);
  for (const person of society.people)
    if (homes.has(person.id) && !person.dead) moveTo(realm, person, person.home);
}
