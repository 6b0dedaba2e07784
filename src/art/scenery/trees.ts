import { hashPoint } from '../../core/hash.ts';
import { clamp, magnitude } from '../../core/maths.ts';
import type { Ramp } from '../../core/ramps.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import type { Painter, Recipe } from './recipe.ts';

const GOLDEN_ANGLE = 2.4;

/** A mass of leaves made of overlapping clumps. */
export function crown(
  sprite: Sprite,
  x: number,
  y: number,
  width: number,
  height: number,
  recipe: Recipe,
): void {
  const { ramp, random, variant } = recipe;
  const count = Math.max(9, Math.round((width * height) / 8));
  const clumps = Array.from({ length: count }, (_, index) => {
    const angle = index * GOLDEN_ANGLE + random.next() * 0.6;
    const out = Math.sqrt((index + 0.5) / count) * random.between(0.88, 1.05);
    return { across: Math.cos(angle) * out, down: Math.sin(angle) * out };
  }).sort((one, other) => other.down - one.down);

  sprite.ellipse(x, y + 1, width + 2, height + 2, colour(ramp, 1));
  for (const { across, down } of clumps) {
    const radius = width < 9 ? random.between(2.6, 4.2) : random.between(4.2, 6.6);
    const tone = 2.9 - across * 0.55 - down * 1.05 + random.between(-0.35, 0.35);
    sprite.ellipse(x + across * width, y + down * height, radius + 0.8, radius, (right, low, column, row) => {
      const ragged = hashPoint(column >> 1, row, variant) - 0.5;
      if (magnitude(right, low) + ragged * 0.4 > 0.98) return CLEAR;
      const light = -right * 0.4 - low * 0.9 + ragged * 0.35;
      return colour(ramp, clamp(tone + (light > 0.4 ? 1 : light < -0.4 ? -1.2 : 0), 1, 5));
    });
  }
}

function trunk(sprite: Sprite, top: number, girth: number, bark: Ramp): void {
  const isPale = bark === 'cream';
  for (let y = Math.floor(top); y < sprite.height; y++) {
    const half = Math.floor(girth + Math.max(0, y - sprite.height + girth * 1.7) * 0.7);
    sprite.rect(sprite.width / 2 - half, y, half * 2, 1, (column) => {
      const x = column - half;
      const isScar = isPale ? hashPoint(x >> 1, y) > 0.8 : hashPoint(x, y >> 2) > 0.75;
      if (isScar || y < top + (sprite.height - top) * 0.5) return colour(bark, isPale && !isScar ? 3 : 1);
      return colour(bark, (x < -girth / 3 ? 3 : x > half - 3 ? 1 : 2) + (isPale ? 2 : 0));
    });
  }
}

/** The trim is its bark. A pale one makes a slender tree. */
export const tree: Painter = (recipe) => {
  const bark = recipe.trim ?? 'wood';
  const size = recipe.scale * recipe.random.between(0.92, 1.12);
  const spread = (bark === 'cream' ? 10.5 : 16.5) * size;
  const sprite = new Sprite(2 * Math.ceil(spread + 8), 37 * size + 11);
  trunk(sprite, 22 * size + 6, bark === 'cream' ? 2 : 3 * size ** 1.4, bark);
  crown(sprite, sprite.width / 2, 12 * size + 7, spread, 12 * size, recipe);
  return sprite;
};

export const willow: Painter = (recipe) => {
  const { ramp, random } = recipe;
  const sprite = new Sprite(52, 52);
  trunk(sprite, 22, 3.5, 'dark');
  crown(sprite, 26, 16, 16, 9, recipe);
  for (const tier of [1, 0]) {
    for (let x = 4 + tier; x < 47; x += 3) {
      const out = Math.abs(x - 25) / 22;
      const top = 10 + tier * 11 + out * out * (9 - tier * 6) + random.below(4);
      const length = 7 + out * 11 + random.below(6);
      const tone = 4.2 - x / 34 - tier * 0.7;
      sprite.rect(x, top, 2, length, (column, row) =>
        colour(ramp, Math.max(1, tone - column - ((row + x) % 4 === 0 ? 0.7 : 0))),
      );
    }
  }
  return sprite;
};

