import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import { roomFor } from './bubbles.ts';
import { PANELS, usePanels } from './panels.ts';
import type { Readout } from './readout.ts';

const IN_THE_WAY = `${PANELS}, .standing > button, .banner, .hint, .boss, .hud > .notice, .dialogue`;

/** In CSS pixels: the side of the square, from the top of the head down, that a bubble leaves to its speaker. */
const SPEAKER = 32;

interface Size {
  text: string | null;
  width: number;
  height: number;
  /** How far above the head it floats. */
  lift: number;
}

const sizes = new WeakMap<HTMLElement, Size>();

/** A bubble's size is known only once it is on the page, and is asked for once for each remark. */
function sizeOf(bubble: HTMLElement): Size {
  const [known, text] = [sizes.get(bubble), bubble.textContent];
  if (known?.text === text) return known;
  const lift = Number.parseFloat(getComputedStyle(bubble).marginBottom);
  const size = { text, width: bubble.offsetWidth, height: bubble.offsetHeight, lift };
  sizes.set(bubble, size);
  return size;
}

/** Puts each remark as near its speaker as what is `inTheWay` and the remarks below it allow. */
function arrange(holder: HTMLElement, heads: Point[], inTheWay: readonly Bounds[]): void {
  const taken = [...inTheWay];
  const window = { width: innerWidth, height: innerHeight };
  const bubbles = ([...holder.children] as HTMLElement[]).map((bubble, index) => ({
    bubble,
    ...heads[index],
    ...sizeOf(bubble),
  }));
  for (const { bubble, x, y, width, height, lift } of bubbles.sort((one, other) => other.y - one.y)) {
    const speaker = { left: x - SPEAKER / 2, top: y, width: SPEAKER, height: SPEAKER };
    const wanted = { left: x - width / 2, top: y - lift - height, width, height };
    const box = roomFor(wanted, window, [...taken, speaker]);
    taken.push(box);
    bubble.style.translate = `${box.left}px ${box.top}px`;
    bubble.style.setProperty('--tail', `${x - box.left}px`);
    bubble.toggleAttribute('data-below', box.top + height / 2 > y);
  }
}

export function Remarks({ readout }: { readout: Readout }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  const remarks = readout.remarks.value.filter(
    ({ x, y }) => x > 0 && x < innerWidth && y > 0 && y < innerHeight,
  );
  const panels = usePanels(remarks.length > 0 ? IN_THE_WAY : null);
  const inTheWay = [...panels, ...readout.keptInView.value];
  useLayoutEffect(() => arrange(holder.current as HTMLElement, remarks, inTheWay));
  return (
    <div class="labels" ref={holder} aria-live="polite">
      {remarks.map((remark) => (
        <span key={remark.actor} class="bark" dir="auto">
          {remark.text}
        </span>
      ))}
    </div>
  );
}
