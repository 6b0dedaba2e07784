import type { Spot } from '../../world/world.ts';
import type { Command } from '../command.ts';
import { isFree, isUnseen } from '../condition.ts';
import { findActions } from '../encounters/finds.ts';
import { castMember, findActor, type Game, heroOf, randomFor } from '../game.ts';
import { kindOf } from '../quests/parts.ts';
import { setPiecesOf } from '../setpieces/listing.ts';
import type { Actor } from '../state.ts';
import type { Body } from './body.ts';
import { doFavour } from './questing.ts';
import { tackle } from './tackle.ts';

/** Something beside the story that a player could go and do. */
export interface Chore {
  key: string;
  spot: Spot;
  /** How long it is worth trying for, besides the walk. */
  seconds: number;
  /** The next command, or nothing once it is done. */
  next(): Command | undefined;
}

function chests(game: Game, body: Body): Chore[] {
  const isOpen = (index: number): boolean => game.state.opened.includes(index);
  return game.world.treasures.flatMap(({ spot }, index) => {
    const next = (): Command | undefined =>
      isOpen(index) ? undefined : (body.reflex(game) ?? body.use(game, spot));
    return isOpen(index) ? [] : { key: `chest ${index}`, spot, seconds: 30, next };
  });
}

const setPieces = (game: Game, body: Body): Chore[] =>
  setPiecesOf(game)
    .filter(({ done }) => !done)
    .map((piece) => ({
      key: `piece ${piece.index}`,
      spot: piece.spot,
      seconds: 120,
      next: () => tackle(game, body, piece),
    }));

const wildEnemies = (game: Game, body: Body): Chore[] =>
  game.state.actors
    .filter(({ id, hostile }) => hostile && id.startsWith('enemy#'))
    .map((foe) => ({
      key: foe.id,
      spot: foe,
      seconds: 40,
      next: () =>
        findActor(game, foe.id)?.hostile ? (body.reflex(game) ?? body.fight(game, [foe])) : undefined,
    }));

/** What lies by the way. */
export const finds = (game: Game, body: Body): Chore[] =>
  findActions(game).map(({ spot }) => ({
    key: `find ${spot.x} ${spot.y}`,
    spot,
    seconds: 5,
    next: () =>
      game.state.pacing.finds.some((find) => find.spot === spot)
        ? (body.reflex(game) ?? body.use(game, spot))
        : undefined,
  }));

/** The second word with someone brings their news. */
const CHATS = 2;

function strangers(game: Game, body: Body): Chore[] {
  const isAbout = ({ id }: Actor): boolean => isFree(game, id) && !isUnseen(game, id);
  const unmet = game.state.actors.filter(
    (actor) => actor.role === 'local' && actor.chats === 0 && isAbout(actor),
  );
  return unmet.map((local) => {
    let words = 0;
    const next = (): Command | undefined => {
      const forced = body.reflex(game);
      if (forced || words === CHATS || !isAbout(local)) return forced;
      const command = body.use(game, local);
      if (command.interact) words++;
      return command;
    };
    return { key: local.id, spot: local, seconds: 15, next };
  });
}

function favours(game: Game, body: Body): Chore[] {
  return game.state.quests
    .filter(({ phase }) => phase === 'offered')
    .map((quest) => {
      const outcome = randomFor(game, 'completionist', quest.id).pick(
        Object.keys(kindOf(game, quest).dilemma.outcomes),
      );
      const isOpen = (): boolean => quest.phase !== 'over' && game.state.quests.includes(quest);
      return {
        key: `favour ${quest.kind} ${quest.giver}`,
        spot: castMember(game, quest.giver),
        seconds: 300,
        next: () => (isOpen() ? doFavour(game, body, quest, outcome) : undefined),
      };
    });
}

function houses(game: Game, body: Body): Chore[] {
  const { doors, areas } = game.world;
  return doors
    .filter(({ to }) => areas[to.area].house)
    .map(({ to }) => ({
      key: `house ${to.area}`,
      spot: to,
      seconds: 10,
      next: () => body.reflex(game) ?? (heroOf(game).area === to.area ? undefined : body.walkTo(game, to)),
    }));
}

export const choresIn = (game: Game, body: Body): Chore[] =>
  [favours, strangers, houses, chests, setPieces, wildEnemies].flatMap((list) => list(game, body));
