import type { ComponentChildren, VNode } from 'preact';
import { arrowsMoveFocus, useFocus } from './focus.ts';

interface SheetProps {
  title: string;
  /** Shown across from the title. */
  aside?: ComponentChildren;
  footer: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A screen that is one panel. The focus starts at its title, unless something in it has claimed it. */
export function Sheet({ title, aside, footer, class: kind = '', children }: SheetProps): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  return (
    <div class="screen">
      <section class={`panel sheet ${kind}`} aria-label={title} onKeyDown={arrowsMoveFocus}>
        <header>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {aside}
        </header>
        <div class="sheet-body">{children}</div>
        <footer>{footer}</footer>
      </section>
    </div>
  );
}
