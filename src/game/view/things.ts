import { paintShadow } from '../../art/effects/light.ts';
import { GLINT_FRAMES, paintGlint, paintSign } from '../../art/effects/signs.ts';
import { paintIcon } from '../../art/figures/index.ts';
import { paintChest, paintGate } from '../../art/scenery/fittings.ts';
import { contains } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import { apart } from '../../play/actors.ts';
import { clientsAbout, traces } from '../../play/cases/leads.ts';
import { isShut } from '../../play/footing.ts';
import { giversAbout, questThings } from '../../play/quests/listing.ts';
import { heroHasControl, visibleItems } from '../../play/surroundings.ts';
import { isTrue } from '../../story/facts.ts';
import type { Spot } from '../../world/world.ts';
import type { Actors } from './actors.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import type { Picture } from './pictures.ts';
import { styleAt } from './places.ts';
import { inPixels, middleOf, widened } from './space.ts';

const GLINT = { frameMs: 90, framesBetween: 14 };
const ITEM_LAMP = { radius: 28, colour: 0xffe8a0, strength: 0.8 };
/** Pixels that the marker keeps above a bare spot, and above a head and the name over it. */
const MARKER_CLEARANCE = { spot: 18, head: 14, giver: 4 };

const CHEST_SIZE = 32;
const FAINT = 0.45;

const pictureOf = ({ game, pictures }: Frame, icon: string): Picture =>
  pictures.get(`icon ${icon}`, () => paintIcon(game.pack.figures, icon));

export const iconOf = (frame: Frame, item: string): Picture =>
  pictureOf(frame, frame.game.story.items.find(({ id }) => id === item)?.icon ?? 'bundle');

function drawGlint({ easel, pictures, now }: Frame, { x, y }: Point): void {
  const beat = Math.floor(now / GLINT.frameMs + hashPoint(x, y) * GLINT.framesBetween);
  const stage = beat % GLINT.framesBetween;
  if (stage >= GLINT_FRAMES) return;
  const across = (hashPoint(x, Math.floor(beat / GLINT.framesBetween)) - 0.5) * 10;
  easel.centre(
    pictures.get(`glint ${stage}`, () => paintGlint(stage)),
    { x: x + across, y },
    Layer.signs,
  );
}

/** Something on the ground. Without a picture it is hidden, and only the earth shows where. */
function drawFind(frame: Frame, spot: Spot, picture: Picture | null): void {
  const { area, easel, pictures, now } = frame;
  if (spot.area !== area) return;
  const { x, y } = inPixels(spot);
  if (picture) {
    easel.centre(
      pictures.get('shadow 5', () => paintShadow(5)),
      { x, y: y + 2 },
      Layer.shadow,
      0.3,
    );
    easel.stand(picture, { x, y: y + Math.sin(now / 320) * 1.4 }, y);
    drawGlint(frame, { x, y: y - 11 });
  } else {
    easel.centre(
      pictures.get('mound', () => paintSign('mound')),
      { x, y },
      Layer.shadow,
    );
    drawGlint(frame, { x, y: y - 3 });
  }
  frame.lamps.push({ x, y, ...ITEM_LAMP });
  frame.keptInSight.push({ x, y: y - 4, foot: y });
}

/** Something small that a detective should look at. */
function drawTrace(frame: Frame, spot: Spot): void {
  if (spot.area !== frame.area) return;
  const { x, y } = inPixels(spot);
  const glass = frame.pictures.get('trace', () => paintSign('trace'));
  frame.easel.stand(glass, { x, y: y + Math.sin(frame.now / 320) * 1.4 }, Layer.signs);
  drawGlint(frame, { x, y: y - 8 });
  frame.keptInSight.push({ x, y: y - 4, foot: y });
}

export function drawItems(frame: Frame): void {
  const { game } = frame;
  for (const { id, spot } of visibleItems(game))
    drawFind(frame, spot, isTrue(game.state.facts, 'hidden', id) ? null : iconOf(frame, id));
  for (const { spot, kind } of game.state.pacing.finds)
    drawFind(frame, spot, pictureOf(frame, game.pack.encounters.finds[kind].icon));
  for (const { spot } of traces(game)) drawTrace(frame, spot);
  for (const { spot, icon } of questThings(game)) drawFind(frame, spot, icon ? pictureOf(frame, icon) : null);
}

export function drawChests(frame: Frame): void {
  const { game, area, view, easel, pictures } = frame;
  const near = widened(view, CHEST_SIZE);
  for (const [index, { spot }] of game.world.treasures.entries()) {
    const { x, y } = inPixels(spot);
    if (spot.area !== area || !contains(near, x, y)) continue;
    const isOpen = game.state.opened.includes(index);
    easel.centre(
      pictures.get('shadow 10', () => paintShadow(10)),
      { x: x + 1, y: y + 3 },
      Layer.shadow,
      0.3,
    );
    easel.stand(
      pictures.get(`chest ${isOpen}`, () => paintChest(isOpen)),
      { x, y: y + 5 },
      y - 1,
    );
    if (!isOpen) drawGlint(frame, { x, y: y - 6 });
  }
}

export function drawGates({ game, area, easel, pictures }: Frame): void {
  for (const gate of game.world.gates) {
    if (gate.area !== area) continue;
    const { top, width, height } = gate.tiles;
    const middle = middleOf(gate.tiles);
    const { gate: style } = styleAt(game, area, middle);
    const shut = isShut(game, gate);
    const picture = pictures.get(`gate ${style} ${width} ${shut}`, () => paintGate(style, width, shut));
    easel.stand(picture, inPixels({ x: middle.x, y: top + height }));
  }
}

/** A bobbing arrow over the objective that the hero follows, and a faint, still one over each of the others. A question mark over each giver. */
export function drawMarkers({ game, marks, area, easel, pictures, now }: Frame, actors: Actors): void {
  if (!heroHasControl(game) || game.state.scene) return;
  for (const giver of [...giversAbout(game), ...clientsAbout(game)].filter((actor) => actor.area === area)) {
    const { x, y } = actors.pointOn(giver, 1);
    easel.stand(
      pictures.get('favour', () => paintSign('favour')),
      { x, y: y - MARKER_CLEARANCE.giver + Math.sin(now / 400) },
      Layer.signs,
    );
  }
  const followed = marks.find(({ isFollowed }) => isFollowed);
  for (const { spot, isFollowed } of marks) {
    if (spot.area !== area || (!isFollowed && followed && apart(spot, followed.spot) < 0.5)) continue;
    const there = game.state.actors.find((actor) => actor.role !== 'hero' && apart(actor, spot) < 0.5);
    const { x, y } = there ? actors.pointOn(there, 1) : inPixels(spot);
    const height =
      MARKER_CLEARANCE[there ? 'head' : 'spot'] + (isFollowed ? Math.abs(Math.sin(now / 260)) * 4 : 0);
    easel.stand(
      pictures.get('marker', () => paintSign('marker')),
      { x, y: y - height },
      Layer.signs,
      isFollowed ? 1 : FAINT,
    );
  }
}
