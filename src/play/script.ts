import type { Beat, Behaviour } from '../story/behaviours.ts';
import { stagingOf } from '../story/staging.ts';
import type { Deed, SpokenLine, Step } from '../story/story.ts';
import { type Game, peopleIn } from './game.ts';
import { subjectsOf } from './lines.ts';
import { linesStillTrue } from './staleness.ts';
import type { Speech } from './state.ts';
import { speechOf } from './talk/saying.ts';

type Spoken = Extract<Beat, { do: 'say' | 'narrate' }>;

const isSpoken = (beat: Beat): beat is Spoken => beat.do === 'say' || beat.do === 'narrate';

/**
 * An author's lines replace all the stock ones: they come where the first stock line would, but
 * for narration at their end, which follows the deed.
 */
function withAuthorsLines(scene: Beat[], step: Step): Beat[] {
  const [who, other] = peopleIn(step);
  const said = scene.filter((beat) => beat.do === 'say');
  const authored = (lines: SpokenLine[]): Beat[] =>
    lines.map(({ speaker, text }) => {
      const mood = said.find(({ by }) => (by === 'who' ? who : other) === speaker)?.mood ?? 'calm';
      return { do: 'recite', by: 'who', speaker, text, mood };
    });
  const spokenCount = step.lines.findLastIndex((line) => line.speaker !== null) + 1;
  const opening = Math.max(0, scene.indexOf(said[0]));
  const silent = (beats: Beat[]): Beat[] => beats.filter((beat) => !isSpoken(beat));
  return [
    ...silent(scene.slice(0, opening)),
    ...authored(step.lines.slice(0, spokenCount)),
    ...silent(scene.slice(opening)),
    ...authored(step.lines.slice(spokenCount)),
  ];
}

/** A verb's scene as a behaviour for one step. A beat that fails is passed over, so that the deed is still done. */
export function scriptOf(game: Game, step: Step): Behaviour {
  const { scene } = stagingOf(game.pack.staging, step.verb);
  const lines = linesStillTrue(game, step);
  const beats = lines.length > 0 ? withAuthorsLines(scene, { ...step, lines }) : scene;
  return {
    order: 'sequential',
    precondition: [],
    context: [],
    specificity: 0,
    styles: {},
    beats: beats.map((beat) => ({ ...beat, optional: true })),
  };
}

/** The stock lines that follow a verb's taking effect, for a deed that is done without a scene. */
export function aftermathOf(game: Game, deed: Deed): Speech[] {
  const { scene } = stagingOf(game.pack.staging, deed.verb);
  const subjects = subjectsOf(game, deed);
  return scene
    .slice(scene.findIndex((beat) => beat.do === 'perform'))
    .filter(isSpoken)
    .flatMap((beat) => {
      if (beat.do === 'narrate') return speechOf(game, null, beat.lines, subjects) ?? [];
      return speechOf(game, deed.args[beat.by === 'who' ? 0 : 1], beat.lines, subjects, beat.mood) ?? [];
    });
}
