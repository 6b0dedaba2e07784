import { leastBy } from '../../core/maths.ts';
import type { Pace } from '../../pack/ways.ts';
import { appeal } from '../../story/styles.ts';
import { type Game, randomFor } from '../game.ts';

/** Chance adds up to this share to a kind's appeal, so that even styles give a mixed road. */
const WHIM = 0.25;

export function paceOfRoad({ state: { pacing, tick }, pack }: Game): Pace {
  if (tick < pacing.quietUntil) return 'quiet';
  return pacing.lull >= pack.encounters.pacing.dullSeconds ? 'restless' : 'steady';
}

/** The kind of encounter that best suits the player and the pace, and has not just been played. */
export function chooseEncounter(game: Game, leader: string): string {
  const { encounters, pacing: rules } = game.pack.encounters;
  const { player, pacing } = game.state;
  const pace = paceOfRoad(game);
  const worthOf = (kind: string): number =>
    appeal(encounters[kind].styles, player.styles) *
    (pacing.played.includes(kind) ? rules.stale : 1) *
    (1 + WHIM * randomFor(game, 'encounter', leader, kind).next());
  const fitting = Object.keys(encounters).filter((kind) => encounters[kind].pace.includes(pace));
  return leastBy(fitting, (kind) => -worthOf(kind)) as string;
}
