import type { Actor } from '../state.ts';
import type { Wits } from './state.ts';

/** A foe has wits from the moment that it needs them. */
export function witsOf(foe: Actor): Wits {
  foe.wits ??= { suspicion: 0, might: 1, heard: [], swayed: 0 };
  return foe.wits;
}

export const hasNoticed = ({ wits }: Actor): boolean => (wits?.suspicion ?? 0) >= 1;
