import { compassPoint, leastBy } from '../../core/maths.ts';
import { OUTDOORS, regionAt, type Spot } from '../../world/world.ts';
import { apart } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { type Game, randomFor } from '../game.ts';
import { award } from '../growth/rewards.ts';
import { placeOfRegion } from '../places.ts';
import { wantOf } from '../quests/words.ts';
import { shareNews } from '../social/hearsay.ts';
import { subjectIn } from '../social/voice.ts';
import type { Actor } from '../state.ts';
import { sayOneOf } from './saying.ts';

/** It says whether it could be done. */
type Favour = (game: Game, giver: Actor, events: GameEvent[]) => boolean;

/** In tiles. A nearer chest is in plain view. */
const OUT_OF_SIGHT = 14;

const markChest: Favour = (game, giver) => {
  const { world, state, pack } = game;
  const unknown = [...world.treasures.entries()].filter(
    ([index, { spot }]) =>
      spot.area === OUTDOORS &&
      regionAt(world, spot) >= 0 &&
      apart(giver, spot) > OUT_OF_SIGHT &&
      !state.opened.includes(index) &&
      !state.talk.marked.includes(index),
  );
  const nearest = giver.area === OUTDOORS && leastBy(unknown, ([, { spot }]) => apart(giver, spot));
  if (!nearest) return false;
  const [index, { spot }] = nearest;
  const { phrase, environment } = placeOfRegion(game, regionAt(world, spot));
  const there = { phrase: `${pack.staging.prepositions[environment] ?? 'at'} ${phrase}` };
  state.talk.marked.push(index);
  return sayOneOf(game, giver.id, ['<chest-tip>'], { there, way: { phrase: compassPoint(giver, spot) } });
};

/** What someone wants is what will talk them round, so the tip is of someone whom a favour concerns. */
const tellOfWant: Favour = (game, giver) => {
  const { quests, broached } = game.state;
  const other = quests.find(
    ({ other, phase }) =>
      other && other !== giver.id && phase !== 'over' && !broached.includes(`want ${other}`),
  )?.other;
  if (!other) return false;
  broached.push(`want ${other}`);
  return sayOneOf(game, giver.id, ['<want-tip>'], {
    other: subjectIn(game, other),
    told: wantOf(game, other),
  });
};

const giveGift: Favour = (game, giver, events) => {
  award(game, 'small', giver, events);
  return sayOneOf(game, giver.id, ['<gift>'], {}, 'glad');
};

/** A gift, a tip or a piece of news for a hero who has pleased someone. */
export function doFavour(game: Game, giver: Actor, events: GameEvent[]): void {
  const favours = [markChest, markChest, tellOfWant, giveGift, shareNews];
  for (const favour of randomFor(game, 'favour', giver.id).shuffled<Favour>(favours))
    if (favour(game, giver, events)) return;
}

/** The chests that the hero has been told of and has yet to open. */
export const markedChests = ({ world, state }: Game): Spot[] =>
  state.talk.marked
    .filter((index) => !state.opened.includes(index))
    .map((index) => world.treasures[index].spot);
