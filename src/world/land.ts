import type { Random } from '../core/random.ts';
import type { DesignerModel } from './designer.ts';
import { mirrored, type Prefab } from './prefab.ts';
import type { PropKinds } from './props.ts';
import type { SetPieces } from './setpieces/kinds.ts';

/** All that a designer says about the land. */
export interface Land {
  designer: DesignerModel;
  props: PropKinds;
  prefabs: ReadonlyMap<string, Prefab>;
  setPieces: SetPieces;
}

/** One of the named prefabs, facing either way. */
export function pickPrefab(land: Land, names: readonly string[], random: Random): Prefab {
  const name = random.pick(names);
  const prefab = land.prefabs.get(name);
  if (!prefab) throw new Error(`There is no prefab called ${name}.`);
  return random.chance(0.5) ? mirrored(prefab) : prefab;
}
