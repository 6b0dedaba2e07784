// npm run pictures: paints the icons and the title's still village into assets/public/.
import { writeFileSync } from 'node:fs';
import { paintScene } from '../../src/art/map/scene.ts';
import { colour, PIXELS_PER_TILE } from '../../src/art/palette.ts';
import { Sprite } from '../../src/art/sprite.ts';
import { encodePng } from '../../src/cli/png.ts';
import { paintEmblem } from '../../src/game/title/emblem.ts';
import { villageAtPeace } from '../../src/game/title/village.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { OUTDOORS } from '../../src/world/world.ts';

/** `title.css` scales it on the strength of this size. The headroom puts the logo over the roofs. */
const STILL = { width: 640, height: 420, headroom: 60 };
/** Leaves the emblem inside the circle that a launcher may cut an icon to. */
const ICON_SIDE = 128;

const pack = shippedPack();
const save = (name, picture) => writeFileSync(`assets/public/${name}.png`, encodePng(picture));

function stillVillage() {
  const { world, state } = villageAtPeace(pack, 'title');
  const { width, height, headroom } = STILL;
  const left = Math.round(state.vantage.x * PIXELS_PER_TILE - width / 2);
  const top = Math.round(state.vantage.y * PIXELS_PER_TILE - height / 2 - headroom);
  return paintScene(world, OUTDOORS, pack, { left, top, width, height });
}

function icon(side) {
  const emblem = paintEmblem(pack.scenery);
  const tile = new Sprite(ICON_SIDE, ICON_SIDE).rect(0, 0, ICON_SIDE, ICON_SIDE, colour('blue', 1));
  tile.ellipse(ICON_SIDE / 2, ICON_SIDE / 2, 50, 50, colour('blue', 2));
  tile.overlay(emblem, (ICON_SIDE - emblem.width) >> 1, ((ICON_SIDE - emblem.height) >> 1) - 6);
  const source = (pixel) => Math.floor((pixel * ICON_SIDE) / side);
  return new Sprite(side, side).rect(0, 0, side, side, (x, y) => tile.get(source(x), source(y)));
}

save('village', stillVillage());
for (const side of [256, 512]) save(`icon-${side}`, icon(side));
