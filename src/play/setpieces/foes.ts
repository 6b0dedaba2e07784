import { completeLook, type Look } from '../../story/look.ts';
import { NATIVE } from '../../world/setpieces/kinds.ts';
import type { Spot } from '../../world/world.ts';
import { makeEnemy } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { findActor } from '../game.ts';
import type { Actor } from '../state.ts';
import { chanceAt, cue, type Site } from './site.ts';

/** The next wave as it would stand. The screen draws it before it wakes, so it is always the same. */
export function waveOf(site: Site, posts: readonly Spot[]): Actor[] {
  const { game, index, piece, kind, progress } = site;
  const { environments } = game.pack.land.designer;
  const { creatures } = environments[game.world.graph.regions[piece.region].environment];
  const natives = creatures.length > 0 ? creatures : Object.keys(game.pack.creatures).slice(0, 1);
  return kind.waves[Math.min(progress.rounds, kind.waves.length - 1)].map((written, place) => {
    const random = chanceAt(site, 'foe', progress.rounds, place);
    const creature = written === NATIVE ? random.pick(natives) : written;
    const post = posts[(place + progress.rounds) % posts.length];
    return makeEnemy(game.pack, `piece#${index}.${progress.rounds}.${place}`, creature, post, random);
  });
}

/** Whoever keeps a piece, or is kept in it. */
export function keeperOf(site: Site): Look | undefined {
  const { figures } = site.kind;
  if (figures.length === 0) return undefined;
  const random = chanceAt(site, 'keeper');
  const known = random.pick(figures);
  return completeLook(known, known.beard ? 'he' : 'they', random);
}

export function loose(site: Site, foes: readonly Actor[], events: GameEvent[]): void {
  const { game, progress } = site;
  for (const foe of foes) {
    foe.roused = true;
    game.state.actors.push(foe);
    events.push({ type: 'emote', actor: foe.id, emote: 'alarm' });
  }
  progress.foes = foes.map(({ id }) => id);
  cue(site, 'alarm', events);
}

export const foesLeft = ({ game, progress }: Site): Actor[] =>
  progress.foes.flatMap((id) => findActor(game, id) ?? []).filter(({ hostile }) => hostile);
