import type { Character, Item, Named, Place } from './story.ts';

/** The author's first outcome, a later one, or none of them. */
export type Ending = 'planned' | 'alternative' | 'fallback';

/** Someone as a chapter left them. */
export interface Veteran extends Character {
  /** A foe who was talked round is `reformed`. Whoever the hero has wronged is a `foe`. */
  standing: 'friend' | 'foe' | 'reformed';
  /** The place where the chapter found them. */
  home: string | null;
  /** That chapter's title. */
  lastSeenIn: string;
}

/** A story that is over, with all that is needed to read its part of the chronicle. */
export interface Chapter {
  title: string;
  premise?: string;
  ending: Ending;
  /** The id of the last entry that its plot or its hero made. */
  lastEntry: number;
  /** The tick at which the next began. */
  until: number;
  /** Its part of the journal, as it read then. */
  journal: string[];
  cast: Veteran[];
  /** The ids of its foes who were never talked round. */
  foes: string[];
  places: Place[];
  items: Item[];
  secrets: Named[];
}

export interface OldPlace extends Place {
  /** Whether a gate can be put in it without moving what stands there. */
  canBeLocked: boolean;
}

/** What earlier chapters leave for the next tale to be cast from. */
export interface Company {
  /** Left out if the hero has died. */
  hero?: Character;
  /** The living, and the places that still stand. */
  people: Veteran[];
  places: OldPlace[];
  /** Everyone and everywhere that the land has known, dead or ruined too. Nothing new is given their names. */
  known: Pick<Named, 'id' | 'name'>[];
  /** The earlier chapters, oldest first. */
  told: Pick<Chapter, 'title' | 'premise' | 'ending'>[];
}
