import type { Actor } from '../state.ts';
import type { Wits } from './state.ts';

/** A foe has wits from the moment that it needs them. */
export function witsOf(foe: Actor): Wits {
  foe.wits ??= {
    suspicion: 0,
    stance: null,
    met: null,
    purse: null,
    might: 1,
    isEnraged: false,
    heard: [],
    swayed: 0,
    truceUntil: 0,
    held: null,
  };
  return foe.wits;
}

export const hasNoticed = ({ wits }: Actor): boolean => (wits?.suspicion ?? 0) >= 1;
