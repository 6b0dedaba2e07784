import { beliefsOf } from '../../society/questions.ts';
import type { Spot } from '../../world/world.ts';
import type { Action } from '../action.ts';
import { face } from '../actors.ts';
import { isUnseen, isUpset } from '../condition.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { say } from '../lines.ts';
import { tellHero, tellSaga } from '../social/hearsay.ts';
import { isAppalled } from '../social/judgement.ts';
import { isOldStory, sagaBehind } from '../social/sagas.ts';
import { societyOf } from '../social/society.ts';
import { toldBy } from '../social/voice.ts';
import type { Actor, Choice } from '../state.ts';
import { isCalling } from './callings.ts';
import { close, decide, finishStep, putDilemma, report, take, targetOf } from './course.ts';
import { kindOf, personOf } from './parts.ts';
import { isUnderWay, type Quest, type QuestEffect } from './quest.ts';
import { workOn } from './tasks.ts';
import { spokenBy, stockLine, stockSpeech, wantOf } from './words.ts';

function giveReason(game: Game, quest: Quest): void {
  const { giver, cause, other } = quest;
  const { motive, mood } = kindOf(game, quest);
  const saga = sagaBehind(game, giver, cause);
  if (saga && !isOldStory(game, saga) && tellSaga(game, giver, saga)) return;
  const account = beliefsOf(societyOf(game), game.pack.society, giver).find(({ event }) => event === cause);
  const occasion = account ? (motive === 'threat' ? 'threat' : 'grudge') : other ? 'distrust' : 'desire';
  const subjects = { deed: account && toldBy(game, giver, account), told: wantOf(game, giver) };
  say(game, giver, stockSpeech(game, quest, giver, occasion, subjects), mood);
  if (account && !personOf(game, game.story.hero).beliefs[account.event]) tellHero(game, giver, account);
}

function pitch(game: Game, quest: Quest): void {
  const { giver: speaker, id } = quest;
  const { pitch: lines, mood, styles } = kindOf(game, quest);
  const isOwn = isCalling(game, quest);
  const want = { told: wantOf(game, game.story.hero) };
  if (isOwn) say(game, speaker, stockSpeech(game, quest, speaker, 'tip', want));
  if (!isOwn || quest.cause) giveReason(game, quest);
  const choices: Choice[] = [
    {
      text: stockLine(game, quest, isOwn ? 'calling' : 'accept', want),
      styles,
      answer: null,
      effect: { quest: id, does: 'accept' },
    },
    {
      text: stockLine(game, quest, 'decline'),
      styles: {},
      answer: { speaker, text: stockSpeech(game, quest, speaker, 'declined'), mood: 'sad' },
    },
  ];
  game.state.speech.push({ speaker, text: spokenBy(game, quest, speaker, lines), mood, choices });
}

function askHowItGoes(game: Game, quest: Quest): void {
  const effect: QuestEffect = { quest: quest.id, does: 'abandon' };
  const choices: Choice[] = [
    { text: stockLine(game, quest, 'persevere'), styles: {}, answer: null },
    { text: stockLine(game, quest, 'giveUp'), styles: {}, answer: null, effect },
  ];
  game.state.speech.push({
    speaker: quest.giver,
    text: stockSpeech(game, quest, quest.giver, 'waiting'),
    mood: 'calm',
    choices,
  });
}

/** A giver brings up their quest every other time, so that they can still be talked to. It says whether they did. */
export function raiseQuest(game: Game, giver: Actor): boolean {
  const quest = game.state.quests.find((each) => each.giver === giver.id && each.phase !== 'over');
  if (!quest || quest.raisedAt === giver.chats) return false;
  quest.raisedAt = giver.chats;
  if (quest.phase === 'offered') pitch(game, quest);
  else askHowItGoes(game, quest);
  return true;
}

/** Someone whom the hero has appalled takes back what they had asked. It says whether they did. */
export function withdrawOffer(game: Game, { id }: Actor): boolean {
  const { state } = game;
  const offer = state.quests.find(({ giver, phase }) => giver === id && phase === 'offered');
  if (!offer || !isAppalled(game, id)) return false;
  say(game, id, stockSpeech(game, offer, id, 'withdrawn'), 'angry');
  state.quests = state.quests.filter((quest) => quest !== offer);
  return true;
}

function act(game: Game, quest: Quest, spot: Spot, events: GameEvent[]): void {
  if (quest.phase === 'choosing') putDilemma(game, quest);
  else if (quest.phase === 'returning') report(game, quest, events);
  else {
    const work = workOn(game, quest);
    if (work.task.act?.(work, spot)) finishStep(game, quest, events);
  }
}

/** What the action button can do for the quests under way, wherever that is. */
export function questActions(game: Game): Action[] {
  return game.state.quests.filter(isUnderWay).flatMap((quest) => {
    const work = quest.phase === 'working' ? workOn(game, quest) : undefined;
    const spot = targetOf(game, quest);
    const person = game.state.actors.find((actor) => actor === spot);
    if ((work && !work.task.act) || (person && (isUpset(person) || isUnseen(game, person.id)))) return [];
    const label = person
      ? game.pack.staging.prompts.talk
      : stockLine(game, quest, work?.task.prompt ?? 'creep');
    const begin = (events: GameEvent[]): void => {
      if (person) face(person, heroOf(game));
      act(game, quest, spot, events);
    };
    return { label, spot, begin };
  });
}

function hearPlea(game: Game, quest: Quest, desire: string, events: GameEvent[]): void {
  const other = personOf(game, quest.other as string);
  if (other.desire === desire) {
    finishStep(game, quest, events);
    return;
  }
  quest.rebuffs++;
  say(game, other.id, stockSpeech(game, quest, other.id, 'rebuff'), 'angry');
}

/** Carries out what the hero's reply does to a quest. */
export function applyEffect(game: Game, effect: QuestEffect, events: GameEvent[]): void {
  const quest = game.state.quests.find(({ id, phase }) => id === effect.quest && phase !== 'over');
  if (!quest) return;
  if (effect.does === 'plead') hearPlea(game, quest, effect.desire, events);
  else if (effect.does === 'decide') decide(game, quest, effect.outcome, events);
  else if (effect.does === 'accept') take(game, quest, events);
  else close(game, quest, stockLine(game, quest, 'abandoned'), events);
}
