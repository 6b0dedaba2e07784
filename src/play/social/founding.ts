import { motiveAmong } from '../../director/tale/grudges.ts';
import { advance, quicken } from '../../society/advance.ts';
import { admit, foundSociety, giveHeirloom, introduceNeighbours } from '../../society/found.ts';
import type { GivenPerson } from '../../society/founding/people.ts';
import type { GivenPlace } from '../../society/founding/places.ts';
import type { Hooks, Society } from '../../society/society.ts';
import { HOURS_PER_DAY, TICKS_PER_DAY } from '../../story/clock.ts';
import type { Character } from '../../story/story.ts';
import { linksFrom } from '../../world/graph.ts';
import { regionAt, type Spot } from '../../world/world.ts';
import { localId } from '../actors.ts';
import { castMember, findActor, type Game } from '../game.ts';
import { placeOfRegion } from '../places.ts';
import { ticksIn } from '../state.ts';
import { inherit } from './inheriting.ts';
import { provoke } from './provocation.ts';
import { spreadSagas } from './sagas.ts';
import { shieldingThePlot } from './shield.ts';
import { societyOf } from './society.ts';
import { villainOf } from './villainy.ts';

export const DAYS_OF_PAST = 40;
const ROUNDS_IN_THE_PAST = 4;
/** On each of the last days of the past, its stories are told. */
const DAYS_OF_STORIES = 10;
const TICKS_ACROSS_A_REGION = ticksIn(10);
/** People go visiting this many regions from home, or else to the nearest town. */
const NEIGHBOURHOOD = 3;
/** The land was made with everyone alive and every roof on, so its past has none of these. */
const IRREVERSIBLE = ['kill', 'destroy'];

function placesOf(game: Game): GivenPlace[] {
  const { world } = game;
  const towns = [...new Set(world.locals.map(({ spot }) => regionAt(world, spot)))].filter(
    (region) => region >= 0,
  );
  return world.graph.regions.map((_, region) => {
    const links = linksFrom(world.graph, region);
    const isTown = towns.includes(region);
    const reach = Math.max(
      NEIGHBOURHOOD,
      Math.min(...towns.filter((town) => town !== region).map((town) => links[town])),
    );
    const isJoined = (other: number): boolean =>
      links[other] === 1 || (isTown && towns.includes(other) && links[other] <= reach);
    const roads = [...links.keys()]
      .filter(isJoined)
      .map((other) => ({ to: placeOfRegion(game, other).id, ticks: links[other] * TICKS_ACROSS_A_REGION }));
    return { ...placeOfRegion(game, region), wild: !isTown, roads };
  });
}

function homeAt(game: Game, spot: Spot): string {
  const region = regionAt(game.world, spot);
  return placeOfRegion(game, region < 0 ? game.state.region : region).id;
}

function asPerson(game: Game, { id, name, phrase, pronouns }: Character): GivenPerson {
  const control = id === game.story.hero ? 'player' : 'plot';
  return { id, name, phrase, pronouns, control, home: homeAt(game, castMember(game, id)) };
}

function liveUpToNow(game: Game): void {
  const { pack, state } = game;
  const society = societyOf(game);
  const harmsPlot = shieldingThePlot(game);
  const hooks: Hooks = {
    forbids: (deed, changes) => IRREVERSIBLE.includes(deed.verb) || harmsPlot(deed, changes),
  };
  quicken(society, ROUNDS_IN_THE_PAST);
  advance(society, pack.society, state.tick - DAYS_OF_STORIES * TICKS_PER_DAY, hooks);
  const villain = villainOf(game);
  if (villain?.motive === null) provoke(game, villain);
  for (let daysLeft = DAYS_OF_STORIES - 1; daysLeft >= 0; daysLeft--) {
    spreadSagas(game, hooks);
    advance(society, pack.society, state.tick - daysLeft * TICKS_PER_DAY, hooks);
  }
}

/**
 * Makes a society of the cast and the locals, and lets it live a while before the tale begins. It goes on
 * from `earlier`: the past that the tale was cast from, or the last chapter's society.
 */
export function settleSociety(game: Game, earlier?: Society): void {
  const { pack, story, world, state } = game;
  const locals = world.locals
    .map(({ name, pronouns, trade, spot }, index) => ({
      id: localId(index),
      name,
      pronouns,
      trade,
      home: homeAt(game, spot),
    }))
    .filter(({ id }) => findActor(game, id));
  const [hero, ...cast] = [story.hero, ...world.people.map(({ id }) => id)].map((id) =>
    asPerson(game, state.plot.cast.find((character) => character.id === id) as Character),
  );
  state.society = foundSociety(pack.society, {
    seed: world.seed,
    size: 0,
    places: placesOf(game),
    things: [...story.items, ...story.secrets],
    facts: state.facts,
    start: state.tick - DAYS_OF_PAST * TICKS_PER_DAY,
    restless: true,
  });
  const society = societyOf(game);
  const isNew = ({ id }: GivenPerson): boolean => !society.people.some((person) => person.id === id);
  // The tale's lines speak of the grudge as it stood when the tale was written.
  const grudge =
    earlier &&
    motiveAmong(
      earlier,
      pack,
      story.villain ?? '',
      story.cast.map(({ id }) => id),
    );
  if (earlier)
    inherit(game, earlier, new Map([hero, ...cast, ...locals].map(({ id, home }) => [id, home as string])));
  admit(society, pack.society, [...cast, ...locals].filter(isNew));
  introduceNeighbours(society, pack.society);
  for (const { id, control, dead, goods } of society.people)
    if (control === 'free' && !dead && goods.length === 0) giveHeirloom(society, pack.society, id);
  const villain = villainOf(game);
  if (villain) villain.motive = grudge?.event ?? null;
  liveUpToNow(game);
  // The hero comes as a stranger.
  admit(society, pack.society, [hero].filter(isNew));
  quicken(society, HOURS_PER_DAY);
}

export function welcome(game: Game, newcomer: Character): void {
  admit(societyOf(game), game.pack.society, [asPerson(game, newcomer)]);
}
