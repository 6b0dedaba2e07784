import type { Occasion } from '../../pack/quests/schema.ts';
import type { Deed } from '../../story/story.ts';
import type { Subjects } from '../../story/wording.ts';
import { regionAt } from '../../world/world.ts';
import { isUnderInquiry } from '../cases/state.ts';
import { isFree } from '../condition.ts';
import { castMember, type Game, isDead } from '../game.ts';
import { isGentle } from '../social/shield.ts';
import { subjectIn } from '../social/voice.ts';
import { conditionOf } from '../surroundings.ts';
import { placeAround } from './parts.ts';
import { isUnderWay, partiesTo, type Quest } from './quest.ts';

/** Whether a quest may send someone about, and let them come to harm. */
export function isSpare(game: Game, id: string): boolean {
  const { role, routine } = castMember(game, id);
  const isInPlot = game.state.plot.steps.some(({ args }) => args.includes(id));
  return role === 'local' && !isInPlot && !routine?.isLost && isFree(game, id);
}

export const isClaimed = ({ state }: Game, id: string): boolean =>
  state.quests.some((quest) => quest.phase !== 'over' && partiesTo(quest).includes(id)) ||
  isUnderInquiry(state.casework, id);

/** Whether a quest under way, or a case, says where someone is to be. */
export const isPosted = ({ state }: Game, id: string): boolean =>
  state.quests.some((quest) => isUnderWay(quest) && partiesTo(quest).includes(id)) ||
  isUnderInquiry(state.casework, id);

/** Whether a free character's deed would take away the people, the place or the quarrel of a quest or a case. */
export function spoilsQuest(game: Game, { verb, args }: Deed): boolean {
  const isHarsh = !isGentle(game, verb);
  if (isHarsh && args.some((id) => isUnderInquiry(game.state.casework, id))) return true;
  return game.state.quests.filter(isUnderWay).some((quest) => {
    const parties = partiesTo(quest).filter((id) => args.includes(id));
    if (verb === 'forgive') return parties.length === 2;
    const isAgainstSite = args.length === 2 && args[1] === placeAround(game, quest.site).id;
    return isHarsh && (parties.length > 0 || isAgainstSite);
  });
}

/** How the world has overtaken a quest, if it has. `{third}` is whoever was lost to it. */
export function mishapTo(game: Game, quest: Quest): { occasion: Occasion; subjects?: Subjects } | undefined {
  if (game.state.ending) return { occasion: 'ended' };
  const isDecided = quest.phase === 'returning';
  for (const id of isDecided ? [quest.giver] : partiesTo(quest)) {
    const isAtLiberty = castMember(game, id).role === 'cast' ? isFree(game, id) : isSpare(game, id);
    if (!isAtLiberty)
      return { occasion: isDead(game, id) ? 'died' : 'calledAway', subjects: { third: subjectIn(game, id) } };
  }
  const isRuined = conditionOf(game, regionAt(game.world, quest.site)) === 'ruined';
  return isRuined && !isDecided ? { occasion: 'burned' } : undefined;
}
