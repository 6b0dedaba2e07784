import type { Soundtrack } from '../../pack/sound.ts';
import { apart } from '../../play/actors.ts';
import type { GameEvent } from '../../play/events.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { ticksIn } from '../../play/state.ts';

/** In tiles. */
const DANGER_RANGE = 14;
/** The fight's music runs on for this long, so that a lull does not cut it. */
const AFTER_A_FIGHT = ticksIn(4);

/** The name of the sound that an event makes, if it makes one. */
export function soundOf({ cues }: Soundtrack, event: GameEvent, hero: string): string | undefined {
  const fields = new Map(Object.entries(event));
  const matches = ([field, wanted]: [string, unknown]): boolean =>
    fields.get(field) === (wanted === 'hero' ? hero : wanted);
  return cues.find(({ when }) => Object.entries(when).every(matches))?.play;
}

/** The theme for a moment of the game, given the one that is playing. */
export function themeOf(game: Game, playing: string): string {
  const { state, world, pack } = game;
  const hero = heroOf(game);
  const foes = state.actors.filter(
    (actor) => actor.hostile && actor.roused && apart(actor, hero) < DANGER_RANGE,
  );
  if (foes.some(({ stature }) => stature === 'great')) return 'boss';
  if (foes.length > 0) return 'danger';
  if (['danger', 'boss'].includes(playing) && state.tick - state.lastBlow < AFTER_A_FIGHT) return playing;
  const { environment } = world.graph.regions[state.region];
  return Object.hasOwn(pack.soundtrack.themes, environment) ? environment : 'meadow';
}
