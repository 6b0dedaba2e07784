import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Session } from '../play/session.ts';
import { mapOf } from '../worker/worker.ts';

/** Darkens the screen while the hero travels fast. */
export function JourneyFade({ session: { game, boundFor } }: { session: Session }): VNode {
  // A continued game has not had its map drawn yet. If that fails, the map says so when it is opened.
  useEffect(() => void mapOf(game.world), [game]);
  const region = boundFor.value;
  // The words stay while the dark lifts.
  const words = useRef('');
  if (game.state.journey?.isSleep) words.current = 'Asleep by the fire…';
  else if (region !== null) words.current = `On the road to ${game.world.regionNames[region]}…`;
  return (
    <p class={region === null ? 'journey' : 'journey under-way'} role="status">
      {words.current}
    </p>
  );
}
