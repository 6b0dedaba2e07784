import { learn } from '../player/learning.ts';
import type { Subject } from '../story/wording.ts';
import { word } from '../story/wording.ts';
import { allHold } from './behaviour/senses.ts';
import { isFree } from './condition.ts';
import { type Game, heroOf, isDead, randomFor } from './game.ts';
import { heroSubjects, named } from './lines.ts';
import { localIndexOf } from './routine/routine.ts';
import { type Actor, type Choice, type Command, type Speech, ticksIn } from './state.ts';

/** A local has no place in the cast until the story needs them. */
export const subjectFor = ({ state, world }: Game, actor: Actor): Subject =>
  named(state.plot.cast, actor.id) ?? {
    phrase: actor.name,
    pronouns: world.locals[localIndexOf(actor)]?.pronouns,
  };

/** Someone puts a question to the hero, unless it is too soon. None is asked twice in a tale. */
export function ask(game: Game, who: Actor, topic: string): void {
  const { state, pack } = game;
  const { pause, questions } = pack.topics[topic];
  const hero = heroOf(game);
  const last = state.asked.at(-1);
  if ((last && state.tick - last.tick < ticksIn(pause)) || !isFree(game, hero.id) || isDead(game, who.id))
    return;

  const part = { game, who, other: hero, scene: null, events: [] };
  const isFresh = (index: number): boolean =>
    !state.asked.some((earlier) => earlier.topic === topic && earlier.question === index);
  const open = [...questions.keys()].filter(
    (index) => isFresh(index) && allHold(part, questions[index].when),
  );
  if (open.length === 0) return;

  const question = randomFor(game, 'question', topic, state.asked.length).pick(open);
  const { line, mood, replies } = questions[question];
  const fill = (text: string): string => word(text, { ...heroSubjects(game), who: subjectFor(game, who) });
  state.asked.push({ topic, question, tick: state.tick });
  state.speech.push({
    speaker: who.id,
    text: fill(line),
    mood,
    choices: replies.map((reply) => ({
      text: fill(reply.text),
      styles: reply.styles,
      answer:
        reply.answer === undefined ? null : { speaker: who.id, text: fill(reply.answer), mood: reply.mood },
    })),
  });
}

/** The reply that a command picks. Hurrying through speech never commits the hero to anything. */
export const choiceIn = ({ choices }: Speech, { reply }: Command): Choice | undefined =>
  choices?.find(({ effect }, index) => (reply === undefined ? !effect : index === reply));

/** Moves the line on the screen on, if a command does so. A reply that is not on offer does nothing. */
export function hearOut({ state, pack }: Game, { interact, reply }: Command): boolean {
  const [{ choices }] = state.speech;
  const choice = choiceIn(state.speech[0], { reply });
  if (choices && reply !== undefined ? !choice : !interact) return false;
  state.speech.shift();
  if (choice) learn(state.player, choice.styles, pack.director.learning.reply);
  if (choice?.answer) state.speech.unshift(choice.answer);
  return true;
}
