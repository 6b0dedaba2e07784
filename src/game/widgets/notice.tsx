import type { ComponentChildren, VNode } from 'preact';

/** Something that went wrong, if anything did. */
export function Notice({ children }: { children: ComponentChildren }): VNode | null {
  if (!children) return null;
  return (
    <p class="notice prose" role="alert">
      {children}
    </p>
  );
}
