import type { ComponentChildren, VNode } from 'preact';
import { Modal } from '../widgets/modal.tsx';
import type { MenuProps } from './menu-props.ts';

/** The journal's covers. Its children are the first page. */
export function Book({ session, onClose, children }: MenuProps & { children: ComponentChildren }): VNode {
  return (
    <Modal title={session.game.story.title} class="journal" onClose={onClose}>
      {children}
    </Modal>
  );
}
