import type { MechanismName } from '../../world/setpieces/kinds.ts';
import { gapTo } from '../../world/tiling/layout.ts';
import { OUTDOORS } from '../../world/world.ts';
import type { Action } from '../action.ts';
import { apart } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { type Game, heroOf } from '../game.ts';
import { heroHasControl } from '../surroundings.ts';
import { blocks } from './blocks.ts';
import { camp } from './camp.ts';
import { fight } from './fights.ts';
import { plates, trail } from './floors.ts';
import { offer } from './offers.ts';
import { race } from './race.ts';
import { dig, order, search } from './seeking.ts';
import { cue, liveSites, type Mechanism, type Site, siteOf } from './site.ts';
import { mutter } from './voices.ts';

const PLAYS: Record<MechanismName, Mechanism> = {
  offer,
  fight,
  camp,
  search,
  plates,
  trail,
  blocks,
  order,
  dig,
  race,
};

const TICKS_BETWEEN_REVIEWS = 10;
/** In tiles from a piece's edge: within which it plays, and within which the hero remarks on it. */
const LIVE = 18;
const NOTICED = 2.5;
/** Short, so that the prompt is for the one thing that the hero is beside. */
const REACH = 1.6;

function reviewLive(game: Game): void {
  const { discoveries } = game.state;
  const { setPieces } = game.world;
  const { area, x, y } = heroOf(game);
  const live = [...setPieces.keys()].filter(
    (index) => area === OUTDOORS && gapTo(setPieces[index].bounds, x, y) < LIVE,
  );
  for (const index of discoveries.live) if (!live.includes(index)) siteOf(game, index).progress.race = null;
  discoveries.live = live;
}

function notice(site: Site, events: GameEvent[]): void {
  const { game, piece, progress } = site;
  const { x, y } = heroOf(game);
  if (progress.greeted || gapTo(piece.bounds, x - 0.5, y - 0.5) > NOTICED) return;
  progress.greeted = true;
  progress.found = true;
  cue(site, 'found', events);
  mutter(site, 'arrival', events);
}

/** One tick of the set pieces near the hero. */
export function runSetPieces(game: Game, events: GameEvent[]): void {
  const { tick, scene, discoveries } = game.state;
  if (tick % TICKS_BETWEEN_REVIEWS === 0) reviewLive(game);
  if (discoveries.blessing && tick >= discoveries.blessing.until) discoveries.blessing = null;
  if ((scene && !scene.onlooking) || heroOf(game).area !== OUTDOORS || !heroHasControl(game)) return;
  for (const site of liveSites(game)) {
    if (site.progress.done) continue;
    notice(site, events);
    PLAYS[site.kind.mechanism].tick?.(site, events);
  }
}

/** What the action button could do at a set piece, from where the hero stands. */
export function pieceActions(game: Game): Action[] {
  const hero = heroOf(game);
  return liveSites(game)
    .filter(({ piece }) => gapTo(piece.bounds, hero.x, hero.y) < 2 * REACH)
    .flatMap((site) => {
      const play = PLAYS[site.kind.mechanism];
      return site.progress.done ? (play.afterwards?.(site) ?? []) : play.actions(site);
    })
    .filter(({ spot }) => apart(hero, spot) < REACH);
}
