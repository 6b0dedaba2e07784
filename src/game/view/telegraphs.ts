import {
  boundsOf,
  type Form,
  PUDDLE_FRAMES,
  paintAimDot,
  paintMark,
  paintMarkEdge,
  paintMound,
  paintPuddle,
} from '../../art/effects/marks.ts';
import { paintToken, type Token } from '../../art/effects/tallies.ts';
import type { Sprite } from '../../art/sprite.ts';
import type { Point } from '../../core/maths.ts';
import { aimedAt } from '../../play/combat/arms.ts';
import { isDazed, isSlowed } from '../../play/combat/bout.ts';
import { isGuarding } from '../../play/combat/manners.ts';
import type { Zone } from '../../play/combat/state.ts';
import { along } from '../../play/combat/zones.ts';
import { type Actor, ticksIn } from '../../play/state.ts';
import { heroHasControl } from '../../play/surroundings.ts';
import type { Actors } from './actors.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { drawLob } from './missiles.ts';
import { inPixels } from './space.ts';

/** A long lane needs fine steps to point true. */
const HEADINGS: Record<Zone['shape'], number> = { circle: 1, fan: 32, lane: 128 };
const FILL_STAGES = 5;
const TILES_BETWEEN_DOTS = 0.6;
const POOL_FADES = ticksIn(0.6);

/** Lays a picture of a zone on the ground. Zones of nearly one form share it. */
export function layZone(
  { easel, pictures }: Frame,
  zone: Zone,
  name: string,
  paint: (form: Form) => Sprite,
  depth: number,
  alpha: number,
): void {
  const turn = (2 * Math.PI) / HEADINGS[zone.shape];
  const angle = Math.round(Math.atan2(zone.toward.y, zone.toward.x) / turn) * turn;
  const form = { ...zone, toward: { x: Math.cos(angle), y: Math.sin(angle) } };
  const picture = pictures.get(`${name} ${zone.shape} ${zone.size} ${zone.width} ${angle}`, () =>
    paint(form),
  );
  const { x, y } = inPixels(zone);
  const { width, height, left, top } = boundsOf(form);
  easel.centre(picture, { x: x + left + (width >> 1), y: y + top + (height >> 1) }, depth, alpha);
}

function drawAimLine({ easel, pictures }: Frame, zone: Zone, share: number): void {
  const dot = pictures.get('aim-dot', paintAimDot);
  for (let length = 1; length < zone.size; length += TILES_BETWEEN_DOTS) {
    const alpha = length / zone.size <= share ? 1 : 0.4;
    easel.centre(dot, inPixels(along(zone, zone.toward, length)), Layer.signs, alpha);
  }
}

function drawAim(frame: Frame, foe: Actor): void {
  const aim = foe.bout?.aim;
  if (!aim) return;
  const { kind, element } = frame.game.pack.attacks[aim.attack];
  const share = 1 - foe.poseLeft / aim.ticks;
  const stage = Math.ceil(share * FILL_STAGES);
  for (const zone of aim.zones) {
    if (kind === 'shot') {
      drawAimLine(frame, zone, share);
      continue;
    }
    layZone(
      frame,
      zone,
      `mark ${stage}`,
      (form) => paintMark(form, stage / FILL_STAGES),
      Layer.shadow - 1,
      0.45,
    );
    // The edge is unlit and over the trees, so that no attack comes unseen.
    layZone(frame, zone, 'mark-edge', paintMarkEdge, Layer.signs - 1, 0.45 + share * 0.5);
    if (kind === 'lob') drawLob(frame, element, foe, zone, share);
  }
}

function drawToken({ easel, pictures }: Frame, token: Token, middle: Point): void {
  easel.centre(
    pictures.get(`token ${token}`, () => paintToken(token)),
    middle,
    Layer.signs,
  );
}

function drawCondition(frame: Frame, actor: Actor, actors: Actors): void {
  const { game, easel, pictures, now } = frame;
  if (actor.bout?.buriedUntil) {
    const heave = Math.floor(now / 120) % 2;
    easel.stand(
      pictures.get(`mound ${heave}`, () => paintMound(heave)),
      actors.pointOn(actor, 0),
    );
    return;
  }
  const circling = (token: Token, { x, y }: Point): void => {
    for (const angle of [now / 180, now / 180 + Math.PI])
      drawToken(frame, token, { x: x + Math.cos(angle) * 8, y: y + Math.sin(angle) * 3 });
  };
  if (isDazed(game, actor)) circling('star', actors.pointOn(actor, 0.9));
  if (isSlowed(game, actor)) circling('flake', actors.pointOn(actor, 0.1));
  if (!isGuarding(game, actor)) return;
  const { x, y } = actors.pointOn(actor, 0.4);
  drawToken(frame, 'shield', { x: x + actor.facing.x * 10, y: y + actor.facing.y * 7 });
}

/** Where attacks will land, what has pooled on the ground, and how things stand with each fighter. */
export function drawTelegraphs(frame: Frame, actors: Actors): void {
  const { game, area, now } = frame;
  const { combat, tick } = game.state;
  for (const { zone, element, until } of combat.pools) {
    const bubbling = Math.floor(now / 220) % PUDDLE_FRAMES;
    const paint = (form: Form): Sprite => paintPuddle(form, element, bubbling);
    const alpha = 0.85 * Math.min(1, (until - tick) / POOL_FADES);
    if (zone.area === area)
      layZone(frame, zone, `puddle ${element} ${bubbling}`, paint, Layer.shadow - 2, alpha);
  }
  for (const actor of game.state.actors) {
    if (!actor.bout || actor.area !== area) continue;
    if (actor.hostile) drawAim(frame, actor);
    drawCondition(frame, actor, actors);
  }
  const target = combat.arm !== 'blade' && heroHasControl(game) ? aimedAt(game, combat.arm) : undefined;
  if (!target || target.pose === 'winding-up') return;
  const { x, y } = actors.pointOn(target, 1);
  drawToken(frame, 'aim', { x, y: y - 10 });
}
