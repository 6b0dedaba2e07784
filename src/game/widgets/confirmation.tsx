import type { ComponentChildren, VNode } from 'preact';
import { Modal } from './modal.tsx';

interface ConfirmationProps {
  question: string;
  yes: string;
  no: string;
  onYes: () => void;
  onNo: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. The focus starts on no, so a second press does no harm. */
export function Confirmation({ question, yes, no, onYes, onNo, children }: ConfirmationProps): VNode {
  return (
    <Modal title={question} class="narrow" closeLabel={no} onClose={onNo}>
      <div class="stack">
        {children}
        <button type="button" class="grave" onClick={onYes}>
          {yes}
        </button>
      </div>
    </Modal>
  );
}
