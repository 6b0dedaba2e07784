import { apart, face } from '../actors.ts';
import { isUnseen } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { say } from '../lines.ts';
import { spotBeside } from '../routes.ts';
import { handBack, sendOnErrand } from '../routine/errands.ts';
import { ticksIn } from '../state.ts';
import { heroHasControl } from '../surroundings.ts';
import { isPosted, isSpare, mishapTo } from './claims.ts';
import { close, finishStep, settleOn } from './course.ts';
import { makeOffers, withdrawStaleOffers } from './offers.ts';
import { actorIn, hauntOf, kindOf, outcomeOf, personOf } from './parts.ts';
import { isUnderWay, type Quest } from './quest.ts';
import { workOn } from './tasks.ts';
import { speak, stockLine } from './words.ts';

const TICKS_BETWEEN_OFFERS = ticksIn(10);
const TICKS_BETWEEN_GLANCES = ticksIn(1);
/** For this long after a quest, whoever has heard of it comes looking for the hero, if the hero is near. */
const EAGERNESS = ticksIn(30);
const LULL = ticksIn(1.5);
/** In tiles. */
const HAILING = { comesFrom: 25, speaksAt: 4 };

/** The giver waits for the hero, by day or night, and the other is where the quest says. */
function keepPosts(game: Game, quest: Quest): void {
  sendOnErrand(game, actorIn(game, quest, 'giver'), quest.meeting);
  if (!quest.other || quest.phase === 'returning') return;
  const other = actorIn(game, quest, 'other');
  const post = kindOf(game, quest).lurks ? quest.site : hauntOf(game, other);
  if (!other.routine?.errand) sendOnErrand(game, other, post);
}

/** A hero who cuts the other down unasked has made the choice, if that was one of the choices. */
function noteKilling(game: Game, quest: Quest): void {
  const killing = quest.other && !quest.outcome ? personOf(game, quest.other).killedIn : null;
  if (!killing || game.state.chronicle[killing - 1].args[0] !== game.story.hero) return;
  const [outcome] =
    Object.entries(kindOf(game, quest).dilemma.outcomes).find(([, { deeds }]) =>
      deeds.some(({ verb, to }) => verb === 'kill' && to === 'other'),
    ) ?? [];
  if (outcome === undefined) return;
  quest.entries.push(killing);
  settleOn(game, quest, outcome);
}

function runQuest(game: Game, quest: Quest, events: GameEvent[]): void {
  const { state } = game;
  noteKilling(game, quest);
  const mishap = mishapTo(game, quest);
  if (mishap) {
    const epitaph = stockLine(game, quest, mishap.occasion, mishap.subjects);
    close(game, quest, epitaph, events);
    if (!state.ending) say(game, null, epitaph);
    return;
  }
  if (state.tick % TICKS_BETWEEN_GLANCES === 0) keepPosts(game, quest);
  if (quest.phase !== 'working' || state.scene || !heroHasControl(game)) return;
  const work = workOn(game, quest);
  if (work.task.tick?.(work, events)) finishStep(game, quest, events);
}

/** Whoever has heard how a quest came out comes over, and says what they think of it. */
function haveSay(game: Game, quest: Quest): void {
  const { tick, scene, lastBlow } = game.state;
  const third = actorIn(game, quest, 'third');
  const hero = heroOf(game);
  const mayWander = !isPosted(game, third.id) && tick - quest.since < EAGERNESS + TICKS_BETWEEN_GLANCES;
  const isQuiet = !scene && heroHasControl(game) && tick - Math.max(lastBlow, quest.since) > LULL;
  const gap = apart(third, hero);
  const speaks = isQuiet && gap < HAILING.speaksAt && !third.reaction && !isUnseen(game, third.id);
  quest.isTalkedOf = isSpare(game, third.id) && !speaks;
  const comes = quest.isTalkedOf && tick - quest.since < EAGERNESS && gap < HAILING.comesFrom;
  if (mayWander && comes) sendOnErrand(game, third, spotBeside(game, hero, third));
  else if (mayWander) handBack(third);
  if (!speaks || !isSpare(game, third.id)) return;
  face(third, hero);
  speak(game, quest, [{ by: 'third', ...outcomeOf(game, quest).heard }]);
}

/** One tick of the side quests. */
export function runQuests(game: Game, events: GameEvent[]): void {
  const { state } = game;
  for (const quest of state.quests) if (isUnderWay(quest)) runQuest(game, quest, events);
  if (state.tick % TICKS_BETWEEN_GLANCES !== 1 && !state.ending) return;
  withdrawStaleOffers(game);
  if (state.ending) return;
  for (const quest of state.quests) if (quest.isTalkedOf) haveSay(game, quest);
  if (state.tick % TICKS_BETWEEN_OFFERS === 1) makeOffers(game);
}
