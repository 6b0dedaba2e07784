import { heading, type Point } from '../../core/maths.ts';
import { hourAt, TICKS_PER_HOUR } from '../../story/clock.ts';
import type { Spot } from '../../world/world.ts';
import { apart, spotOf } from '../actors.ts';
import type { GameEvent } from '../events.ts';
import { heroOf } from '../game.ts';
import { measureOf } from '../growth/prowess.ts';
import { type Actor, ticksIn } from '../state.ts';
import { finish } from './finishing.ts';
import { foesLeft, loose, waveOf } from './foes.ts';
import { atHeart, cue, type Mechanism, type Site } from './site.ts';
import { mutter } from './voices.ts';

/** The sentry sees this many tiles, within the angle whose cosine is `spread`. */
export const SIGHT = { range: 3.75, spread: 0.7 };
/** The ways that the sentry faces in turn. North is where the loot is. */
const GAZES: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];
const GAZE = ticksIn(2.2);
const SUSPICION = ticksIn(0.4);
/** Anyone is woken by feet this near. */
const EARSHOT = 1.1;
const NIGHT = { falls: 19, ends: 6 };

export const gazeAt = (tick: number): Point => GAZES[Math.floor(tick / GAZE) % GAZES.length];

/** The sentry first, then the sleepers. */
export const campersOf = (site: Site): Actor[] =>
  waveOf(site, [...site.piece.parts.watch, ...site.piece.parts.post]);

function isSeen({ game, piece }: Site, spot: Spot): boolean {
  const [sentry] = piece.parts.watch;
  const [toward, gaze] = [heading(sentry, spot), gazeAt(game.state.tick)];
  return apart(sentry, spot) < SIGHT.range && toward.x * gaze.x + toward.y * gaze.y > SIGHT.spread;
}

function keepWatch(site: Site, events: GameEvent[]): void {
  const { game, piece, progress } = site;
  const hero = heroOf(game);
  progress.strain = isSeen(site, hero) ? progress.strain + 1 : 0;
  const isHeard = [...piece.parts.watch, ...piece.parts.post].some((spot) => apart(hero, spot) < EARSHOT);
  const isSpotted = progress.strain > 0 && progress.strain >= SUSPICION * measureOf(game, 'stealth');
  if (!isSpotted && !isHeard) return;
  progress.phase = 'roused';
  loose(site, campersOf(site), events);
  mutter(site, 'alarm', events);
}

/** Nobody sleeps through a deadline. */
function hoursOfSleep({ game: { state } }: Site): number {
  const hour = hourAt(state.tick);
  if (state.deadlines.length > 0 || (hour >= NIGHT.ends && hour < NIGHT.falls)) return 0;
  return (NIGHT.ends + 24 - hour) % 24;
}

function rest(site: Site, events: GameEvent[]): void {
  const { game } = site;
  const hero = heroOf(game);
  const hours = hoursOfSleep(site);
  hero.health = hero.fullHealth;
  game.state.haven = spotOf(hero);
  cue(site, 'rested', events, spotOf(hero));
  mutter(site, hours > 0 ? 'slept' : 'rested', events);
  if (hours === 0) return;
  // A night passes as a journey does, with the society living through it.
  const arrives = game.state.tick + Math.ceil(hours * TICKS_PER_HOUR);
  game.state.journey = { region: site.piece.region, to: spotOf(hero), arrives, isSleep: true };
}

/** Loot that can be had by stealth or by force. Once the campers are beaten, their fire is the hero's. */
export const camp: Mechanism = {
  tick(site, events) {
    const { progress } = site;
    if (progress.phase === 'waiting') keepWatch(site, events);
    else if (foesLeft(site).length === 0) progress.phase = 'won';
  },
  actions(site) {
    const { phase } = site.progress;
    const outcome =
      phase === 'waiting' ? { line: 'unseen', styles: { tactician: 1 } } : { styles: { fighter: 1 } };
    return phase === 'roused' ? [] : [atHeart(site, 'use', (events) => finish(site, events, outcome))];
  },
  afterwards(site) {
    const { kind, piece, progress } = site;
    const label = kind.prompts[hoursOfSleep(site) > 0 ? 'sleep' : 'rest'];
    return progress.phase === 'won'
      ? [{ label, spot: piece.parts.fire[0], begin: (events) => rest(site, events) }]
      : [];
  },
};
