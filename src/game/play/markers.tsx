import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, type Point } from '../../core/maths.ts';
import { usingTouch } from '../input/device.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { capitalised } from '../widgets/words.ts';
import { pointerTo } from './pointer.ts';
import type { Readout } from './readout.ts';
import type { Session } from './session.ts';

/** What the pointer must not cover. */
const PANELS = '.vitals, .tasks li, .follow, .menu-buttons, .pad';

/** Panels are measured between frames, since asking within one makes the browser lay the page out early. */
const MEASURING_MS = 150;

/** In CSS pixels. */
const BUBBLE_GAP = 8;

const placedAt = ({ x, y }: Point): Record<string, string> => ({ '--x': `${x}px`, '--y': `${y}px` });

const sizes = new WeakMap<HTMLElement, { text: string | null; width: number; height: number }>();

/** A bubble's size is known only once it is on the page, and is asked for once for each remark. */
function boxOf(bubble: HTMLElement, { x, y }: Point): DOMRect {
  const [known, text] = [sizes.get(bubble), bubble.textContent];
  const size =
    known?.text === text ? known : { text, width: bubble.offsetWidth, height: bubble.offsetHeight };
  sizes.set(bubble, size);
  const { width, height } = size;
  return new DOMRect(clamp(x - width / 2, 0, innerWidth - width), y - height, width, height);
}

/** Lifts each remark clear of those below it. */
function stack(holder: HTMLElement, spots: Point[]): void {
  const bubbles = [...holder.children] as HTMLElement[];
  const boxes = bubbles.map((bubble, index) => ({ bubble, box: boxOf(bubble, spots[index]) }));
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
  useLayoutEffect(() => stack(holder.current as HTMLElement, remarks));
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

export function StrollMark({ session }: { session: Session }): VNode | null {
  const goal = session.strollingTo.value;
  return goal && <span class="stroll-mark" style={placedAt(goal)} />;
}

/** An arrow at the edge of the window, while the way to the objective lies beyond it. */
export function Pointer({ readout }: { readout: Readout }): VNode | null {
  const waypoint = readout.waypoint.value;
  const panels = useSignal<DOMRect[]>([]);
  useLayoutEffect(() => {
    const measure = (): void => {
      panels.value = [...document.querySelectorAll(PANELS)].map((panel) => panel.getBoundingClientRect());
    };
    measure();
    const timer = setInterval(measure, MEASURING_MS);
    return () => clearInterval(timer);
  }, [panels]);
  const pointer = waypoint && pointerTo(waypoint, { width: innerWidth, height: innerHeight }, panels.value);
  if (!pointer) return null;
  return (
    <span class="pointer" style={{ ...placedAt(pointer), rotate: `${pointer.angle}rad` }}>
      <Glyph name="pointer" />
    </span>
  );
}
