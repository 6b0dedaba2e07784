import { learn } from '../../player/learning.ts';
import type { Spot } from '../../world/world.ts';
import { apart, spotOf } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { castMember, type Game, heroOf } from '../game.ts';
import { say } from '../lines.ts';
import { handBack } from '../routine/errands.ts';
import { societyOf } from '../social/society.ts';
import type { Choice } from '../state.ts';
import { doDeeds, heroDeedIn, strikeBargain } from './deeds.ts';
import { actorIn, kindOf, outcomeOf } from './parts.ts';
import { partiesTo, type Quest } from './quest.ts';
import { payForQuest, spreadWord, tellWhatHappenedMeanwhile } from './reckoning.ts';
import { halfWay } from './sites.ts';
import { workOn } from './tasks.ts';
import { speak, spokenBy, stockLine, stockSpeech, worded, wordingOf } from './words.ts';

/** In tiles. From this near, the choice is put as soon as the work is done. */
const SPEAKING_DISTANCE = 3;

function beginStep(game: Game, quest: Quest): void {
  const work = workOn(game, quest);
  work.task.prepare?.(work);
}

export function take(game: Game, quest: Quest, events: GameEvent[]): void {
  quest.phase = 'working';
  quest.since = game.state.tick;
  quest.meeting = spotOf(actorIn(game, quest, 'giver'));
  quest.midway = halfWay(game, quest.meeting, quest.site);
  if (quest.other) handBack(castMember(game, quest.other));
  if (quest.item) societyOf(game).things.push({ ...quest.item });
  strikeBargain(game, quest);
  doDeeds(game, quest, kindOf(game, quest).deeds, events);
  beginStep(game, quest);
  say(game, quest.giver, stockSpeech(game, quest, quest.giver, 'taken'), 'glad');
  events.push({ type: 'quest', quest: quest.id, news: 'taken' });
}

/** Where the quest wants the hero now. */
export function targetOf(game: Game, quest: Quest): Spot {
  if (quest.phase === 'working') {
    const work = workOn(game, quest);
    return work.task.target?.(work) ?? work.spot;
  }
  const part = quest.phase === 'choosing' ? kindOf(game, quest).dilemma.with : 'giver';
  return part === 'site' ? quest.site : actorIn(game, quest, part);
}

export function putDilemma(game: Game, quest: Quest): void {
  const { with: part, line, mood, outcomes } = kindOf(game, quest).dilemma;
  const choices = Object.entries(outcomes).map(
    ([outcome, { text }]): Choice => ({
      text: worded(game, quest, text),
      styles: {},
      answer: null,
      effect: { quest: quest.id, does: 'decide', outcome },
    }),
  );
  choices.push({ text: stockLine(game, quest, 'ponder'), styles: {}, answer: null });
  const speaker = part === 'site' ? null : quest[part];
  game.state.speech.push({ speaker, text: spokenBy(game, quest, speaker, line), mood, choices });
}

export function finishStep(game: Game, quest: Quest, events: GameEvent[]): void {
  const { steps } = kindOf(game, quest);
  const { says, deeds } = steps[quest.step];
  doDeeds(game, quest, deeds, events);
  speak(game, quest, says);
  quest.step++;
  quest.progress = 0;
  events.push({ type: 'quest', quest: quest.id, news: 'advanced' });
  if (quest.step < steps.length) {
    beginStep(game, quest);
    return;
  }
  quest.phase = 'choosing';
  if (apart(heroOf(game), targetOf(game, quest)) < SPEAKING_DISTANCE) putDilemma(game, quest);
}

/** The choice is made, whether by a reply or by the sword. */
export function settleOn(game: Game, quest: Quest, outcome: string): void {
  quest.outcome = outcome;
  quest.phase = 'returning';
  if (quest.other) handBack(castMember(game, quest.other));
  learn(game.state.player, outcomeOf(game, quest).styles, game.pack.director.learning.free);
}

export function decide(game: Game, quest: Quest, outcome: string, events: GameEvent[]): void {
  settleOn(game, quest, outcome);
  const { deeds, says, journal } = outcomeOf(game, quest);
  doDeeds(game, quest, deeds, events);
  const choice = heroDeedIn(game, quest);
  // A tale that the hero told is remembered as that tale.
  if (choice && choice.about === undefined) choice.wording = wordingOf(game, quest, journal);
  speak(game, quest, says);
  events.push({ type: 'quest', quest: quest.id, news: 'advanced' });
  if (kindOf(game, quest).dilemma.with === 'giver') report(game, quest, events);
}

/** Lets go of all that a quest held, and leaves its last line in the journal. */
export function close(game: Game, quest: Quest, epitaph: string, events: GameEvent[]): void {
  const { state } = game;
  for (const id of quest.outcome ? [quest.giver] : partiesTo(quest)) handBack(castMember(game, id));
  state.actors = state.actors.filter(({ id }) => !quest.foes.includes(id));
  Object.assign(quest, { phase: 'over', since: state.tick, foes: [], epitaph });
  events.push({ type: 'quest', quest: quest.id, news: 'over' });
}

export function report(game: Game, quest: Quest, events: GameEvent[]): void {
  const outcome = outcomeOf(game, quest);
  speak(game, quest, [{ by: 'giver', ...outcome.report }]);
  // A giver who came along has no more news than the hero.
  if (kindOf(game, quest).steps.every(({ task }) => task !== 'lead')) tellWhatHappenedMeanwhile(game, quest);
  payForQuest(game, quest, events);
  const epitaph = worded(game, quest, outcome.journal);
  spreadWord(game, quest);
  close(game, quest, epitaph, events);
}
