import type { VNode } from 'preact';
import type { Lesson } from '../../pack/guidance.ts';
import { usingTouch } from '../input/device.ts';
import { Key, WalkingKeys } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';

function Control({ control }: Pick<Lesson, 'control'>): VNode {
  if (control === 'walk') return <WalkingKeys />;
  return usingTouch.value ? <Glyph name={control} alt={`The ${control} button`} /> : <Key action={control} />;
}

/** What to press for the lesson in hand. */
export function LessonPrompt({ lesson }: { lesson: Lesson }): VNode {
  return (
    <p key={lesson.objective} class="hint row lesson" data-control={lesson.control}>
      <Control control={lesson.control} /> {lesson.objective}
    </p>
  );
}

/** For a new game with no lessons. It fades by itself, and waits while anyone is speaking. */
export function Reminder({ isArmed }: { isArmed: boolean }): VNode {
  if (usingTouch.value) return <p class="hint">Drag or tap anywhere to walk</p>;
  return (
    <p class="hint row">
      <WalkingKeys /> Walk{' '}
      {isArmed && (
        <>
          <Key action="attack" /> Attack <Key action="dodge" /> Roll{' '}
        </>
      )}
      <Key action="interact" /> Talk
    </p>
  );
}
