import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { capitalised } from '../../story/names.ts';
import type { Place } from '../../story/story.ts';
import type { Generation } from '../../world/graph.ts';
import { usedPack } from '../design.ts';
import { overlaps } from '../map/lettering.ts';
import { drawOn } from '../widgets/picture.tsx';
import { CHART_HEIGHT, CHART_WIDTH, Chart, type Isle } from './chart.ts';
import { paintChart } from './paint-chart.ts';

/** Evolution is usually over in a blink, so it is shown at a pace that can be followed. */
const SHOW_MS = 3000;
const LINGER_MS = 450;
/** Painting every frame would take time from the growing that it shows. */
const LEAST_FRAME_MS = 45;

interface EvolutionProps {
  places: readonly Place[];
  /** Grows as the worker reports. */
  generations: readonly Generation[];
  /** Set to the generation on the screen. */
  shown: Signal<Generation | null>;
  onShownAll: () => void;
}

/** A name with no room is left out until its island has moved clear. */
function hideCrowded(labels: HTMLElement[]): void {
  const boxes = labels.map((label) => label.getBoundingClientRect());
  const written: DOMRect[] = [];
  for (const [index, box] of boxes.entries()) {
    const isClear = !written.some((other) => overlaps(box, other));
    if (isClear) written.push(box);
    labels[index].style.visibility = isClear ? '' : 'hidden';
  }
}

/** The best world of each generation in turn, as a sea chart. */
export function Evolution({ places, generations, shown, onShownAll }: EvolutionProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const islands = useSignal<Isle[]>([]);

  useEffect(() => {
    const chart = new Chart();
    let playedMs = 0;
    let before = performance.now();
    let request = requestAnimationFrame(function draw(now) {
      request = requestAnimationFrame(draw);
      const elapsedMs = now - before;
      if (elapsedMs < LEAST_FRAME_MS) return;
      before = now;
      if (generations.length === 0 || !canvas.current) return;
      playedMs += elapsedMs;
      // Most of the change comes early, so the first generations get most of the time.
      const due = Math.floor((playedMs / SHOW_MS) ** 2 * generations[0].last);
      shown.value = generations[Math.min(due, generations.length - 1)];
      // Equally fit lands take turns as the best, and islands that chased each would pile up between them.
      const { total } = shown.value.best.fitness;
      const settled = generations.findLast(({ best }) => best.fitness.total === total) ?? shown.value;
      chart.flowToward(settled.best, elapsedMs);
      drawOn(canvas.current, paintChart(chart, usedPack.value.scenery));
      islands.value = chart.isles.filter(({ region }) => region.kind === 'island');
      if (playedMs > SHOW_MS + LINGER_MS) onShownAll();
    });
    return () => cancelAnimationFrame(request);
  }, [generations, shown, islands, onShownAll]);

  useLayoutEffect(() => hideCrowded([...(canvas.current?.parentElement?.querySelectorAll('span') ?? [])]));

  const nameOf = ({ region }: Isle): string => places.find(({ id }) => id === region.place)?.name ?? '';
  return (
    <div class="map-frame">
      <div
        class="map"
        style={{ '--aspect': CHART_WIDTH / CHART_HEIGHT }}
        role="img"
        aria-label="The best world so far"
      >
        <canvas ref={canvas} />
        {islands.value.map((isle) => (
          <span
            key={isle.region.place}
            class="map-label"
            style={{ '--x': isle.x / CHART_WIDTH, '--y': isle.y / CHART_HEIGHT }}
          >
            {capitalised(nameOf(isle))}
          </span>
        ))}
      </div>
    </div>
  );
}
