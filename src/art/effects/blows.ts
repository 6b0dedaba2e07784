import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';

export const ARC_FRAMES = 4;
export const SPARK_FRAMES = 3;
export const PUFF_FRAMES = 5;

const WHITE = colour('snow', 5);
const ARC_RADIUS = { light: 24, heavy: 32 };
/** Radians to each side of straight ahead. */
const ARC_SPREAD = 1.25;

/** The trail of a blade, round the middle of the picture. `heading` is in radians clockwise from east. */
export function paintArc(heading: number, frame: number, isHeavy = false): Sprite {
  const radius = isHeavy ? ARC_RADIUS.heavy : ARC_RADIUS.light;
  const lead = Math.min(1, (frame + 1) / 2);
  const tail = Math.max(0, (frame - 1) / 3);
  const trail = new Sprite(radius * 2, radius * 2);
  return trail.ellipse(radius, radius, radius, radius * 0.85, (across, down) => {
    const angle = Math.atan2(down, across) - heading;
    const offHeading = Math.atan2(Math.sin(angle), Math.cos(angle));
    // A blow to the west also comes from above, as it does in the mirrored figure.
    const swept = 0.5 + (offHeading * (Math.cos(heading) < -0.1 ? -1 : 1)) / (2 * ARC_SPREAD);
    if (swept < tail || swept > lead) return CLEAR;
    const thickness = Math.sin(Math.PI * ((swept - tail) / (lead - tail)) ** 1.6) * (0.36 - tail * 0.3);
    const depth = (1 - Math.hypot(across, down)) / thickness;
    if (depth > 1) return CLEAR;
    return depth < 0.55 ? WHITE : colour(isHeavy ? 'gold' : 'water', depth < 0.8 ? 5 : 4);
  });
}

export function paintSpark(frame: number): Sprite {
  const spark = new Sprite(21, 21);
  for (let ray = 0; ray < 8; ray++) {
    const length = ray % 2 ? 1 : 0.7;
    const [x, y] = [Math.cos((ray * Math.PI) / 4) * length, Math.sin((ray * Math.PI) / 4) * length];
    const [from, to] = [frame * 4, 6 + frame * 2];
    spark.line(10 + x * from, 10 + y * from, 10 + x * to, 10 + y * to, colour('gold', 5 - frame * 0.6));
  }
  return frame === 0 ? spark.ellipse(10.5, 10.5, 3, 3, WHITE) : spark;
}

/** The burst of dust that a beaten enemy leaves. */
export function paintPuff(frame: number): Sprite {
  const puff = new Sprite(36, 36);
  const spread = [4, 8, 11, 13, 14][frame];
  for (let cloud = 0; cloud < 7; cloud++) {
    const angle = (cloud / 7) * 2 * Math.PI;
    const radius = (5.5 - frame) * (cloud % 2 ? 1 : 0.8);
    puff.ball(
      18 + Math.cos(angle) * spread,
      19 - frame + Math.sin(angle) * spread * 0.8,
      radius,
      radius,
      'snow',
      4,
    );
  }
  return puff;
}

export const HEALTH_BAR_LENGTH = 14;

export function paintHealthBar(share: number): Sprite {
  const length = HEALTH_BAR_LENGTH;
  return new Sprite(length, 2)
    .rect(0, 0, length, 2, (x, y) =>
      x < Math.ceil(share * length) ? colour('red', 4 - y) : colour('ink', 3),
    )
    .outlined(colour('ink', 0));
}
