// node tests/tools/run.mjs tests/tools/sheet.ts [SEED...]: paints contact sheets of the scenery to out/sheets/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { paintMap } from '../../src/art/map/map.ts';
import { paintScene } from '../../src/art/map/scene.ts';
import { colour, PIXELS_PER_TILE } from '../../src/art/palette.ts';
import { paintChest, paintGate } from '../../src/art/scenery/fittings.ts';
import { paintProp } from '../../src/art/scenery/props.ts';
import { Sprite } from '../../src/art/sprite.ts';
import { encodePng } from '../../src/cli/png.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { OUTDOORS } from '../../src/world/world.ts';
import { grandTour } from '../art/grand-tour.ts';

const FOLDER = 'out/sheets';
const GAP = 4;
const VIEW = { width: 480, height: 270 };

const pack = shippedPack();

function save(name, picture) {
  writeFileSync(`${FOLDER}/${name}.png`, encodePng(picture));
  console.log(`${FOLDER}/${name}.png`);
}

function shelved(pictures, width, background) {
  let [x, y, bottom] = [0, 0, 0];
  const placed = pictures.map((picture) => {
    if (x + picture.width > width) [x, y] = [0, bottom + GAP];
    bottom = Math.max(bottom, y + picture.height);
    x += picture.width + GAP;
    return [picture, x - picture.width - GAP, y];
  });
  const sheet = new Sprite(width, bottom).rect(0, 0, width, bottom, background);
  for (const [picture, left, top] of placed) sheet.stamp(picture, left, top);
  return sheet;
}

function everyProp() {
  const props = [...pack.scenery.props].flatMap(([kind, { variants }]) => [
    ...Array.from({ length: variants }, (_, variant) => paintProp(pack.scenery, kind, variant)),
    ...(pack.land.props.get(kind)?.tags.includes('building') ? ['burning', 'ruined'] : []).map((condition) =>
      paintProp(pack.scenery, kind, 0, condition),
    ),
  ]);
  const fittings = [true, false].flatMap((state) => [
    paintGate('iron', 3, state),
    paintGate('timber', 3, state),
    paintChest(state),
  ]);
  return [...props, ...fittings].sort((one, other) => other.height - one.height);
}

/** What the player would see from a spot, in daylight. */
function viewFrom(world, { area, x, y }) {
  const left = Math.round(x * PIXELS_PER_TILE - VIEW.width / 2);
  const top = Math.round(y * PIXELS_PER_TILE - VIEW.height * 0.65);
  return paintScene(world, area, pack, { left, top, ...VIEW });
}

mkdirSync(FOLDER, { recursive: true });
save('props', shelved(everyProp(), 1200, colour('grass', 3)));

const seeds = process.argv.length > 2 ? process.argv.slice(2) : ['1', '2', '3'];
for (const seed of seeds) {
  const { world } = grandTour(seed);
  const spots = [...new Set(world.stageOfStep)].map((stage) => world.stages[stage].centre);
  const fronts = world.doors.map((door) => door.at).filter(({ area }) => area === OUTDOORS);
  const views = [...spots, ...fronts].map((spot) => viewFrom(world, spot));
  save(`places-${seed}`, shelved(views, 3 * (VIEW.width + GAP), colour('ink', 0)));
  save(`map-${seed}`, paintMap(world, pack, 4));
}
