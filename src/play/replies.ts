import { leastBy } from '../core/maths.ts';
import { learn } from '../player/learning.ts';
import { PLAY_STYLES, type PlayStyle, type Weights } from '../story/styles.ts';
import { word } from '../story/wording.ts';
import { allHold } from './behaviour/senses.ts';
import type { Command } from './command.ts';
import { isFree } from './condition.ts';
import type { GameEvent } from './events.ts';
import { type Game, heroOf, isDead, randomFor } from './game.ts';
import { heroSubjects } from './lines.ts';
import { type Actor, type Choice, type Speech, ticksIn } from './state.ts';
import { takeToHeart } from './talk/impressions.ts';
import { lineOf } from './talk/saying.ts';
import { subjectFor } from './talk/speaker.ts';

/** This many chapters each begin at their own part of a topic's questions. */
const CHAPTERS_APART = 4;

/** The seed shuffles the questions, and each chapter cuts them farther down. */
function dealt(game: Game, topic: string, questions: readonly number[]): number[] {
  const deck = randomFor(game, 'questions', topic).shuffled(questions);
  const cut = (game.state.chapters.length * Math.ceil(deck.length / CHAPTERS_APART)) % deck.length;
  return [...deck.slice(cut), ...deck.slice(0, cut)];
}

/** Someone puts a question to the hero, unless it is too soon. None is asked twice in a tale. */
export function ask(game: Game, who: Actor, topic: string): void {
  const { state, pack } = game;
  const { pause, questions } = pack.topics[topic];
  const hero = heroOf(game);
  const last = state.asked.at(-1);
  if ((last && state.tick - last.tick < ticksIn(pause)) || !isFree(game, hero.id) || isDead(game, who.id))
    return;

  const part = { game, who, other: hero, scene: state.scene, events: [] };
  const isFresh = (index: number): boolean =>
    !state.asked.some((earlier) => earlier.topic === topic && earlier.question === index);
  const fitting = [...questions.keys()].filter((index) => allHold(part, questions[index].when));
  const question = dealt(game, topic, fitting).find(isFresh);
  if (question === undefined) return;

  const { line, mood, replies, about } = questions[question];
  const fill = (text: string): string => word(text, { ...heroSubjects(game), who: subjectFor(game, who) });
  // A foe's mind is made up.
  const stanceIn = (styles: Weights): Pick<Choice, 'stance'> => {
    const style = leastBy(PLAY_STYLES, (each) => -(styles[each] ?? 0)) as PlayStyle;
    return state.plot.foes.includes(who.id) ? {} : { stance: { to: who.id, style, about } };
  };
  state.asked.push({ topic, question, tick: state.tick });
  state.speech.push({
    speaker: who.id,
    text: lineOf(game, who.id, [line]),
    mood,
    choices: replies.map((reply) => ({
      text: fill(reply.text),
      styles: reply.styles,
      answer:
        reply.answer === undefined ? null : { speaker: who.id, text: fill(reply.answer), mood: reply.mood },
      ...stanceIn(reply.styles),
    })),
  });
}

/** The reply that a command picks. Hurrying through speech never commits the hero to anything. */
export const choiceIn = ({ choices }: Speech, { reply }: Command): Choice | undefined =>
  choices?.find(({ effect }, index) => (reply === undefined ? !effect : index === reply));

/** Moves the line on the screen on, if a command does so. A reply that is not on offer does nothing. */
export function hearOut(game: Game, { interact, reply }: Command, events: GameEvent[]): boolean {
  const { state, pack } = game;
  const [{ speaker, choices }] = state.speech;
  const choice = choiceIn(state.speech[0], { reply });
  if (choices && reply !== undefined ? !choice : !interact) return false;
  state.speech.shift();
  if (speaker && !state.talk.speakers.includes(speaker)) state.talk.speakers.push(speaker);
  if (choice && reply !== undefined) learn(state.player, choice.styles, pack.director.learning.reply);
  if (choice?.answer) state.speech.unshift(choice.answer);
  if (choice?.stance && reply !== undefined) takeToHeart(game, choice.stance, choice.text, events);
  return true;
}
