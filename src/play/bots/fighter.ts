import { leastBy } from '../../core/maths.ts';
import { apart } from '../actors.ts';
import { canBeHit } from '../combat/bout.ts';
import type { Command } from '../command.ts';
import { inSight } from '../footing.ts';
import { type Game, heroOf } from '../game.ts';
import { destinations } from '../objectives.ts';
import { type Actor, ticksIn } from '../state.ts';
import { Body, type Bot } from './body.ts';

/** In tiles. */
const ON_THE_SCREEN = 11;
/** It leaves a foe whom it has not beaten in this long. */
const PATIENCE = ticksIn(40);

function boldestReply({ state }: Game): Command | undefined {
  const choices = state.speech[0]?.choices ?? [];
  const boldest = leastBy(
    choices.filter(({ styles }) => styles.fighter),
    ({ styles }) => -(styles.fighter ?? 0),
  );
  return boldest && { reply: choices.indexOf(boldest) };
}

/** Follows the story, goes out of its way for every foe that it sees, and gives the boldest reply. */
export function fighter(): Bot {
  const body = new Body();
  const tried = new Set<string>();
  let hunt: { quarry: Actor; until: number } | undefined;

  function quarryIn(game: Game): Actor | undefined {
    const { actors, tick } = game.state;
    if (hunt?.quarry.hostile && tick < hunt.until) return hunt.quarry;
    const hero = heroOf(game);
    const seen = actors.filter(
      (actor) =>
        actor.hostile &&
        apart(actor, hero) < ON_THE_SCREEN &&
        !tried.has(actor.id) &&
        canBeHit(actor) &&
        inSight(game, hero, actor),
    );
    const quarry = leastBy(seen, (actor) => apart(actor, hero));
    hunt = quarry && { quarry, until: tick + PATIENCE };
    if (quarry) tried.add(quarry.id);
    return quarry;
  }

  return (game) => {
    const forced = boldestReply(game) ?? body.reflex(game);
    if (forced) return forced;
    const [objective] = destinations(game);
    const quarry = objective?.secondsLeft ? undefined : quarryIn(game);
    return quarry ? body.fight(game, [quarry]) : body.pursue(game, objective);
  };
}
