import { type Beat, type Mood, stagingOf } from '../story/staging.ts';
import type { Deed, SpokenLine, Step } from '../story/story.ts';
import { word } from '../story/wording.ts';
import { type Game, peopleIn, randomFor } from './game.ts';
import { subjectsOf } from './lines.ts';
import type { Speech } from './state.ts';

type Spoken = Extract<Beat, { do: 'say' | 'narrate' }>;

/** A beat of a particular step's scene, with its words chosen and filled in. */
export type ScriptBeat = Exclude<Beat, Spoken> | { do: 'speak'; speech: Speech };

const isSpoken = (beat: Beat): beat is Spoken => beat.do === 'say' || beat.do === 'narrate';

export const playerOfRole = (step: Step, role: 'who' | 'other'): string | undefined =>
  peopleIn(step)[role === 'who' ? 0 : 1];

/**
 * The verb's staging for one step. An author's lines replace all the stock ones: they come where
 * the first stock line would, but for narration at their end, which follows the deed.
 */
export function scriptOf(game: Game, step: Step): ScriptBeat[] {
  const { scene } = stagingOf(game.pack.staging, step.verb);
  const subjects = subjectsOf(game, step);
  const speak = (speaker: string | null, line: string, mood: Mood = 'calm'): ScriptBeat => ({
    do: 'speak',
    speech: { speaker, text: word(line, subjects), mood },
  });

  if (step.lines.length === 0) {
    const random = randomFor(game, 'script', step.id);
    return scene.flatMap((beat) => {
      if (!isSpoken(beat)) return [beat];
      if (beat.do === 'narrate') return [speak(null, random.pick(beat.lines))];
      const speaker = playerOfRole(step, beat.by);
      return speaker === undefined ? [] : [speak(speaker, random.pick(beat.lines), beat.mood)];
    });
  }

  const moodOf = (speaker: string | null): Mood | undefined =>
    scene.filter((beat) => beat.do === 'say').find((beat) => playerOfRole(step, beat.by) === speaker)?.mood;
  const authored = (lines: SpokenLine[]): ScriptBeat[] =>
    lines.map(({ speaker, text }) => speak(speaker, text, moodOf(speaker)));
  const spokenCount = step.lines.findLastIndex((line) => line.speaker !== null) + 1;
  const opening = Math.max(
    0,
    scene.findIndex((beat) => beat.do === 'say'),
  );
  const silent = (beats: Beat[]): ScriptBeat[] => beats.flatMap((beat) => (isSpoken(beat) ? [] : [beat]));
  return [
    ...silent(scene.slice(0, opening)),
    ...authored(step.lines.slice(0, spokenCount)),
    ...silent(scene.slice(opening)),
    ...authored(step.lines.slice(spokenCount)),
  ];
}

/** The stock lines that follow a verb's taking effect, for a deed that is done without a scene. */
export function aftermathOf(game: Game, deed: Deed): Speech[] {
  const { scene } = stagingOf(game.pack.staging, deed.verb);
  const subjects = subjectsOf(game, deed);
  const random = randomFor(game, 'aftermath', game.state.tick);
  return scene
    .slice(scene.findIndex((beat) => beat.do === 'perform'))
    .filter(isSpoken)
    .map((beat) => ({
      speaker: beat.do === 'say' ? deed.args[beat.by === 'who' ? 0 : 1] : null,
      text: word(random.pick(beat.lines), subjects),
      mood: beat.do === 'say' ? beat.mood : 'calm',
    }));
}
