import { heading } from '../../core/maths.ts';
import { apart } from '../actors.ts';
import type { Command } from '../command.ts';
import { findActor, type Game, heroOf } from '../game.ts';
import { targetOf } from '../quests/course.ts';
import { actorIn, kindOf, personOf } from '../quests/parts.ts';
import type { Quest } from '../quests/quest.ts';
import { hasReachedErrand } from '../routine/errands.ts';
import type { Choice } from '../state.ts';
import type { Body } from './body.ts';

/** In tiles. */
const WATCHING = { nearest: 4, farthest: 7 };
const CREEPING = { atHand: 2, seen: 5 };

/** The objective says what the other wants, so a player knows the right plea. */
function isWanted(game: Game, quest: Quest, outcome: string, { effect }: Choice): boolean {
  if (!effect || !('quest' in effect) || effect.quest !== quest.id) return false;
  if (effect.does === 'plead') return effect.desire === personOf(game, quest.other as string).desire;
  return effect.does === 'accept' || (effect.does === 'decide' && effect.outcome === outcome);
}

/** The next command toward taking a quest, working through it and picking `outcome`. It does the body's reflexes itself. */
export function doFavour(game: Game, body: Body, quest: Quest, outcome: string): Command {
  const reply =
    game.state.speech[0]?.choices?.findIndex((choice) => isWanted(game, quest, outcome, choice)) ?? -1;
  const forced = reply >= 0 ? { reply } : body.reflex(game);
  if (forced) return forced;
  if (quest.phase === 'offered') return body.use(game, actorIn(game, quest, 'giver'));

  const hero = heroOf(game);
  const spot = targetOf(game, quest);
  const gap = apart(hero, spot);
  const task = quest.phase === 'working' ? kindOf(game, quest).steps[quest.step].task : undefined;
  const foes = quest.foes.flatMap((id) => findActor(game, id) ?? []).filter(({ hostile }) => hostile);
  if (task === 'fight' && foes.length > 0) return body.fight(game, foes);
  if (task === 'watch' && gap <= WATCHING.farthest)
    return gap < WATCHING.nearest ? { move: heading(spot, hero) } : {};
  if (task === 'creep' && gap < CREEPING.atHand) {
    const owner = actorIn(game, quest, 'other');
    const isAtFarEnd = quest.progress > 0 && hasReachedErrand(owner);
    if (apart(owner, spot) < CREEPING.seen && !isAtFarEnd) return {};
  }
  return task === 'lead' || task === 'fight' || task === 'watch'
    ? body.walkTo(game, spot)
    : body.use(game, spot);
}
