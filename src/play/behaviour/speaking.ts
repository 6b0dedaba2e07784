import { hashText } from '../../core/hash.ts';
import { type Subjects, slotsIn, word } from '../../story/wording.ts';
import { randomFor } from '../game.ts';
import { heroSubjects, subjectsOf } from '../lines.ts';
import { subjectFor } from '../replies.ts';
import { annalsOf } from '../social/society.ts';
import { type Actor, type Speech, ticksIn } from '../state.ts';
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

/** One of some lines, if this part can fill the slots of any. */
function pick(part: Part, lines: readonly string[], turn: number): string | undefined {
  const subjects = subjectsIn(part);
  const fitting = lines.filter((line) => slotsIn(line).every((slot) => subjects[slot as keyof Subjects]));
  return fitting.at(turn % fitting.length);
}

/** A verb that comes round again takes its next line, so that none is heard twice running. */
function turnOf({ game, scene }: Part, lines: readonly string[]): number {
  const earlier = annalsOf(game.state).filter(({ verb }) => verb === scene?.step.verb).length;
  return (hashText(`${game.world.seed} ${lines[0]}`) >>> 0) + earlier;
}

export const stockLine = (part: Part, lines: readonly string[]): string | undefined =>
  pick(part, lines, turnOf(part, lines));

export function speak(part: Part, voice: Omit<Speech, 'text'>, line: string | undefined): void {
  if (line !== undefined) part.game.state.speech.push({ ...voice, text: word(line, subjectsIn(part)) });
}

export function pauseAfterLine(part: Part, elapsed: number): Status {
  return part.scene?.onlooking && elapsed < OPENING_FOR_ONLOOKER ? 'running' : 'succeeded';
}

export function bark(part: Part, actor: Actor, lines: string[]): Status {
  const turn = randomFor(part.game, 'bark', actor.id, part.game.state.tick).below(lines.length);
  const line = pick(part, lines, turn);
  if (line !== undefined)
    part.events.push({ type: 'bark', actor: actor.id, text: word(line, subjectsIn(part)) });
  return 'succeeded';
}
