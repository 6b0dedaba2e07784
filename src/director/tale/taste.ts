import type { Random } from '../../core/random.ts';
import type { PlayerModel } from '../../player/model.ts';
import { stagingOf } from '../../story/staging.ts';
import { appeal, type Weights } from '../../story/styles.ts';
import type { TaleContent } from './book.ts';
import type { Strand } from './draft.ts';
import type { Recruiter } from './figure.ts';

/** What one attempt at a tale is written with. */
export interface Desk {
  content: TaleContent;
  player: PlayerModel;
  random: Random;
  recruiter: Recruiter;
}

/** Keeps every choice possible for every player. */
const LEAST_LIKING = 0.05;

export const liking = ({ player }: Desk, weights: Weights): number =>
  LEAST_LIKING + appeal(weights, player.styles);

/** Adds the way that the hero would defeat each new person of a strand. If it has scenes for some ways, one of those. */
export function withWays(
  desk: Desk,
  ways: ReadonlyMap<string, string>,
  { device, casting }: Strand,
): Map<string, string> {
  const { tales, staging } = desk.content;
  const chosen = new Map(ways);
  for (const { name } of device.roles) {
    const figure = casting.get(name);
    if (figure?.entry.type !== 'person') continue;
    const written = tales.ways.filter((verb) =>
      device.scenes.some(
        ({ on }) => on.verbs.includes(verb) && on.roles[0] === 'hero' && on.roles[1] === name,
      ),
    );
    const choices = written.length > 0 ? written : tales.ways;
    chosen.set(
      figure.id,
      desk.random.weighted(choices, (verb) => liking(desk, stagingOf(staging, verb).styles)),
    );
  }
  return chosen;
}
