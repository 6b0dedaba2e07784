// npm run sheet -- [SEED...] [ENVIRONMENT...]: paints contact sheets to out/sheets/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { paintMap } from '../../src/art/map/map.ts';
import { colour } from '../../src/art/palette.ts';
import { paintChest, paintGate } from '../../src/art/scenery/fittings.ts';
import { paintProp } from '../../src/art/scenery/props.ts';
import { encodePng } from '../../src/cli/png.ts';
import { shippedPack } from '../../src/pack/pack.ts';
import { grandTour } from '../art/grand-tour.ts';
import { ENVIRONMENTS } from '../world/worlds.ts';
import { castSheets } from './cast-sheet.ts';
import { homesOf, VIEW, viewsOf } from './land-views.ts';
import { GAP, shelved } from './shelves.ts';

const FOLDER = 'out/sheets';

const pack = shippedPack();

function save(name, picture) {
  writeFileSync(`${FOLDER}/${name}.png`, encodePng(picture));
  console.log(`${FOLDER}/${name}.png`);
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

mkdirSync(FOLDER, { recursive: true });
save('props', shelved(everyProp(), 1200, colour('grass', 3)));

const named = process.argv.slice(2).filter((word) => ENVIRONMENTS.includes(word));
const given = process.argv.slice(2).filter((word) => !named.includes(word));
const seeds = given.length > 0 ? given : ['1', '2', '3'];
const gallery = (views, columns) => shelved(views, columns * (VIEW.width + GAP), colour('ink', 0));

const rows = (named.length > 0 ? named : ENVIRONMENTS).map((environment) =>
  seeds.flatMap((seed) => viewsOf(environment, seed)),
);
save('land', gallery(rows.flat(), rows[0].length));
if (named.length === 0) {
  const { fronts, rooms } = homesOf(seeds[0]);
  for (const [name, sheet] of Object.entries(castSheets(pack))) save(name, sheet);
  save('namesakes', gallery(fronts, 3));
  save('rooms', gallery(rooms, 3));
  save('map', paintMap(grandTour(seeds[0]).world, pack, 4));
}
