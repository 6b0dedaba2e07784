import type { Spot } from '../../world/world.ts';
import { spotOf } from '../actors.ts';
import { isUnseen } from '../condition.ts';
import { castMember, type Game, heroOf } from '../game.ts';
import type { Objective } from '../objectives.ts';
import { waypointTo } from '../routes.ts';
import type { Actor } from '../state.ts';
import { isCalling } from './callings.ts';
import { targetOf } from './course.ts';
import { actorIn, kindOf, placeAround } from './parts.ts';
import { isUnderWay, type Quest } from './quest.ts';
import { workOn } from './tasks.ts';
import { stockLine, wantOf, worded } from './words.ts';

/** A quest's objective goes by a number below 0, which no step of the story has. */
export const stepOfQuest = (quest: number): number => -quest;

function objectiveOf(game: Game, quest: Quest): string {
  if (quest.phase === 'returning') return stockLine(game, quest, 'return');
  if (quest.phase === 'choosing') return worded(game, quest, kindOf(game, quest).dilemma.objective);
  const work = workOn(game, quest);
  const objective = worded(game, quest, work.step.objective);
  return work.task.describe?.(work, objective) ?? objective;
}

/** What each quest under way is waiting for, in the shape of the story's objectives. */
export function questObjectives(game: Game): Objective[] {
  return game.state.quests.filter(isUnderWay).map((quest) => {
    const spot = spotOf(targetOf(game, quest));
    return {
      step: stepOfQuest(quest.id),
      text: objectiveOf(game, quest),
      spot,
      waypoint: waypointTo(game, heroOf(game), spot),
      secondsLeft: null,
      refusable: false,
    };
  });
}

/** Those who have something to ask, and are out of doors. */
export const giversAbout = (game: Game): Actor[] =>
  game.state.quests
    .filter(({ phase, giver }) => phase === 'offered' && !isUnseen(game, giver))
    .map(({ giver }) => castMember(game, giver));

/** What there is to see on the ground: a quest's item, or with no icon, marks to be searched. */
export function questThings(game: Game): { spot: Spot; icon: string | null }[] {
  return game.state.quests.flatMap((quest) => {
    const icon = quest.item?.icon ?? null;
    if (quest.phase === 'choosing' && kindOf(game, quest).dilemma.with === 'site')
      return { spot: quest.site, icon };
    if (quest.phase !== 'working') return [];
    const { step, spot } = workOn(game, quest);
    if (step.task === 'creep') return { spot, icon };
    if (step.task === 'dig') return quest.mounds.map((mound) => ({ spot: mound, icon: null }));
    return step.task === 'search' ? { spot, icon: null } : [];
  });
}

interface QuestNote {
  id: number;
  phase: Quest['phase'];
  text: string;
}

function noteOn(game: Game, quest: Quest): string {
  if (quest.phase !== 'offered') return quest.epitaph ?? worded(game, quest, kindOf(game, quest).title);
  return stockLine(game, quest, isCalling(game, quest) ? 'beckoning' : 'offered', {
    place: placeAround(game, actorIn(game, quest, 'giver')),
    told: wantOf(game, game.story.hero),
  });
}

/** A line for the journal on each quest: who is asking, what was promised, or how it came out. */
export const questNotes = (game: Game): QuestNote[] =>
  game.state.quests.map((quest) => ({ id: quest.id, phase: quest.phase, text: noteOn(game, quest) }));
