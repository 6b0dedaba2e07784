import type { Face } from '../../pack/ways.ts';
import type { Game } from '../game.ts';
import type { Actor } from '../state.ts';
import { lineOf } from '../talk/saying.ts';

const labelOf = ({ name, title }: Face): string => name ?? title ?? '';

/** Makes a leader someone in particular. Faces are remembered as lines are, so none comes twice while there is another. */
export function giveFace(game: Game, leader: Actor, faces: readonly Face[]): void {
  const label = lineOf(game, null, faces.map(labelOf));
  const face = faces.find((each) => labelOf(each) === label);
  if (face) leader.name = face.name ?? `${face.title} ${leader.name}`;
}

/** How one who lies in wait would open a parley. */
export function hailsOf({ pack }: Game, { name, wits }: Actor): string[] | undefined {
  if (wits?.stance !== 'waiting' || !wits.met) return undefined;
  const { faces, hails } = pack.encounters.encounters[wits.met.kind];
  const face = faces.find((each) => (each.title ? name.startsWith(`${each.title} `) : each.name === name));
  return face?.hails ?? hails;
}
