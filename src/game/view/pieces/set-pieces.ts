import { PUFF_FRAMES, paintPuff } from '../../../art/effects/blows.ts';
import { GLINT_FRAMES, paintGlint } from '../../../art/effects/signs.ts';
import { paintChest } from '../../../art/scenery/fittings.ts';
import { paintFixture, paintSealedChest } from '../../../art/scenery/fixtures.ts';
import { contains } from '../../../core/grid.ts';
import type { Point } from '../../../core/maths.ts';
import type { PieceEvent } from '../../../play/setpieces/progress.ts';
import { type Site, siteOf } from '../../../play/setpieces/site.ts';
import type { MechanismName } from '../../../world/setpieces/kinds.ts';
import { northOf } from '../../../world/setpieces/piece.ts';
import type { Frame } from '../frame.ts';
import { Layer } from '../layers.ts';
import { inPixels, widened } from '../space.ts';
import { drawBlocks, drawBraziers, drawDiggings, drawPlates, drawTrail, drawUrns } from './boards.ts';
import { glow, stand } from './brush.ts';
import { drawCamp, drawGuards, drawKeeper, drawRace } from './folk.ts';

const DRAWERS: Partial<Record<MechanismName, (frame: Frame, site: Site) => void>> = {
  fight: drawGuards,
  camp: drawCamp,
  search: drawUrns,
  plates: drawPlates,
  trail: drawTrail,
  blocks: drawBlocks,
  order: drawBraziers,
  dig: drawDiggings,
  race: drawRace,
};

/** How far outside the view, in pixels, the heart of a piece that shows in it can be. */
const REACH = 280;
const BECKONING = { radius: 40, colour: 0xffe8a0 };

/** How each cue is marked: by so many sparkles flying so many pixels, or with none by a puff of dust. */
const MARKS: Partial<Record<PieceEvent['cue'], { sparkles: number; spread: number; lastsMs: number }>> = {
  solved: { sparkles: 16, spread: 40, lastsMs: 1200 },
  blessed: { sparkles: 8, spread: 20, lastsMs: 900 },
  ring: { sparkles: 8, spread: 22, lastsMs: 400 },
  lit: { sparkles: 5, spread: 14, lastsMs: 400 },
  dig: { sparkles: 0, spread: 0, lastsMs: 380 },
  search: { sparkles: 0, spread: 0, lastsMs: 380 },
  wrong: { sparkles: 0, spread: 0, lastsMs: 380 },
};

function sparkle({ easel, pictures }: Frame, at: Point, age: number): void {
  const stage = Math.floor(age * GLINT_FRAMES) % GLINT_FRAMES;
  easel.centre(
    pictures.get(`glint ${stage}`, () => paintGlint(stage)),
    at,
    Layer.signs,
  );
}

function drawPiece(frame: Frame, site: Site): void {
  const { piece, kind, progress } = site;
  const { done } = progress;
  const { fixture } = kind;
  const heart = northOf(piece.spot);
  DRAWERS[kind.mechanism]?.(frame, site);
  drawKeeper(frame, site);
  if (fixture) stand(frame, `fixture ${fixture} ${done}`, () => paintFixture(fixture, done), heart);
  for (const prize of piece.parts.prize ?? [])
    stand(frame, `prize ${done}`, () => (done ? paintChest(true) : paintSealedChest()), prize);
  if (done) return;
  const { x, y } = inPixels(heart);
  const beat = (frame.now / 500) % 3;
  if (beat < 1) sparkle(frame, { x: x + 5, y: y - 12 }, beat);
  glow(frame, heart, BECKONING.radius, BECKONING.colour);
}

/** Motes circle a hero who is blessed or cursed. */
function drawBlessing(frame: Frame): void {
  const { actors, discoveries } = frame.game.state;
  if (!discoveries.blessing || actors[0].area !== frame.area) return;
  const { x, y } = inPixels(actors[0]);
  for (const phase of [0, 0.5]) {
    const turn = frame.now / 1600 + phase;
    const angle = turn * 2 * Math.PI;
    sparkle(frame, { x: x + Math.cos(angle) * 11, y: y - 8 + Math.sin(angle) * 4 }, (turn * 2) % 1);
  }
}

/** Draws the set pieces in view as they now stand, and marks what has just happened at them. */
export class SetPieces {
  private recent: (PieceEvent & { at: number })[] = [];

  note(event: PieceEvent, now: number): void {
    this.recent.push({ ...event, at: now });
  }

  draw(frame: Frame): void {
    const { game, area, view, now } = frame;
    const near = widened(view, REACH);
    for (const [index, { spot }] of game.world.setPieces.entries()) {
      const { x, y } = inPixels(spot);
      if (spot.area === area && contains(near, x, y)) drawPiece(frame, siteOf(game, index));
    }
    drawBlessing(frame);
    this.recent = this.recent.filter(({ cue, at }) => now - at < (MARKS[cue]?.lastsMs ?? 0));
    for (const event of this.recent) this.drawMark(frame, event, now - event.at);
  }

  private drawMark(frame: Frame, { cue, spot }: PieceEvent, elapsedMs: number): void {
    const mark = MARKS[cue];
    if (!mark) return;
    const { x, y } = inPixels(spot);
    const age = elapsedMs / mark.lastsMs;
    if (mark.sparkles === 0) {
      const stage = Math.floor(age * PUFF_FRAMES);
      frame.easel.centre(
        frame.pictures.get(`puff ${stage}`, () => paintPuff(stage)),
        { x, y: y - 6 },
        Layer.air,
        0.7,
      );
    }
    for (let ray = 0; ray < mark.sparkles; ray++) {
      const angle = (ray / mark.sparkles) * 2 * Math.PI;
      const flown = Math.sqrt(age) * mark.spread * (ray % 2 ? 1 : 0.6);
      sparkle(
        frame,
        { x: x + Math.cos(angle) * flown, y: y - 8 - age * 8 + Math.sin(angle) * flown * 0.7 },
        age,
      );
    }
  }
}
