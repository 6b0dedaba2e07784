import type { Session } from '../play/session.ts';

export interface MenuProps {
  session: Session;
  onClose: () => void;
}
