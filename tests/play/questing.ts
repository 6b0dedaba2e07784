import { apart } from '../../src/play/actors.ts';
import { Body } from '../../src/play/bots/body.ts';
import { findActor, heroOf } from '../../src/play/game.ts';
import { interactionInReach } from '../../src/play/interaction.ts';
import { questObjectives } from '../../src/play/quests/listing.ts';

/**
 * A player who takes the quest with this id, works through it, picks `outcome`, and then goes to hear what the
 * neighbour has to say. It sends only ordinary commands.
 */
export function quester(id, outcome) {
  const body = new Body();
  const use = (game, spot) => {
    const action = interactionInReach(game);
    return action && apart(action.spot, spot) < 0.1 ? { interact: true } : body.walkTo(game, spot);
  };
  return (game) => {
    const { quests, speech, society } = game.state;
    const quest = quests.find((each) => each.id === id);
    const other = society.people.find((person) => person.id === quest.other);
    const reply = speech[0]?.choices?.findIndex(
      ({ effect }) =>
        effect?.quest === id &&
        (effect.does === 'accept' ||
          (effect.does === 'decide' && effect.outcome === outcome) ||
          (effect.does === 'plead' && effect.desire === other.desire)),
    );
    if (reply >= 0) return { reply };
    const reflex = body.reflex(game);
    if (reflex) return reflex;
    if (quest.phase === 'offered') return use(game, findActor(game, quest.giver));
    if (quest.phase === 'over') return body.walkTo(game, findActor(game, quest.third));

    const { spot } = questObjectives(game).find(({ step }) => step === -id);
    const { task } = game.pack.quests.kinds[quest.kind].steps[quest.step] ?? {};
    const gap = apart(heroOf(game), spot);
    if (task === 'watch') {
      const away = { x: heroOf(game).x - spot.x, y: heroOf(game).y - spot.y };
      return gap > 7 ? body.walkTo(game, spot) : gap < 4 ? { move: away } : {};
    }
    if (task === 'creep' && gap < 2 && apart(findActor(game, quest.other), spot) < 5) return {};
    return task === 'lead' || task === 'fight' ? body.walkTo(game, spot) : use(game, spot);
  };
}
