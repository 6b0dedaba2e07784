import type { Country } from '../tiling/country.ts';
import type { Sheet } from '../tiling/sheet.ts';

export interface Works {
  country: Country;
  /** The outdoors, and the interiors built so far. */
  sheets: Sheet[];
  groundOf(style: string): number;
}
