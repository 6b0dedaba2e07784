import type { VNode } from 'preact';
import type { Point } from '../../core/maths.ts';
import { usingTouch } from '../input/device.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { capitalised } from '../widgets/words.ts';
import type { Readout } from './readout.ts';

/** CSS pixels between the pointer and the edge of the window. */
const POINTER_INSET = 44;

const placedAt = ({ x, y }: Point): Record<string, string> => ({ '--x': `${x}px`, '--y': `${y}px` });

/** Names over people, and what the interact action would do. */
export function Labels({ readout }: { readout: Readout }): VNode {
  const prompt = readout.prompt.value;
  return (
    <div class="labels">
      {readout.tags.value.map((tag) => (
        <span key={tag.text} class="tag" style={placedAt(tag)}>
          {capitalised(tag.text)}
        </span>
      ))}
      {prompt && (
        <span class="prompt" style={placedAt(prompt)}>
          {usingTouch.value ? <Glyph name="interact" /> : <Key action="interact" />}
          {prompt.text}
        </span>
      )}
    </div>
  );
}

/** An arrow at the edge of the window, while the way to the objective lies beyond it. */
export function Pointer({ readout }: { readout: Readout }): VNode | null {
  const waypoint = readout.waypoint.value;
  if (!waypoint) return null;
  const middle = { x: innerWidth / 2, y: innerHeight / 2 };
  const away = { x: waypoint.x - middle.x, y: waypoint.y - middle.y };
  if (Math.abs(away.x) < middle.x && Math.abs(away.y) < middle.y) return null;

  const share = Math.min(
    (middle.x - POINTER_INSET) / Math.abs(away.x),
    (middle.y - POINTER_INSET) / Math.abs(away.y),
  );
  const place = placedAt({ x: middle.x + away.x * share, y: middle.y + away.y * share });
  return (
    <span class="pointer" style={{ ...place, rotate: `${Math.atan2(away.y, away.x)}rad` }}>
      <Glyph name="pointer" />
    </span>
  );
}
