import { listed } from '../story/english.ts';
import type { Locks } from './locks.ts';

/** How locks have come to differ from the world that they give. `places` has the story's names, by id. */
export function warningsOnLocks(
  { whole, regions }: Locks,
  places: ReadonlyMap<string, string>,
  environments: readonly string[],
): string[] {
  const bridges = regions.filter(({ place }) => place === undefined || !places.has(place));
  const unknown = new Set(
    bridges.map(({ environment }) => environment).filter((name) => !environments.includes(name)),
  );
  const lost = bridges.flatMap(({ place }) => place ?? []);
  const added = [...places]
    .filter(([id]) => !regions.some(({ place }) => place === id))
    .map(([, name]) => name);
  return [
    ...[...unknown].map(
      (name) => `There is no environment “${name}”, so land that is locked as that is ${environments[0]}.`,
    ),
    ...lost.map((place) => `The story has no place “${place}”, so its locked island is a bridge.`),
    ...(whole && added.length > 0
      ? [`The locked world lacks ${listed(added)}, so more land is grown, and players' worlds differ.`]
      : []),
  ];
}
