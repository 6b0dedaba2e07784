import type { Mood } from '../../story/behaviours.ts';
import { type Utterance, utter } from '../../story/grammar.ts';
import type { Subjects } from '../../story/wording.ts';
import { type Game, randomFor } from '../game.ts';
import type { Speech } from '../state.ts';
import { noteHeard } from './memory.ts';
import { mentionsOf } from './speaker.ts';
import { traitsOf } from './traits.ts';

type Lines = readonly string[];

function draft(game: Game, speaker: string | null, lines: Lines, subjects: Subjects): Utterance | undefined {
  const { tick, talk, speech } = game.state;
  return utter(game.pack.talk.grammar, lines, {
    traits: traitsOf(game, speaker),
    subjects: { ...mentionsOf(game, speaker), ...subjects },
    heard: talk.heard,
    random: randomFor(game, 'line', speaker ?? '', tick, speech.length, talk.heard.at(-1) ?? 0),
  });
}

/** One of some lines in a speaker's voice, which then counts as heard. A line's own mood comes before `mood`. */
export function speechOf(
  game: Game,
  speaker: string | null,
  lines: Lines,
  subjects: Subjects = {},
  mood: Mood = 'calm',
): Speech | undefined {
  const utterance = draft(game, speaker, lines, subjects);
  if (!utterance) return undefined;
  noteHeard(game.state.talk, utterance.marks);
  return { speaker, text: utterance.text, mood: utterance.mood ?? mood };
}

/** The words alone. They are empty if no line fits. */
export const lineOf = (game: Game, speaker: string | null, lines: Lines, subjects: Subjects = {}): string =>
  speechOf(game, speaker, lines, subjects)?.text ?? '';

/** For a remark that is better left unsaid than said twice. */
export function freshLineOf(
  game: Game,
  speaker: string,
  lines: Lines,
  subjects: Subjects = {},
): string | undefined {
  const utterance = draft(game, speaker, lines, subjects);
  if (!utterance?.isFresh) return undefined;
  noteHeard(game.state.talk, utterance.marks);
  return utterance.text;
}

/** Puts one of some lines on the screen. It says whether any fitted. */
export function sayOneOf(
  game: Game,
  speaker: string | null,
  lines: Lines,
  subjects: Subjects = {},
  mood: Mood = 'calm',
): boolean {
  const speech = speechOf(game, speaker, lines, subjects, mood);
  if (speech) game.state.speech.push(speech);
  return speech !== undefined;
}
