import type { Clue } from '../../mystery/case.ts';
import type { Voice } from '../../mystery/voice.ts';
import type { Inquiry } from '../../play/cases/state.ts';
import type { Session } from '../play/session.ts';

export interface BoardProps {
  session: Session;
  inquiry: Inquiry;
  /** What has been found, in that order, which is how the board numbers them. */
  clues: Clue[];
  voice: Voice;
}
