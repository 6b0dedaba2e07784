import { nearMiss } from '../../core/diagnostics.ts';
import { Random } from '../../core/random.ts';
import type { Lore } from '../lore.ts';
import { meaningOf, wordsOf } from '../names.ts';
import type { Entry } from './roster.ts';

/** Shorter words end too many others (garden, den), and are a slip away from too many more. */
const SHORTEST_CLUE = 4;

/** The environment that a place's name tells, or else a fitting one and a warning that it is a guess. */
export function findEnvironment(
  place: Entry,
  verbsThere: readonly string[],
  lore: Lore,
): { environment: string; warning?: string } {
  const told = meaningOf(lore.placeWords, place.name);
  if (told) return { environment: told };

  const clues = [...lore.placeWords.keys()].filter((word) => word.length >= SHORTEST_CLUE);
  const words = wordsOf(place.name).reverse();
  const slip = words.map((word) => nearMiss(word, clues)).find(Boolean);
  const ending = words.map((word) => clues.find((clue) => word.endsWith(clue))).find(Boolean);
  const environment = lore.placeWords.get(slip ?? ending ?? '') ?? suitedTo(place, verbsThere, lore);
  const question = slip ? ` Did you mean "${slip}"?` : '';
  const guess = `"${place.name}" is no kind of place that the game knows, so it gets the environment ${environment}.`;
  return {
    environment,
    warning: `${guess}${question} To choose, add "environment of ${place.name}: ${environment}".`,
  };
}

function suitedTo(place: Entry, verbs: readonly string[], { lexicon, environments }: Lore): string {
  const votes = verbs.flatMap((verb) => lexicon.settings.get(verb) ?? []);
  const votesFor = environments.map((environment) => votes.filter((vote) => vote === environment).length);
  const most = Math.max(...votesFor);
  return new Random(place.id, 'environment').pick(
    environments.filter((_, index) => votesFor[index] === most),
  );
}
