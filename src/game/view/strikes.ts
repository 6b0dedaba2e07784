import {
  ARC_FRAMES,
  PUFF_FRAMES,
  paintArc,
  paintPuff,
  paintSpark,
  SPARK_FRAMES,
} from '../../art/effects/blows.ts';
import { BURST_FRAMES, paintBurst } from '../../art/effects/marks.ts';
import { paintNumber, paintToken } from '../../art/effects/tallies.ts';
import type { Sprite } from '../../art/sprite.ts';
import type { Element } from '../../pack/attacks.ts';
import type { Trick, Zone } from '../../play/combat/state.ts';
import { circleAt } from '../../play/combat/zones.ts';
import type { GameEvent } from '../../play/events.ts';
import type { Actor } from '../../play/state.ts';
import type { Actors } from './actors.ts';
import { type Flourish, flipBook } from './flourish.ts';
import { Layer } from './layers.ts';
import { layZone } from './telegraphs.ts';

const ARC_HEADINGS = 8;
const DUSTY_TRICKS: readonly Trick[] = ['burrowed', 'surfaced', 'blinked', 'rose', 'vanished'];

function swing(actor: Actor, actors: Actors, isHeavy: boolean): Flourish {
  const eighth = Math.round((Math.atan2(actor.facing.y, actor.facing.x) / (2 * Math.PI)) * ARC_HEADINGS);
  const paint = (stage: number): Sprite => paintArc((eighth / ARC_HEADINGS) * 2 * Math.PI, stage, isHeavy);
  return {
    area: actor.area,
    lastsMs: isHeavy ? 280 : 200,
    draw: flipBook(`arc ${eighth} ${isHeavy}`, ARC_FRAMES, paint, actors.pointOn(actor, 0.35)),
  };
}

export function puff(actor: Actor, actors: Actors, height = 0.45): Flourish {
  const draw = flipBook('puff', PUFF_FRAMES, paintPuff, actors.pointOn(actor, height));
  return { area: actor.area, lastsMs: 420, draw };
}

function burst(zone: Zone, element: Element): Flourish {
  return {
    area: zone.area,
    lastsMs: 340,
    draw(frame, age) {
      const stage = Math.floor(age * BURST_FRAMES);
      layZone(
        frame,
        zone,
        `burst ${element} ${stage}`,
        (form) => paintBurst(form, element, stage),
        Layer.signs - 1,
        0.9,
      );
    },
  };
}

/** Something that leaps from an actor's head and fades. */
function popUp(actor: Actor, actors: Actors, name: string, paint: () => Sprite): Flourish {
  const { x, y } = actors.pointOn(actor, 1);
  // So that the numbers of a combo do not cover one another.
  const drift = ((actor.struckAt % 5) - 2) * 5;
  return {
    area: actor.area,
    lastsMs: 750,
    draw({ easel, pictures }, age) {
      const risen = 1 - (1 - age) ** 3;
      const foot = { x: x + drift * risen, y: y - 3 - 14 * risen };
      easel.stand(pictures.get(name, paint), foot, Layer.signs + 2, Math.min(1, (1 - age) * 4));
    },
  };
}

function impact(actor: Actor, actors: Actors, damage: number, isHeavy: boolean): Flourish[] {
  const draw = flipBook('spark', SPARK_FRAMES, paintSpark, actors.pointOn(actor, 0.45));
  const spark = { area: actor.area, lastsMs: 180, draw };
  if (damage === 0) return [spark];
  const ramp = actor.role === 'hero' ? 'red' : isHeavy ? 'gold' : 'snow';
  const scale = isHeavy || actor.role === 'hero' ? 2 : 1;
  return [spark, popUp(actor, actors, `number ${damage} ${ramp}`, () => paintNumber(damage, ramp, scale))];
}

/** What shows of one of a fight's events. `actor` is whoever it is about, if anyone. */
export function strikesFor(event: GameEvent, actor: Actor | undefined, actors: Actors): Flourish[] {
  if (event.type === 'burst') return [burst(event.zone, event.element)];
  if (!actor) return [];
  switch (event.type) {
    case 'swung':
      return actor.look.body === 'human' || actor.role === 'hero'
        ? [swing(actor, actors, event.heavy ?? false)]
        : [];
    case 'hit':
      return impact(actor, actors, event.damage, event.heavy ?? false);
    case 'blocked':
      return [popUp(actor, actors, 'token shield', () => paintToken('shield'))];
    case 'dodged':
      return [event.wellTimed ? burst(circleAt(actor, 1), 'frost') : burst(circleAt(actor, 0.6), 'plain')];
    case 'phase':
      return [burst(circleAt(actor, 3), 'hex')];
    case 'second-wind':
      return [burst(circleAt(actor, 2), 'fire')];
    case 'fell':
      return actor.role === 'enemy' ? [puff(actor, actors)] : [];
    case 'trick':
      return DUSTY_TRICKS.includes(event.trick) ? [puff(actor, actors, 0.2)] : [];
    default:
      return [];
  }
}
