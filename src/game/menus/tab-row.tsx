import type { VNode } from 'preact';

interface TabRowProps<Tab> {
  tabs: readonly Tab[];
  chosen: Tab;
  titleOf?: (tab: Tab) => string;
  onOpen: (tab: Tab) => void;
}

/** The tabs of a menu. `bookKeys` works them from the keyboard. */
export function TabRow<Tab extends string>({
  tabs,
  chosen,
  titleOf = String,
  onOpen,
}: TabRowProps<Tab>): VNode {
  return (
    <div role="tablist">
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === chosen}
          data-first={tab === chosen ? '' : undefined}
          onClick={() => onOpen(tab)}
        >
          {titleOf(tab)}
        </button>
      ))}
    </div>
  );
}