/** A slim flame of leaves, for avenues. */
export const cypress: Painter = ({ ramp, variant }) => {
  const height = 38 + (variant % 2) * 2;
  const sprite = new Sprite(18, height + 4);
  sprite.rect(7, height - 2, 4, 6, (x) => colour('wood', x > 1 ? 1 : 2));
  return sprite.rect(0, 0, 18, height, (x, y) => {
    const down = (y + 1) / height;
    const half = 7.5 * Math.sin(Math.PI * 0.88 * down ** 1.25) ** 0.7;
    const spray = hashPoint(x >> 1, (y + (x & 2) * 2 + (x & 1)) >> 2, variant) - 0.5;
    const across = (x - 8.5) / (half + spray * 1.2 + 0.4);
    if (Math.abs(across) > 1) return CLEAR;
    return colour(ramp, clamp(3.3 - across * 1.3 - down * 0.9 + spray * 1.5, 1, 5));
  });
};

/** The trim lies on its boughs. */
export const pine: Painter = ({ ramp, trim, variant, scale }) => {
  const tiers = Math.round((4 + ((variant + 1) % 3)) * scale);
  const middle = Math.ceil(5 + tiers * 2.6);
  const sprite = new Sprite(middle * 2, tiers * 7 + 17);
  sprite.rect(middle - 2, sprite.height - 10, 4, 10, (x, y) => colour('wood', y < 5 || x > 1 ? 1 : 2));
  for (let tier = tiers - 1; tier >= 0; tier--) {
    const height = 13 + tier * 0.8;
    const half = 5 + tier * 2.4;
    for (let x = -middle; x < middle; x++) {
      const out = Math.abs(x + 0.5);
      const hem = height - (out * out) / half / 4 - ((x + 64 + tier) & 2) - hashPoint(x, tier, variant);
      sprite.rect(middle + x, tier * 7, 1, hem, (_, y) => {
        if (out > ((y + 1) / height) * half * 1.15) return CLEAR;
        const tone = 3 - (x / half) * 1.1 + (y > hem - 3 && x < 2 ? 0.8 : 0) - (tier > 0 && y < 8 ? 1.2 : 0);
        return trim && tone > 2.5 && y < hem - 1.5
          ? colour(trim, tone + 1.3)
          : colour(ramp, clamp(tone, 1, 5));
      });
      if (out < half) sprite.shadeRect(middle + x, tier * 7 + hem + 1, 1, 2, -1);
    }
  }
  return sprite;
};

export const deadTree: Painter = ({ ramp, random, scale }) => {
  const sprite = new Sprite(2 * Math.round(28 * scale), 52 * scale);
  const branch = (x: number, y: number, lean: number, length: number, girth: number): void => {
    const tipX = x + Math.sin(lean) * length;
    const tipY = y - Math.cos(lean) * length;
    const bark = (column: number): number => colour(ramp, column === 0 ? 4 : column === girth - 1 ? 2 : 3);
    sprite.line(x - girth / 2, y, tipX - girth / 2, tipY, bark, girth);
    if (girth === 1) return;
    const thinner = Math.min(3, girth - 1);
    branch(tipX, tipY, lean - random.between(0.4, 0.8), length * 0.72, thinner);
    branch(tipX, tipY, lean + random.between(0.35, 0.8), length * 0.68, thinner);
  };
  sprite.ellipse(sprite.width / 2, sprite.height, 6 * scale, 4 * scale, colour(ramp, 2));
  branch(sprite.width / 2, sprite.height - 1, random.between(-0.15, 0.15), 19 * scale, Math.round(5 * scale));
  return sprite;
};

export const palm: Painter = ({ ramp, random }) => {
  const sprite = new Sprite(60, random.whole(48, 58));
  const lean = random.between(-8, 8);
  for (let y = sprite.height - 1; y > 14; y--) {
    const x = 28 + ((sprite.height - y) / (sprite.height - 14)) ** 2 * lean;
    sprite.rect(x, y, 4, 1, (column) => colour('wood', (column < 2 ? 4 : 3) - Number(y % 4 === 0)));
  }
  sprite.ball(28 + lean, 19, 2.5, 2.5, 'dark').ball(32 + lean, 20, 2.5, 2.5, 'dark');
  for (const bearing of [-1.4, -2, -0.8, 3.9, -0.2, 3.3, 0.45, 2.7]) {
    const angle = bearing + random.between(-0.12, 0.12);
    for (let along = 0; along < 21; along++) {
      const x = 30 + lean + Math.cos(angle) * along;
      const y = 14 + Math.sin(angle) * along * 0.8 + along * along * 0.028;
      const droop = 1 + Math.sin((along / 21) * Math.PI) * (along % 2 ? 6 : 3);
      sprite.rect(x, y, 1, droop, (_, row) =>
        colour(ramp, Math.max(3, 5 - row) - Number(bearing > 0 && bearing < 1)),
      );
    }
  }
  return sprite;
};
