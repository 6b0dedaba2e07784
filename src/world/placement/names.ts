import { Random } from '../../core/random.ts';
import type { Story } from '../../story/story.ts';
import type { Plot } from '../tiling/layout.ts';

const QUALIFIERS = ['', 'Little ', 'Great ', 'Upper ', 'Lower ', 'Far ', 'Old '];

const capitalised = (name: string): string => name.replace(/^./u, (letter) => letter.toUpperCase());

/** An island is called what the story calls it. A bridge gets a name that no other region has. */
export function nameRegions(
  plots: readonly Plot[],
  story: Story,
  seed: string,
  earlier: readonly string[] = [],
): string[] {
  const placeNames = new Map(story.places.map(({ id, name }) => [id, capitalised(name)]));
  const used = new Set([...placeNames.values(), ...earlier]);
  return plots.map(({ index, region, environment }) => {
    if (index < earlier.length) return earlier[index];
    const given = region.place === null ? undefined : placeNames.get(region.place);
    if (given !== undefined) return given;
    const random = new Random(seed, 'name', region.id);
    const [firsts, lasts] = [
      random.shuffled(environment.names.first),
      random.shuffled(environment.names.last),
    ];
    for (const name of candidates(firsts, lasts)) {
      if (used.has(name)) continue;
      used.add(name);
      return name;
    }
    return `${firsts[0]} ${lasts[0]} ${region.id}`;
  });
}

function* candidates(firsts: readonly string[], lasts: readonly string[]): Generator<string> {
  for (const qualifier of QUALIFIERS) {
    for (const last of lasts) for (const first of firsts) yield `${qualifier}${first} ${last}`;
  }
}
