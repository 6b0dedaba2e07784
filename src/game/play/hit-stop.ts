import type { GameEvent } from '../../play/events.ts';

const STOP_MS = { light: 45, heavy: 100, hurt: 80, phase: 200 };

function stopFor(event: GameEvent, hero: string): number {
  if (event.type === 'phase') return STOP_MS.phase;
  if (event.type !== 'hit' || event.damage === 0) return 0;
  if (event.actor === hero) return STOP_MS.hurt;
  if (event.by !== hero) return 0;
  return event.heavy ? STOP_MS.heavy : STOP_MS.light;
}

/** How long the clock holds still after some events, so that a blow is felt to land. The rules know nothing of it. */
export const hitStopMs = (events: readonly GameEvent[], hero: string): number =>
  Math.max(0, ...events.map((event) => stopFor(event, hero)));
