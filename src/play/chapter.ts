import { recast } from '../director/tale/past.ts';
import { type TaleOptions, taleFor } from '../director/tale/write.ts';
import type { Society } from '../society/society.ts';
import { toId } from '../story/names.ts';
import type { Character, Past, Story } from '../story/story.ts';
import { growWorld } from '../world/grow.ts';
import { carriedOver, isSameSpot } from '../world/placement/heritage.ts';
import type { World } from '../world/world.ts';
import { localId } from './actors.ts';
import { atlasHandedOn } from './atlas.ts';
import { caseworkHandedOn } from './cases/state.ts';
import { chaptersOf, companyOf, lastingId } from './chapter-end.ts';
import { showArm } from './combat/arms.ts';
import { findActor, type Game, isDead } from './game.ts';
import { carryGrowth } from './growth/growing.ts';
import { carriedDiscoveries } from './setpieces/progress.ts';
import { societyOf } from './social/society.ts';
import { begin, prepareGame } from './start.ts';

function wholeSociety(game: Game): Society {
  const { facts, chronicle } = game.state;
  return { ...societyOf(game), facts, chronicle };
}

/** What the tale that follows a finished game is written from. Its seed also evolves the new land. */
export const sequelTo = (game: Game): TaleOptions => ({
  seed: `${game.world.seed}, chapter ${game.state.chapters.length + 2}`,
  player: game.state.player,
  company: companyOf(game),
  society: wholeSociety(game),
});

function stillOpened({ world: earlier, state }: Game, world: World): number[] {
  const spots = state.opened.map((chest) => carriedOver(earlier.treasures[chest].spot, earlier, world.areas));
  return world.treasures.flatMap(({ spot }, chest) =>
    spots.some((each) => isSameSpot(each, spot)) ? chest : [],
  );
}

/** Who goes by a new id from now on: the locals whom a story has cast, and the last chapter's newcomers. */
function renamings(finished: Game, { past }: Story): Past['parts'] {
  return societyOf(finished).people.flatMap(({ id: was }) => {
    const id = past?.parts.find((part) => part.was === toId(was))?.id ?? lastingId(finished, was);
    return id === was ? [] : { id, was };
  });
}

/** Starts a story in a world grown from a finished game's, with all that the game hands on. That game is left as it was. */
export function openChapter(finished: Game, written: Story, world: World): Game {
  const { pack, state: before } = finished;
  const parts = renamings(finished, written);
  const story = {
    ...written,
    cast: written.cast.map((character) => withOldFace(finished, character, parts)),
  };
  const chapters = chaptersOf(finished);
  const game = prepareGame({
    pack,
    story,
    world,
    player: before.player,
    difficulty: before.combat.difficulty,
  });
  const { state } = game;
  const { coins, visited, annals, broached, professed } = before;
  Object.assign(state, structuredClone({ coins, visited, annals, broached, professed, chapters }));
  state.tick = chapters[chapters.length - 1].until;
  state.atlas = atlasHandedOn(before.atlas);
  state.talk.heard = [...before.talk.heard];
  state.talk.speakers = [...before.talk.speakers];
  state.casework = caseworkHandedOn(before.casework, parts);
  state.opened = stillOpened(finished, world);
  carryGrowth(finished, game);
  state.combat.arm = before.combat.arm;
  showArm(game);
  state.discoveries = carriedDiscoveries(before.discoveries, finished.world, world);

  const isGone = (id: string): boolean =>
    !findActor(finished, id) || isDead(finished, id) || parts.some(({ was }) => was === id);
  const gone = finished.world.locals.map((_, index) => localId(index)).filter(isGone);
  state.actors = state.actors.filter(({ id }) => !gone.includes(id));
  return begin(game, recast(wholeSociety(finished), parts, story.cast));
}

/** A local who takes a part gets new clothes for it, and keeps their face. */
function withOldFace(finished: Game, character: Character, parts: Past['parts']): Character {
  const local = findActor(finished, parts.find(({ id }) => id === character.id)?.was ?? '');
  if (!local) return character;
  const { skin, hair, hairStyle, beard } = local.look;
  return { ...character, look: { ...character.look, skin, hair, hairStyle, beard } };
}

/** The game that follows one that has ended: a new tale for its survivors, in its land with more at the edge. */
export function nextChapter(finished: Game): Game {
  const { pack, world: earlier } = finished;
  const sequel = sequelTo(finished);
  const story = taleFor(pack, sequel);
  return openChapter(finished, story, growWorld(story, pack, { ...sequel, earlier }));
}
