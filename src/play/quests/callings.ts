import { firstImpression, knownTie } from '../../society/ties.ts';
import { appeal } from '../../story/styles.ts';
import { type Game, randomFor } from '../game.ts';
import { realmIn } from '../social/society.ts';
import { personOf } from './parts.ts';
import type { Quest } from './quest.ts';

/** Whether a quest serves the hero's own desire, and not its giver's. */
export const isCalling = ({ pack }: Game, { kind }: Pick<Quest, 'kind'>): boolean =>
  pack.quests.callings.includes(kind);

/** The hero wants something whose calling this player is likely to enjoy. */
export function chooseDesire(game: Game): void {
  const { kinds, callings } = game.pack.quests;
  if (callings.length === 0) return;
  const random = randomFor(game, 'desire');
  const calling = random.weighted(callings, (kind) => {
    const liking = appeal(kinds[kind].styles, game.state.player.styles);
    return 0.01 + liking * liking;
  });
  const hero = personOf(game, game.story.hero);
  hero.desire = random.pick(kinds[calling].desires);
  // The neighbours have met the hero already, and first trust follows from desire.
  const realm = realmIn(game);
  for (const person of realm.people.values()) {
    const tie = knownTie(person, hero.id);
    if (tie) tie.trust = firstImpression(realm, person, hero).trust;
  }
}
