import { Random } from '../../core/random.ts';
import type { Difficulty, Manor } from '../../mystery/content.ts';
import { NoCase } from '../../mystery/devise.ts';
import type { Pack } from '../../pack/pack.ts';
import { MIDDLE, modelFrom } from '../../player/model.ts';
import { advance } from '../../society/advance.ts';
import { admit, foundSociety } from '../../society/found.ts';
import type { GivenPerson } from '../../society/founding/people.ts';
import { TICKS_PER_DAY } from '../../story/clock.ts';
import { completeLook } from '../../story/look.ts';
import { readStory } from '../../story/read.ts';
import type { Story } from '../../story/story.ts';
import { word } from '../../story/wording.ts';
import { growWorld } from '../../world/grow.ts';
import type { World } from '../../world/world.ts';
import { localId } from '../actors.ts';
import { type Game, heroOf } from '../game.ts';
import { heroSubjects, say } from '../lines.ts';
import { keepRoutines } from '../routine/keeping.ts';
import { societyOf } from '../social/society.ts';
import { prepareGame } from '../start.ts';
import { settlementOf } from './circle.ts';
import { offerCase } from './offers.ts';
import { lineOfThisCase } from './state.ts';

/** A world is grown for a story, so the house has one. It is never played. */
const PRETEXT = { name: 'manor.story', text: 'discover(detective, truth, manor)' };

const PLAYER = modelFrom(() => MIDDLE);

function storyOf({ lore, mystery: { manor } }: Pack): Story {
  const story = readStory(PRETEXT, lore);
  const { name, pronouns, look } = manor.detective;
  const detective = { name, phrase: name, pronouns, look: completeLook(look, pronouns, new Random(name)) };
  return {
    ...story,
    title: manor.name,
    cast: story.cast.map((hero) => ({ ...hero, ...detective })),
    places: story.places.map(({ id }) => ({
      id,
      name: manor.name,
      phrase: manor.name,
      environment: manor.theme.environment,
    })),
  };
}

/** The house in quiet grounds, with nobody in them but the household. */
function worldOf(pack: Pack, story: Story, seed: string): World {
  const { theme, cast } = pack.mystery.manor;
  const { designer } = pack.land;
  const inside = designer.environments[theme.environment].interior as string;
  const interiors = {
    ...designer.interiors,
    [inside]: { ...designer.interiors[inside], halls: [theme.plan] },
  };
  const land = { ...pack.land, designer: { ...designer, interiors } };
  const world = growWorld(story, { ...pack, land }, { seed, player: PLAYER });
  const hall = world.stages[world.stageOfStep[0]].centre.area;
  const posts = world.locals.filter(({ spot }) => spot.area === hall);
  const locals = cast.map(({ name, trade, pronouns, look, hello }, index) => ({
    name,
    trade,
    pronouns,
    lines: hello,
    spot: posts[index].spot,
    look: completeLook(look, pronouns, new Random(name)),
  }));
  return { ...world, locals, enemies: [], treasures: [], setPieces: [], items: [] };
}

function householdOf({ cast }: Manor): GivenPerson[] {
  const idOf = (name: string): string => localId(cast.findIndex((member) => member.name === name));
  return cast.map(({ name, pronouns, trade, personality, desire, kin }) => ({
    id: idOf(name),
    name,
    pronouns,
    trade,
    personality,
    desire,
    kin: Object.entries(kin).map(([other, is]) => ({ id: idOf(other), is })),
  }));
}

/** The household gossips, courts and falls out, and does nothing worse. */
function liveUpToNow(game: Game): void {
  const { society, mystery } = game.pack;
  advance(societyOf(game), society, game.state.tick, {
    forbids: ({ verb }) => !mystery.manor.verbs.includes(verb),
  });
}

function narrate(game: Game, line: string): void {
  say(game, null, word(line, { ...heroSubjects(game), place: game.story.places[0] }));
}

/** Some days pass, and then somebody is wronged. */
export function awaitNextCase(game: Game): void {
  const { state, pack } = game;
  state.tick += pack.mystery.manor.interval * TICKS_PER_DAY;
  liveUpToNow(game);
  keepRoutines(game, { atOnce: true });
  narrate(game, lineOfThisCase(state.casework, pack.mystery.words.talk.interval));
  offerCase(game, settlementOf(game, 'local#0'));
}

/** A game of the Mysteries mode: a series of cases in one house. */
export function openManor(pack: Pack, seed: string, difficulty: Difficulty): Game {
  const { manor, misfits } = pack.mystery;
  if (misfits.manor) throw new NoCase(misfits.manor);
  const story = storyOf(pack);
  const game = prepareGame({ pack, story, world: worldOf(pack, story, seed), player: PLAYER });
  const { state } = game;
  Object.assign(state, { plot: { ...state.plot, steps: [] }, ready: [] });
  state.casework.series = difficulty;
  heroOf(game).look = story.cast[0].look;
  keepRoutines(game, { atOnce: true });
  state.society = foundSociety(pack.society, {
    seed,
    size: 0,
    things: [],
    facts: state.facts,
    start: -manor.past * TICKS_PER_DAY,
    places: story.places.map((place) => ({ ...place, wild: false, roads: [] })),
    people: householdOf(manor),
  });
  liveUpToNow(game);
  const { id, name, pronouns } = story.cast[0];
  admit(societyOf(game), pack.society, [{ id, name, pronouns, control: 'player' }]);
  for (const line of manor.background) narrate(game, line);
  offerCase(game, settlementOf(game, 'local#0'));
  return game;
}
