import { hashPoint } from '../../core/hash.ts';
import { clamp, leastBy } from '../../core/maths.ts';
import { valueNoise } from '../noise.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import type { Painter, Recipe } from './recipe.ts';

/** A stone of flat facets that sits on the bottom edge. The trim grows on top of it. */
function facetedStone(width: number, height: number, { ramp, trim, random, variant }: Recipe): Sprite {
  const SIDES = 7;
  const turn = random.next();
  const sides = Array.from({ length: SIDES }, (_, side) => {
    const angle = ((side + turn + random.between(-0.25, 0.25)) / SIDES) * 2 * Math.PI;
    return { across: Math.cos(angle), down: Math.sin(angle), reach: random.between(0.82, 0.98) };
  });
  const sprite = new Sprite(width, height);
  return sprite.rect(0, 0, width, height, (x, y) => {
    const across = ((x + 0.5) / width) * 2 - 1;
    const down = (y + 0.5) / (height * 0.6) - 1;
    const outward = (side: (typeof sides)[number], lift: number): number =>
      (side.across * (across + lift / 3) + side.down * (down + lift)) / (side.reach + side.down * lift);
    if (sides.some((side) => outward(side, 0) > 1)) return CLEAR;
    const facet = leastBy(sides, (side) => -outward(side, 0.4)) ?? sides[0];
    const isTop = outward(facet, 0.4) < 0.42;
    const tone = isTop ? 4 : clamp(2.6 - facet.across * 1.1 - facet.down * 0.7, 1, 4);
    const isGrown = trim && down < valueNoise(x / 4, y / 3, variant) * 1.2 - 1.25;
    const isPitted = hashPoint(x >> 1, y, variant) > 0.96;
    return colour(isGrown ? trim : ramp, tone - Number(y >= height - 2 || isPitted));
  });
}

export const rock: Painter = (recipe) =>
  facetedStone(
    2 * Math.round(9 * recipe.scale),
    Math.round(recipe.random.between(12, 15) * recipe.scale),
    recipe,
  );

/** A pillar of rock in layers. With a trim it is blunt, and carved with a sign in that colour. */
export const spire: Painter = ({ ramp, trim, scale, random, variant }) => {
  const half = Math.round(8 * scale);
  const sprite = new Sprite(half * 2, random.between(22, 30) * scale);
  const tip = trim || scale > 1.5 ? 0.55 : 0.08;
  for (let y = 0; y < sprite.height; y++) {
    const layer = Math.floor(y / 4);
    const taper = tip + (1 - tip) * (y / sprite.height) ** 1.3;
    const reach = Math.max(
      1,
      Math.round(half * taper * (0.85 + hashPoint(layer, variant) * 0.15)) - Math.max(0, 2 - y),
    );
    sprite.rect(half - reach, y, reach * 2, 1, (x) => {
      const seam = y % 4 === 3 && valueNoise(x / 4, layer * 3, variant) > 0.45;
      return colour(ramp, (y < 2 ? 4.5 : 4.3 - (x / reach) * 1.3) - Number(seam));
    });
  }
  return trim
    ? sprite.rows(['.x.', 'x.x', '.x.', '.x.', 'xx.', '.xx', '.x.'], { x: colour(trim, 5) }, half - 2, 8)
    : sprite;
};

function summit(sprite: Sprite, apexX: number, apexY: number, half: number, recipe: Recipe): void {
  const { ramp, trim } = recipe;
  const salt = recipe.random.below(1000);
  const height = sprite.height - apexY;
  for (let y = 0; y < height; y++) {
    const wobble = (lane: number): number => (valueNoise(y / 5, lane * 5, salt) - 0.5) * Math.min(y, 5);
    const reach = 1 + half * (y / height) ** 0.85;
    const ridge = (Math.abs(((y + salt) % 22) - 11) - 5) * Math.min(0.7, y / 30) + y * 0.1;
    const [first, last] = [Math.round(wobble(2) - reach), Math.round(reach + wobble(3))];
    for (let x = first; x < last; x++) {
      if (y > height - 1 - (x / half) ** 2 * 9 - valueNoise(x / 4, 0, salt) * 3) continue;
      // Gullies run down and away from the ridge, parallel to the slope.
      const gully = valueNoise((Math.abs(x) - y * 0.45) / 3.2, y / 16 + Math.sign(x - ridge) * 9, salt);
      const isEdge = x === first || x === last - 1;
      const tone = (x < ridge ? 3 : 2) + Number(x < ridge && gully > 0.68) - Number(gully < 0.3 || isEdge);
      const isSnowy = trim && apexY + y < sprite.height * (0.62 - gully * 0.34) - Math.abs(x) * 0.2;
      sprite.set(
        apexX + x,
        apexY + y,
        isSnowy ? colour(trim, tone + (x < ridge ? 2 : 1)) : colour(ramp, tone),
      );
    }
  }
}

/** The trim caps it. */
export const peak: Painter = (recipe) => {
  const { random, scale } = recipe;
  const scaled = (pixels: number): number => Math.round(pixels * scale);
  const middle = scaled(48);
  const sprite = new Sprite(middle * 2, scaled(random.whole(64, 82)));
  const side = random.pick([-1, 1]);
  summit(sprite, middle + side * scaled(22), scaled(random.whole(14, 22)), scaled(24), recipe);
  summit(sprite, middle - side * 3, 0, scaled(42), recipe);
  summit(
    sprite,
    middle - side * scaled(24),
    sprite.height - scaled(random.whole(28, 38)),
    scaled(20),
    recipe,
  );
  return sprite;
};

export const caveMouth: Painter = (recipe) => {
  const sprite = new Sprite(92, 72);
  const stones = [
    [16, 0, 56, 46],
    [2, 18, 38, 38],
    [50, 14, 40, 42],
    [22, 20, 48, 52],
    [0, 42, 34, 30],
    [58, 44, 34, 28],
  ];
  for (const [x, y, width, height] of stones)
    sprite.stamp(facetedStone(width, height, recipe).outlined(), x - 1, y - 1);
  sprite.ellipse(46, 68, 16, 30, (across, down, x, y) => {
    const out = Math.hypot(across, down) + hashPoint(x >> 1, y >> 2) * 0.14;
    return out > 1.04 ? CLEAR : out > 0.88 ? colour(recipe.ramp, 1) : colour('ink', Number(y > 68));
  });
  return sprite.box(31, 46, 4, 26, 'wood', 3).box(57, 46, 4, 26, 'wood', 2).box(28, 42, 36, 5, 'wood', 3);
};

export const ribcage: Painter = ({ ramp }) => {
  const sprite = new Sprite(50, 28);
  for (let rib = 0; rib < 5; rib++) {
    const height = 25 - Math.abs(rib - 1.4) * 3.6;
    for (let y = 0; y < height; y++) {
      const bow = Math.sin((y / height) * 2.6) * 4;
      sprite.rect(19 + rib * 7 - bow, 27 - y, y > height - 4 ? 2 : 3, 1, (x) => colour(ramp, 5 - x));
    }
  }
  sprite.rect(12, 24, 38, 3, (x, y) => colour(ramp, x % 4 === 3 ? 2 : 4 - y / 2));
  sprite.ball(9, 21, 7, 6, ramp, 4).box(0, 22, 9, 5, ramp, 4).rect(7, 19, 3, 3, colour('ink', 1));
  return sprite.line(11, 16, 7, 10, colour(ramp, 5), 2).rect(1, 25, 7, 1, (x) => colour(ramp, x % 2 ? 1 : 5));
};
