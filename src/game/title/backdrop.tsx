import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { shippedPack } from '../../pack/pack.ts';
import { useAwaited } from '../widgets/awaited.ts';
import { Picture } from '../widgets/picture.tsx';
import { titleVillage, titleVista } from '../worker/worker.ts';
import { Pageant } from './pageant.ts';

async function showLife(parent: HTMLElement, signal: AbortSignal): Promise<void> {
  const [village, { mountView }] = await Promise.all([titleVillage(signal), import('../view/view.ts')]);
  if (signal.aborted) return;
  const view = mountView(parent, new Pageant({ ...village, pack: shippedPack() }));
  signal.addEventListener('abort', () => view.destroy());
  await view.ready;
}

function LivingVillage(): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    const showing = new AbortController();
    showLife(stage.current as HTMLElement, showing.signal).then(
      () => setShown(true),
      () => showing.abort(),
    );
    return () => showing.abort();
  }, []);
  return <div ref={stage} class={isShown ? 'living shown' : 'living'} />;
}

/** A village behind the menus, which comes to life on the title. They do not wait for it, and do without it if it fails. */
export function Backdrop({ dimmed }: { dimmed: boolean }): VNode {
  const { value: vista } = useAwaited(titleVista);
  const mayMove = !dimmed && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  return (
    <div class={dimmed ? 'backdrop dimmed' : 'backdrop'}>
      {vista && <Picture sprite={vista} />}
      {vista && mayMove && <LivingVillage />}
    </div>
  );
}
