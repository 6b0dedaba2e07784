import type { ComponentType, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Fault } from './fault.tsx';
import { Loading } from './loading/loading.tsx';
import { Ending } from './menus/ending.tsx';
import { Play } from './play/play.tsx';
import { isInStudio } from './route.ts';
import { screen, showFault } from './screen.ts';
import { Setup } from './setup/setup.tsx';
import { Backdrop } from './title/backdrop.tsx';
import { Title } from './title/title.tsx';
import { useAwaited } from './widgets/awaited.ts';

function CurrentScreen(): VNode {
  const current = screen.value;
  switch (current.name) {
    case 'title':
      return <Title />;
    case 'setup':
      return <Setup first={current.step} />;
    case 'loading':
      return <Loading order={current.order} />;
    case 'play':
      return <Play game={current.game} />;
    case 'ending':
      return <Ending game={current.game} />;
    case 'fault':
      return <Fault mishap={current.mishap} />;
  }
}

export type StudioLoader = () => Promise<ComponentType>;

function StudioOnceLoaded({ load }: { load: StudioLoader }): VNode {
  const { value: Studio, failure } = useAwaited(load);
  if (Studio) return <Studio />;
  return (
    <p class="screen" role="status">
      {failure
        ? 'The studio did not load. Check your connection, and reload the page.'
        : 'Opening the studio…'}
    </p>
  );
}

export function App({ loadStudio }: { loadStudio: StudioLoader }): VNode {
  useErrorBoundary(showFault);
  const { name } = screen.value;
  if (name === 'title' && isInStudio.value) return <StudioOnceLoaded load={loadStudio} />;
  return (
    <main>
      {name !== 'play' && <Backdrop dimmed={name !== 'title'} />}
      <CurrentScreen />
    </main>
  );
}
