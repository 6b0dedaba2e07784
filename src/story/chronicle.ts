import type { Deed } from './story.ts';

/** Words for one deed, where its verb alone would say too little. */
export interface Wording {
  /** A template, as it reads after "that". */
  phrase: string;
  /** Who fills each of its slots. */
  people: Record<string, string>;
}

/** A verb that was performed. */
export interface ChronicleEntry extends Deed {
  /** From 1, in the order in which things happened. */
  id: number;
  tick: number;
  /** The step of the plan that it carried out, if any. */
  step: number | null;
  /** Whether it was part of the plan, did the plan no harm, or broke one of its open causal links. */
  bearing: 'planned' | 'harmless' | 'threat';
  /** The earlier entries that made it possible. */
  causes: number[];
  /** Who saw it, besides those who took part. */
  witnesses: string[];
  /** The entry that it passes on or finds out. */
  about?: number;
  /** Whom the telling names as the doer, if not the true one. Null when the teller cannot say. */
  blames?: string | null;
  /** The teller believes otherwise. */
  lie?: true;
  /** Nobody but the witnesses saw who did it. */
  unseen?: true;
  /** The hero did it to one of a tale's foes. */
  deserved?: true;
  wording?: Wording;
  /** Who lost by a deed that names no victim, such as the last holder of a seized place. */
  loser?: string;
  /** The verb that the other party came to do, and was stopped from doing. */
  foils?: string;
  /** The earlier entries that moved the other party to try it. */
  motives?: number[];
}
