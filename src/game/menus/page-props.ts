import type { Game } from '../../play/game.ts';
import type { Recollection } from '../../play/social/recollection.ts';

export type Tab = 'tale' | 'events' | 'people' | 'chart';

/** A place in the journal. */
export interface Bookmark {
  tab: Tab;
  /** Whose page it is, or to whom the chart is narrowed. */
  person?: string;
  /** The `data-anchor` of what has the focus. */
  anchor?: string;
}

export interface PageProps {
  game: Game;
  /** All that the player knows, the oldest first. */
  events: ReadonlyMap<number, Recollection>;
  person?: string;
  /** Follows a link, and remembers the way back. */
  turnTo: (bookmark: Bookmark) => void;
}

export const atEvent = (event: number): Bookmark => ({ tab: 'events', anchor: `event ${event}` });

export const atPerson = (person: string): Bookmark => ({ tab: 'people', person, anchor: 'person' });
