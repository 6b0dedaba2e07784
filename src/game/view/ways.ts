import { paintSnare, paintSuspicion, SUSPICION_STAGES } from '../../art/effects/snares.ts';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import { paintGaze, paintSnore } from '../../art/scenery/puzzles.ts';
import type { Actor } from '../../play/state.ts';
import { heroHasControl } from '../../play/surroundings.ts';
import { foesWithin } from '../../play/ways/foes.ts';
import { isUnaware, sightRangeOf } from '../../play/ways/noticing.ts';
import type { Actors } from './actors.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { inPixels } from './space.ts';

/** In tiles: how near the hero must be to see where a foe is looking. */
const STALKING = 11;
const HEADINGS = 16;
const SNORE = { lastsMs: 1800, rise: 12 };

function drawView({ game, easel, pictures }: Frame, foe: Actor, actors: Actors): void {
  const turn = (2 * Math.PI) / HEADINGS;
  const angle = Math.round(Math.atan2(foe.facing.y, foe.facing.x) / turn) * turn;
  const radius = Math.round(sightRangeOf(game) * PIXELS_PER_TILE);
  const picture = pictures.get(`view ${angle} ${radius}`, () =>
    paintGaze({ x: Math.cos(angle), y: Math.sin(angle) }, radius, game.pack.ways.sight.spread, false),
  );
  easel.centre(picture, actors.pointOn(foe, 0), Layer.signs - 1, 0.16);
}

function drawSnore({ easel, pictures, now }: Frame, foe: Actor): void {
  const { x, y } = inPixels(foe);
  const age = (now / SNORE.lastsMs + Math.abs(foe.x) * 0.3) % 1;
  const drifted = { x: x + age * 5, y: y - 10 - age * SNORE.rise };
  easel.centre(pictures.get('snore', paintSnore), drifted, Layer.signs, 1 - age * age);
}

function drawWits(frame: Frame, foe: Actor, actors: Actors): void {
  const { game, easel, pictures } = frame;
  const { held, stance, suspicion = 0 } = foe.wits ?? {};
  if (held)
    easel.centre(
      pictures.get('snare sprung', () => paintSnare(true)),
      actors.pointOn(foe, 0),
      Layer.air,
    );
  if (stance === 'asleep') drawSnore(frame, foe);
  if (!isUnaware(game, foe) || !heroHasControl(game)) return;
  if (stance !== 'asleep') drawView(frame, foe, actors);
  if (suspicion === 0) return;
  const stage = Math.ceil(suspicion * SUSPICION_STAGES);
  const { x, y } = actors.pointOn(foe, 0);
  easel.centre(
    pictures.get(`suspicion ${stage}`, () => paintSuspicion(stage)),
    { x, y: y + 8 },
    Layer.signs,
  );
}

/** Snares, and what the foes who have not noticed the hero can see and hear. */
export function drawWays(frame: Frame, actors: Actors): void {
  const { game, area, easel, pictures } = frame;
  for (const snare of game.state.snares) {
    if (snare.area === area)
      easel.centre(
        pictures.get('snare', () => paintSnare(false)),
        inPixels(snare),
        Layer.shadow + 1,
      );
  }
  for (const foe of foesWithin(game, STALKING)) if (foe.area === area) drawWits(frame, foe, actors);
}
