import type { Deed } from './story.ts';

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
}
