import type { VNode } from 'preact';
import { useAwaited } from '../widgets/awaited.ts';
import { Picture } from '../widgets/picture.tsx';
import { titleVista } from '../worker/worker.ts';

/** A village that fades in behind the menus. They do not wait for it, and do without it if it fails. */
export function Backdrop({ dimmed }: { dimmed: boolean }): VNode {
  const { value: vista } = useAwaited(titleVista);
  return <div class={dimmed ? 'backdrop dimmed' : 'backdrop'}>{vista && <Picture sprite={vista} />}</div>;
}
