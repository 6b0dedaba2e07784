import type { Beat, Mood } from '../../story/behaviours.ts';
import { type Subjects, word } from '../../story/wording.ts';
import { heroSubjects, say, subjectsOf } from '../lines.ts';
import { type Actor, ticksIn } from '../state.ts';
import { freshLineOf, lineOf, sayOneOf } from '../talk/saying.ts';
import { subjectFor } from '../talk/speaker.ts';
import type { Part } from './part.ts';
import type { Status } from './run.ts';

/** Between lines, so that an onlooker has time to step in. */
const OPENING_FOR_ONLOOKER = ticksIn(1.2);

function subjectsIn({ game, who, other, scene }: Part): Subjects {
  return {
    ...(scene ? subjectsOf(game, scene.step) : heroSubjects(game)),
    who: subjectFor(game, who),
    other: other && subjectFor(game, other),
  };
}

/** One of a beat's stock lines, if this part can fill the slots of any. */
export function speak(part: Part, speaker: string | null, lines: readonly string[], mood?: Mood): void {
  sayOneOf(part.game, speaker, lines, subjectsIn(part), mood);
}

/** An author's line is said as it was written. */
export function recite(part: Part, speaker: string | null, line: string, mood: Mood): void {
  say(part.game, speaker, word(line, subjectsIn(part)), mood);
}

export function pauseAfterLine(part: Part, elapsed: number): Status {
  return part.scene?.onlooking && elapsed < OPENING_FOR_ONLOOKER ? 'running' : 'succeeded';
}

export function bark(part: Part, { id }: Actor, { lines, once }: Extract<Beat, { do: 'bark' }>): Status {
  const text = (once ? freshLineOf : lineOf)(part.game, id, lines, subjectsIn(part));
  if (text) part.events.push({ type: 'bark', actor: id, text });
  return 'succeeded';
}
