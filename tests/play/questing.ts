import { Body } from '../../src/play/bots/body.ts';
import { doFavour } from '../../src/play/bots/questing.ts';
import { findActor } from '../../src/play/game.ts';

/** A player who does the quest with this id, picks `outcome`, and then goes to hear what the neighbour has to say. */
export function quester(id, outcome) {
  const body = new Body();
  return (game) => {
    const quest = game.state.quests.find((each) => each.id === id);
    if (quest.phase !== 'over') return doFavour(game, body, quest, outcome);
    return body.reflex(game) ?? body.walkTo(game, findActor(game, quest.third));
  };
}
