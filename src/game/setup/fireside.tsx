import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { HEAT } from '../../art/effects/fire.ts';
import { paintPortrait } from '../../art/figures/index.ts';
import { valueNoise } from '../../art/noise.ts';
import { CLEAR, colour, shaded } from '../../art/palette.ts';
import { Sprite } from '../../art/sprite.ts';
import { hashPoint } from '../../core/hash.ts';
import type { Look } from '../../story/look.ts';
import { usedPack } from '../design.ts';
import { useBeat } from '../widgets/beat.ts';
import { Picture } from '../widgets/picture.tsx';

const TELLER: Look = {
  body: 'human',
  colour: 'purple',
  accent: 'gold',
  skin: 'tan',
  hair: 'stone',
  hairStyle: 'long',
  beard: true,
  outfit: 'robe',
  hat: 'hood',
  weapon: 'none',
};

const WIDTH = 76;
const HEIGHT = 56;
const FIRE = { x: 60, y: 52, halfWidth: 11, height: 30 };
const FRAME_MS = 130;
const STAR_SHARE = 0.012;
const SPARKS = 5;

function paintFlames(scene: Sprite, frame: number): void {
  scene.ellipse(FIRE.x, FIRE.y, FIRE.halfWidth, FIRE.height, (across, down, x, y) => {
    const heat = 0.62 - Math.abs(across) * 0.85 + down * 1.05 + valueNoise(x / 3, y / 6 + frame * 0.6) * 0.55;
    return heat > 0 && down < 0 ? HEAT[Math.min(HEAT.length - 1, Math.floor(heat * HEAT.length))] : CLEAR;
  });
  for (let spark = 0; spark < SPARKS; spark++) {
    const rise = (frame * 2 + spark * 11) % FIRE.y;
    scene.set(FIRE.x - 10 + valueNoise(spark * 5, rise / 9) * 20, FIRE.y - rise, colour('autumn', 4));
  }
}

function paintFireside(teller: Sprite, frame: number): Sprite {
  const reach = 40 + hashPoint(frame, 0) * 3;
  // A chequered edge between the rings of firelight softens them.
  const glowAt = (x: number, y: number): number =>
    1 - (Math.hypot(x - FIRE.x, y - FIRE.y) + ((x + y) % 2) * 2) / reach;
  const scene = new Sprite(WIDTH, HEIGHT).rect(0, 0, WIDTH, HEIGHT, (x, y) => {
    const glow = glowAt(x, y);
    if (glow > 0) return colour('red', glow > 0.4 ? 1 : 0);
    return hashPoint(x, y) < STAR_SHARE ? colour('snow', 2) : colour('ink', 0);
  });
  const lit = teller.recoloured((paint, x) => shaded(paint, x < teller.width / 3 ? -1 : 0));
  scene.stamp(lit, 1, HEIGHT - teller.height);
  paintFlames(scene, frame);
  scene.line(FIRE.x - 12, FIRE.y + 3, FIRE.x + 5, FIRE.y - 1, colour('wood', 2), 7);
  return scene.line(FIRE.x + 6, FIRE.y + 3, FIRE.x - 11, FIRE.y - 1, colour('wood', 3), 7);
}

/** The teller, by a flickering fire. */
export function Fireside(): VNode {
  const teller = useMemo(() => paintPortrait(usedPack.value.figures, TELLER, 'calm'), []);
  return <Picture sprite={paintFireside(teller, useBeat(FRAME_MS))} class="fireside" />;
}
