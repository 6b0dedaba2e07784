import type { ComponentType, VNode } from 'preact';
import { replaceRoute, TITLE_ROUTE } from './route.ts';
import { useAwaited } from './widgets/awaited.ts';
import { Notice } from './widgets/notice.tsx';
import { Sheet } from './widgets/sheet.tsx';

export type StudioLoader = () => Promise<ComponentType>;

function NotLoaded(): VNode {
  const footer = (
    <>
      <button type="button" onClick={() => replaceRoute(TITLE_ROUTE)}>
        Title screen
      </button>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Reload
      </button>
    </>
  );
  return (
    <main>
      <Sheet title="The studio did not load" footer={footer}>
        <Notice>The connection failed, or the game has been updated since this page was opened.</Notice>
      </Sheet>
    </main>
  );
}

export function StudioOnceLoaded({ load }: { load: StudioLoader }): VNode {
  const { value: Studio, failure } = useAwaited(load);
  if (Studio) return <Studio />;
  if (failure) return <NotLoaded />;
  return (
    <p class="screen" role="status">
      Opening the studio…
    </p>
  );
}
