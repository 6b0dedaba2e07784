import { apart } from '../actors.ts';
import { along } from '../combat/zones.ts';
import { type Game, heroOf, randomFor } from '../game.ts';
import { newsForLetter } from '../social/letters.ts';
import { VIEW_RANGE } from '../surroundings.ts';
import { leaveFind } from './finds.ts';

/** In tiles: how far ahead of the hero it falls, and how far to one side it may. */
const AHEAD = 7;
const ASIDE = 2;

/** Leaves some small thing in the hero's way. Those that were passed by long ago are gone. */
export function leaveWindfall(game: Game): void {
  const { pacing, tick } = game.state;
  const { windfalls, finds } = game.pack.encounters;
  const hero = heroOf(game);
  pacing.finds = pacing.finds.filter(
    ({ kind, spot }) => !windfalls.includes(kind) || apart(hero, spot) < VIEW_RANGE,
  );
  const kinds = windfalls.filter((kind) => !finds[kind].isLetter || newsForLetter(game));
  if (kinds.length === 0) return;
  const kind = randomFor(game, 'windfall', tick).pick(kinds);
  const isLeft =
    leaveFind(game, kind, along(hero, hero.facing, AHEAD), ASIDE) || leaveFind(game, kind, hero, AHEAD / 2);
  if (isLeft) pacing.barren = 0;
}
