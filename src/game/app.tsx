import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Fault } from './fault.tsx';
import { Loading } from './loading/loading.tsx';
import { Ending } from './menus/ending.tsx';
import { useUpdatesHeldOff } from './platform/offline.ts';
import { Play } from './play/play.tsx';
import { isInStudio } from './route.ts';
import { screen, showFault } from './screen.ts';
import { Setup } from './setup/setup.tsx';
import { type StudioLoader, StudioOnceLoaded } from './studio-gate.tsx';
import { Backdrop } from './title/backdrop.tsx';
import { Title } from './title/title.tsx';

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

export function App({ loadStudio }: { loadStudio: StudioLoader }): VNode {
  useErrorBoundary(showFault);
  const { name } = screen.value;
  // A story that is being typed, or a land that is growing, would be lost with the page.
  useUpdatesHeldOff(name !== 'title');
  if (name === 'title' && isInStudio.value) return <StudioOnceLoaded load={loadStudio} />;
  return (
    <main>
      {name !== 'play' && <Backdrop dimmed={name !== 'title'} />}
      <CurrentScreen />
    </main>
  );
}
