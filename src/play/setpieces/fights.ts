import type { Action } from '../action.ts';
import { apart } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { heroOf } from '../game.ts';
import { finish } from './finishing.ts';
import { foesLeft, loose, waveOf } from './foes.ts';
import { atHeart, type Mechanism, type Site } from './site.ts';
import { mutter, narrate } from './voices.ts';

/** In tiles: how near its heart a trap springs, and how near a guard stirs. */
const SPRINGS = 2.5;

function sendWave(site: Site, events: GameEvent[]): void {
  site.progress.phase = 'roused';
  loose(site, waveOf(site, site.piece.parts.post), events);
  mutter(site, 'wave', events);
}

function isSprung({ game, piece, kind }: Site): boolean {
  const tripwires = kind.guarded ? [piece.spot, ...piece.parts.post] : [piece.spot];
  return !kind.prompts.use && tripwires.some((spot) => apart(heroOf(game), spot) < SPRINGS);
}

export const claiming = (site: Site): Action => atHeart(site, 'claim', (events) => finish(site, events));

/** Waves of foes. They come when called if the kind has a `use` prompt, and otherwise when the hero comes near. */
export const fight: Mechanism = {
  tick(site, events) {
    const { kind, progress } = site;
    if (progress.phase === 'waiting' && isSprung(site)) sendWave(site, events);
    if (progress.phase !== 'roused' || foesLeft(site).length > 0) return;
    if (++progress.rounds < kind.waves.length) {
      sendWave(site, events);
    } else if (kind.prompts.claim) {
      progress.phase = 'won';
      mutter(site, 'won', events);
    } else {
      finish(site, events);
    }
  },
  actions(site) {
    const { kind, progress } = site;
    if (progress.phase === 'won') return [claiming(site)];
    const challenge = (events: GameEvent[]): void => {
      narrate(site, 'rules');
      sendWave(site, events);
    };
    return progress.phase === 'waiting' && kind.prompts.use ? [atHeart(site, 'use', challenge)] : [];
  },
};
