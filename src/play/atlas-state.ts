import type { Point } from '../core/maths.ts';
import type { Spot } from '../world/world.ts';

/** How people stood when a deed was done, so that it can be painted afterwards. */
export interface Tableau {
  entry: number;
  condition: 'whole' | 'burning' | 'ruined';
  /** The doer is first. */
  people: { id: string; spot: Spot; pose: 'standing' | 'kneeling' | 'down' }[];
}

/** What the hero has learned of the land. */
export interface Atlas {
  /** The middles of the squares that the hero has stood in, as `x y`. */
  trodden: Record<string, true>;
  /** Indexes of the regions that are on the map from edge to edge. */
  revealed: number[];
  /** Indexes of the islands and landmarks that the hero has been to. */
  found: number[];
  /** This chapter's walks. A leap by fast travel or defeat begins another. */
  route: Point[][];
  tableaux: Tableau[];
}

/** A fast journey, planned or under way. */
export interface Journey {
  region: number;
  to: Spot;
  /** The tick at which the hero gets there. */
  arrives: number;
  /** A night by a fire, which goes nowhere. */
  isSleep?: true;
}
