import type { VNode } from 'preact';
import type { Point } from '../../core/maths.ts';
import { capitalised } from '../../story/names.ts';
import { usingTouch } from '../input/device.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { PANELS, usePanels } from './panels.ts';
import { pointerTo } from './pointer.ts';
import type { Readout } from './readout.ts';
import type { Session } from './session.ts';

const placedAt = ({ x, y }: Point): Record<string, string> => ({ '--x': `${x}px`, '--y': `${y}px` });

/** Names over people, and what the interact and deeds actions would do. */
export function Labels({ readout }: { readout: Readout }): VNode {
  const prompt = readout.prompt.value;
  const hint = readout.deedHint.value;
  return (
    <div class="labels">
      {readout.haunts.value.map((haunt) => (
        <span key={haunt.text} class="tag haunt" style={placedAt(haunt)}>
          {capitalised(haunt.text)}
        </span>
      ))}
      {readout.tags.value.map((tag) => (
        <span key={tag.text} class="tag" style={placedAt(tag)}>
          {capitalised(tag.text)}
        </span>
      ))}
      {hint && (
        <span class="prompt deed-hint" style={placedAt(hint)}>
          {usingTouch.value ? <Glyph name="deeds" /> : <Key action="deeds" />}
          {hint.text}
        </span>
      )}
      {prompt && (
        <span class="prompt" style={placedAt(prompt)}>
          {usingTouch.value ? <Glyph name="interact" /> : <Key action="interact" />}
          {prompt.text}
        </span>
      )}
    </div>
  );
}

export function StrollMark({ session }: { session: Session }): VNode | null {
  const goal = session.strollingTo.value;
  return goal && <span class="stroll-mark" style={placedAt(goal)} />;
}

/** An arrow at the edge of the window, while the way to the objective lies beyond it. */
export function Pointer({ readout }: { readout: Readout }): VNode | null {
  const waypoint = readout.waypoint.value;
  const panels = usePanels(PANELS);
  const pointer = waypoint && pointerTo(waypoint, { width: innerWidth, height: innerHeight }, panels);
  if (!pointer) return null;
  return (
    <span class="pointer" style={{ ...placedAt(pointer), rotate: `${pointer.angle}rad` }}>
      <Glyph name="pointer" />
    </span>
  );
}
