import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { shippedPack } from '../../pack/pack.ts';
import { isDownloadOver } from '../platform/offline.ts';
import { readyView } from '../play/readying.ts';
import { isStill } from '../settings/comfort.ts';
import { titleVillage } from '../worker/worker.ts';
import { Pageant } from './pageant.ts';

/** Someone who goes straight on to a game should not pay for growing a village first. */
const LINGERING_MS = 1500;

async function showLife(parent: HTMLElement, signal: AbortSignal, onBreak: () => void): Promise<void> {
  const [village, { mountView }] = await Promise.all([titleVillage(signal), readyView(shippedPack())]);
  if (signal.aborted) return;
  const view = mountView(parent, new Pageant({ ...village, pack: shippedPack() }), onBreak);
  signal.addEventListener('abort', () => view.destroy());
  await view.ready;
}

function LivingVillage(): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const showing = new AbortController();
    const stop = (): void => showing.abort();
    const start = (): void =>
      void showLife(stage.current as HTMLElement, showing.signal, stop).then(() => setShown(true), stop);
    const timer = setTimeout(start, LINGERING_MS);
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  return <div ref={stage} class={isShown ? 'living shown' : 'living'} />;
}

/** A picture of a village behind the menus. On the title a living one takes its place, once the whole game is here. */
export function Backdrop({ dimmed }: { dimmed: boolean }): VNode {
  return (
    <div class={dimmed ? 'backdrop dimmed' : 'backdrop'}>
      {!dimmed && !isStill.value && isDownloadOver.value && <LivingVillage />}
    </div>
  );
}
