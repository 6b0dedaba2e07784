import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { arrowsMoveFocus } from './focus.ts';

export const openModals = signal(0);

interface ModalProps {
  title: string;
  class?: string;
  closeLabel?: string;
  /** What stays in view between the title and the body, such as tabs. */
  bar?: ComponentChildren;
  onKeyDown?: typeof arrowsMoveFocus;
  onClose: () => void;
  children: ComponentChildren;
}

/** A panel over the screen, which holds the focus until it closes and then gives it back. It starts on `data-first`. */
export function Modal({
  title,
  class: kind = '',
  closeLabel = 'Close',
  bar,
  onKeyDown = arrowsMoveFocus,
  onClose,
  children,
}: ModalProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-first]')?.focus();
    // A body that is only text must take the focus itself, or keys could not scroll it.
    element?.querySelector('.sheet-body:not(:has(button, input, a))')?.setAttribute('tabindex', '0');
    openModals.value++;
    return () => {
      openModals.value--;
      element?.close();
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class={`modal screen ${kind}`}
      aria-labelledby={titleId}
      onCancel={onClose}
      onKeyDown={onKeyDown}
    >
      <div class="panel sheet">
        <header>
          <h2 id={titleId}>{title}</h2>
          <button type="button" onClick={onClose}>
            {closeLabel}
          </button>
        </header>
        {bar}
        <div class="sheet-body">{children}</div>
      </div>
    </dialog>
  );
}
