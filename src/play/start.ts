import { Random } from '../core/random.ts';
import type { Pack } from '../pack/pack.ts';
import type { Identity, PlayerModel } from '../player/model.ts';
import type { Said } from '../player/questionnaire.ts';
import type { Society } from '../society/society.ts';
import type { Character, Story } from '../story/story.ts';
import type { Spot, World } from '../world/world.ts';
import { localId, makeCastMember, makeEnemy, makePerson } from './actors.ts';
import { blankAtlas } from './atlas.ts';
import { noCasework } from './cases/state.ts';
import { reviewCast } from './cast.ts';
import { showArm } from './combat/arms.ts';
import { setDifficulty } from './combat/bout.ts';
import { HERO_HEALTH } from './combat/health.ts';
import { freshCombat } from './combat/state.ts';
import { reviewDeadlines } from './deadlines.ts';
import { freshPacing } from './encounters/state.ts';
import { directorOf, type Game } from './game.ts';
import { untriedGrowth } from './growth/growth.ts';
import { openTale } from './guidance/opening.ts';
import { named } from './lines.ts';
import { chooseDesire } from './quests/callings.ts';
import { reviewSteps } from './review.ts';
import { keepRoutines } from './routine/keeping.ts';
import { noDiscoveries } from './setpieces/progress.ts';
import { settleSociety } from './social/founding.ts';
import { pastAmongLocals } from './social/past.ts';
import type { Actor } from './state.ts';
import { noTalkYet } from './talk/memory.ts';

export interface GameSetup {
  pack: Pack;
  story: Story;
  world: World;
  player: PlayerModel;
  /** The answers that the player's model came of. */
  said?: Said[];
  /** Left out, the player is the story's hero as written. */
  identity?: Identity;
  /** Left out, it is the pack's usual one. */
  difficulty?: string;
}

function withIdentity(story: Story, identity: Identity): Story {
  const recast = (character: Character): Character => {
    if (character.id !== story.hero) return character;
    return {
      ...character,
      ...identity,
      phrase: identity.name === character.name ? character.phrase : identity.name,
    };
  };
  return { ...story, cast: story.cast.map(recast) };
}

function populate(pack: Pack, story: Story, world: World): Actor[] {
  const cast = (id: string, spot: Spot): Actor =>
    makeCastMember(pack, named(story.cast, id) as Character, spot);
  const hero = cast(story.hero, world.start);
  Object.assign(hero, { role: 'hero', health: HERO_HEALTH, fullHealth: HERO_HEALTH });
  return [
    hero,
    ...world.people.map(({ id, spot }) => cast(id, spot)),
    ...world.locals.map(({ name, look, spot }, index) =>
      makePerson(pack, { id: localId(index), role: 'local', name, look }, spot),
    ),
    ...world.enemies.map(({ creature, spot }, index) =>
      makeEnemy(pack, `enemy#${index}`, creature, spot, new Random(world.seed, 'enemy', index)),
    ),
  ];
}

/** A game with its people in their places, which has yet to `begin`. */
export function prepareGame(setup: GameSetup): Game {
  const { pack, story: written, world, player, said = [], identity, difficulty } = setup;
  const story = identity ? withIdentity(written, identity) : written;
  const game: Game = {
    pack,
    story,
    world,
    state: {
      tick: 0,
      player: structuredClone(player),
      professed: structuredClone({ model: player, said }),
      ...directorOf({ pack, story }).opening(),
      providers: {},
      turns: [],
      deadlines: [],
      done: [],
      ready: [],
      company: [],
      chronicle: [],
      annals: [],
      society: null,
      doings: [],
      broached: [],
      chapters: [],
      quests: [],
      casework: noCasework(),
      actors: populate(pack, story, world),
      items: structuredClone(world.items),
      opened: [],
      discoveries: noDiscoveries(world),
      visited: [],
      atlas: blankAtlas(),
      journey: null,
      region: -1,
      haven: { ...world.start },
      lastBlow: 0,
      safeUntil: 0,
      carefulUntil: 0,
      calmUntil: 0,
      combat: freshCombat(pack.combat.usualDifficulty),
      snares: [],
      pacing: freshPacing(),
      coins: 0,
      growth: untriedGrowth(pack),
      scene: null,
      speech: [],
      asked: [],
      talk: noTalkYet(),
      lesson: null,
      tally: { fights: 0, personsKilled: 0, defeats: 0 },
      ending: null,
    },
  };
  game.state.region = world.stages[world.stageOfStep[0]].region;
  if (difficulty !== undefined) setDifficulty(game, difficulty);
  showArm(game);
  reviewSteps(game);
  reviewCast(game, { atOnce: true });
  return game;
}

/** Sets a prepared game going. Its society goes on from `earlier`. */
export function begin(game: Game, earlier?: Society): Game {
  keepRoutines(game, { atOnce: true });
  settleSociety(game, earlier);
  if (game.state.chapters.length === 0) chooseDesire(game);
  openTale(game);
  reviewDeadlines(game);
  return game;
}

export function startGame(setup: GameSetup): Game {
  const game = prepareGame(setup);
  return begin(game, pastAmongLocals(game));
}
