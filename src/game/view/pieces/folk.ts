import { PIXELS_PER_TILE } from '../../../art/palette.ts';
import { paintBedroll, paintGaze, paintRing, paintSnore, paintWisp } from '../../../art/scenery/puzzles.ts';
import type { Point } from '../../../core/maths.ts';
import { campersOf, gazeAt, SIGHT } from '../../../play/setpieces/camp.ts';
import { keeperOf, waveOf } from '../../../play/setpieces/foes.ts';
import type { Site } from '../../../play/setpieces/site.ts';
import type { Actor } from '../../../play/state.ts';
import type { Look } from '../../../story/look.ts';
import { northOf, type SetPiece } from '../../../world/setpieces/piece.ts';
import { facingOf } from '../animation.ts';
import type { Frame } from '../frame.ts';
import { Layer } from '../layers.ts';
import { inPixels } from '../space.ts';
import { glow, lay, pose } from './brush.ts';

const WISP_LIGHT = 0x90e0ff;
const SNORE = { lastsMs: 1800, rise: 12 };

/** Looks are drawn by lot, which is too slow to do on every frame. */
const [waves, keepers] = [new WeakMap<SetPiece, Actor[]>(), new WeakMap<SetPiece, Look | undefined>()];

function once<T>(known: WeakMap<SetPiece, T>, site: Site, make: (site: Site) => T): T {
  if (!known.has(site.piece)) known.set(site.piece, make(site));
  return known.get(site.piece) as T;
}

export function drawKeeper(frame: Frame, site: Site): void {
  const look = once(keepers, site, keeperOf);
  const isCaged = site.kind.fixture === 'cage';
  if (look && !(isCaged && site.progress.done))
    pose(frame, look, northOf(site.piece.spot), isCaged ? 'gesturing' : 'standing');
}

export function drawGuards(frame: Frame, site: Site): void {
  if (!site.kind.guarded || site.progress.phase !== 'waiting') return;
  for (const guard of once(waves, site, () => waveOf(site, site.piece.parts.post)))
    pose(frame, guard.look, guard, 'standing');
}

export function drawCamp(frame: Frame, site: Site): void {
  const { game, easel, pictures, now } = frame;
  const { piece, progress } = site;
  for (const post of piece.parts.post) lay(frame, 'bedroll', paintBedroll, post);
  if (progress.phase !== 'waiting') return;
  const [sentry, ...sleepers] = once(waves, site, campersOf);
  const gaze = gazeAt(game.state.tick);
  pose(frame, sentry.look, sentry, 'standing', facingOf(gaze, 'down', false));
  for (const sleeper of sleepers) {
    pose(frame, { ...sleeper.look, weapon: 'none' }, sleeper, 'down');
    const { x, y } = inPixels(sleeper);
    const age = (now / SNORE.lastsMs + Math.abs(sleeper.x) * 0.3) % 1;
    easel.centre(
      pictures.get('snore', paintSnore),
      { x: x + age * 5, y: y - 10 - age * SNORE.rise },
      Layer.signs,
      1 - age * age,
    );
  }
  if (progress.done) return;
  const isAlarmed = progress.strain > 0;
  const paint = (): ReturnType<typeof paintGaze> =>
    paintGaze(gaze, SIGHT.range * PIXELS_PER_TILE, SIGHT.spread, isAlarmed);
  easel.centre(
    pictures.get(`gaze ${gaze.x} ${gaze.y} ${isAlarmed}`, paint),
    inPixels(sentry),
    Layer.signs - 1,
    0.25,
  );
}

function drawWisp(frame: Frame, spot: Point, height: number): void {
  const { easel, pictures, now } = frame;
  const { x, y } = inPixels(spot);
  const flicker = Math.floor(now / 160) % 2;
  easel.stand(
    pictures.get(`wisp ${flicker}`, () => paintWisp(flicker)),
    { x, y: y - height + Math.sin(now / 200) * 2 },
    Layer.signs,
  );
  glow(frame, spot, 44, WISP_LIGHT);
}

export function drawRace(frame: Frame, { piece, progress: { race, done } }: Site): void {
  const { easel, pictures, now } = frame;
  if (done) glow(frame, northOf(piece.spot), 44, WISP_LIGHT);
  else drawWisp(frame, race?.wisp ?? northOf(piece.spot), race ? 6 : 22);
  for (const [place, ring] of race?.rings.slice(0, 2).entries() ?? []) {
    const [radius, ramp] =
      place === 0 ? [16 + Math.round(Math.sin(now / 130)), 'gold' as const] : [10, 'water' as const];
    easel.centre(
      pictures.get(`ring ${radius} ${ramp}`, () => paintRing(radius, ramp)),
      inPixels(ring),
      Layer.signs - 1,
      place === 0 ? 1 : 0.5,
    );
  }
}
