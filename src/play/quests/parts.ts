import type { Outcome, Part, QuestKind } from '../../pack/quests/schema.ts';
import type { Person } from '../../society/society.ts';
import type { Place } from '../../story/story.ts';
import { regionAt, type Spot } from '../../world/world.ts';
import { spotOf } from '../actors.ts';
import { castMember, type Game } from '../game.ts';
import { placeOfRegion } from '../places.ts';
import { localIndexOf } from '../routine/routine.ts';
import { realmIn } from '../social/society.ts';
import type { Actor } from '../state.ts';
import type { Quest } from './quest.ts';

export const kindOf = ({ pack }: Game, { kind }: Quest): QuestKind => pack.quests.kinds[kind];

export const outcomeOf = (game: Game, quest: Quest): Outcome =>
  kindOf(game, quest).dilemma.outcomes[quest.outcome as string];

/** Loading has checked that a kind names only the parts that it has. */
export const playerOf = ({ story }: Game, quest: Quest, part: Part): string =>
  part === 'hero' ? story.hero : (quest[part] as string);

export const actorIn = (game: Game, quest: Quest, part: Part): Actor =>
  castMember(game, playerOf(game, quest, part));

export const personOf = (game: Game, id: string): Person => realmIn(game).person(id);

/** Where someone belongs. One of the cast belongs wherever they are. */
export const hauntOf = ({ world }: Game, actor: Actor): Spot =>
  spotOf(actor.role === 'local' ? world.locals[localIndexOf(actor)].spot : actor);

/** Unlike `placeAt`, it adds nothing to the plot. */
export function placeAround(game: Game, spot: Spot): Place {
  const region = regionAt(game.world, spot);
  return placeOfRegion(game, region < 0 ? game.state.region : region);
}
