import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Point } from '../../core/maths.ts';
import { usingTouch } from '../input/device.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { capitalised } from '../widgets/words.ts';
import { pointerTo } from './pointer.ts';
import type { Readout } from './readout.ts';

/** What the pointer must not cover. */
const PANELS = '.vitals, .tasks li, .follow, .menu-buttons, .pad';

/** In CSS pixels. */
const BUBBLE_GAP = 8;

const placedAt = ({ x, y }: Point): Record<string, string> => ({ '--x': `${x}px`, '--y': `${y}px` });

/** Lifts each remark clear of those below it. Their sizes are known only once they are on the page. */
function stack(holder: HTMLElement): void {
  const bubbles = [...holder.children] as HTMLElement[];
  for (const bubble of bubbles) bubble.style.marginTop = '0';
  const boxes = bubbles.map((bubble) => ({ bubble, box: bubble.getBoundingClientRect() }));
  const placed: DOMRect[] = [];
  for (const { bubble, box } of boxes.sort((one, other) => other.box.bottom - one.box.bottom)) {
    const inTheWay = placed.filter(({ left, right }) => left < box.right && box.left < right);
    const lift = Math.min(0, ...inTheWay.map(({ top }) => top - BUBBLE_GAP - box.bottom));
    bubble.style.marginTop = `${lift}px`;
    placed.push(new DOMRect(box.x, box.y + lift, box.width, box.height));
  }
}

export function Remarks({ readout }: { readout: Readout }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const remarks = readout.remarks.value.filter(
    ({ x, y }) => x > 0 && x < innerWidth && y > 0 && y < innerHeight,
  );
  useLayoutEffect(() => stack(holder.current as HTMLElement));
  return (
    <div class="labels" ref={holder} aria-live="polite">
      {remarks.map((remark) => (
        <span key={remark.actor} class="bark" dir="auto" style={placedAt(remark)}>
          {remark.text}
        </span>
      ))}
    </div>
  );
}

/** Names over people, and what the interact and deeds actions would do. */
export function Labels({ readout }: { readout: Readout }): VNode {
  const prompt = readout.prompt.value;
  const hint = readout.deedHint.value;
  return (
    <div class="labels">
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

/** An arrow at the edge of the window, while the way to the objective lies beyond it. */
export function Pointer({ readout }: { readout: Readout }): VNode | null {
  const waypoint = readout.waypoint.value;
  const panels = waypoint
    ? [...document.querySelectorAll(PANELS)].map((panel) => panel.getBoundingClientRect())
    : [];
  const pointer = waypoint && pointerTo(waypoint, { width: innerWidth, height: innerHeight }, panels);
  if (!pointer) return null;
  return (
    <span class="pointer" style={{ ...placedAt(pointer), rotate: `${pointer.angle}rad` }}>
      <Glyph name="pointer" />
    </span>
  );
}
