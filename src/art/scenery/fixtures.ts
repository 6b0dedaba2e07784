import type { Fixture } from '../../world/setpieces/kinds.ts';
import { CLEAR, colour } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { paintChest } from './fittings.ts';
import { bricks } from './masonry.ts';

const [DARK, GOLD, GLOW] = [colour('ink', 0), colour('gold', 4), colour('gold', 5)];

function tablet(isDone: boolean): Sprite {
  const stone = new Sprite(14, 22)
    .ball(7, 6, 6, 6, 'stone', 4)
    .box(1, 6, 12, 13, 'stone', 4)
    .box(0, 18, 14, 4, 'stone', 3);
  stone.rect(2, 6, 10, 1, colour('stone', 4));
  const script = isDone ? colour('stone', 2) : colour('teal', 2);
  for (const row of [5, 8, 11, 14])
    stone.rect(3, row, 8, 1, (column) => ((column * 3 + row) % 5 === 0 ? CLEAR : script));
  return stone.rect(0, 17, 4, 2, colour('moss', 4)).rect(10, 20, 3, 1, colour('moss', 4));
}

function cage(isOpen: boolean): Sprite {
  const bars = new Sprite(26, 36);
  for (let x = 0; x < 26; x += 6) {
    if (!isOpen || x < 6 || x > 18) bars.rect(x, 6, 1, 28, colour('stone', 3));
  }
  if (isOpen) for (const x of [2, 4]) bars.rect(x, 8, 1, 26, colour('stone', 4));
  bars.box(2, 1, 21, 4, 'wood', 4).box(0, 4, 25, 3, 'wood', 3).box(0, 33, 25, 3, 'wood', 3);
  return isOpen ? bars : bars.box(16, 25, 5, 5, 'gold', 3).set(18, 27, DARK);
}

function vault(isOpen: boolean): Sprite {
  const house = new Sprite(30, 38).rect(1, 12, 28, 26, bricks('stone'));
  for (let step = 0; step < 4; step++) house.box(9 - 3 * step, 3 * step, 12 + 6 * step, 4, 'stone', 4);
  house.box(0, 13, 5, 25, 'stone', 4).box(25, 13, 5, 25, 'stone', 3).ball(15, 8, 2.5, 2.5, 'gold');
  const door = isOpen ? DARK : colour('teal', 2);
  house.ellipse(15, 22, 8, 7, door).rect(7, 22, 16, 16, door);
  if (isOpen) return house.box(7, 19, 3, 19, 'teal', 2).rect(15, 36, 3, 1, GOLD).set(19, 34, GOLD);
  for (const y of [21, 33]) house.rect(7, y, 16, 2, (x, row) => colour('gold', x % 4 === 1 ? 5 : 3 - row));
  return house.ball(15, 28, 3.5, 3.5, 'gold').rect(14, 27, 2, 3, DARK);
}

function altar(isDone: boolean): Sprite {
  const table = new Sprite(26, 34).ball(13, 10, 6, 9, 'stone', 3).ball(13, 4, 3.5, 4, 'stone', 4);
  table.rect(11, 4, 1, 1, DARK).rect(14, 4, 1, 1, DARK).rect(9, 11, 8, 2, colour('stone', 4));
  table.rect(3, 22, 20, 9, bricks('stone')).box(1, 17, 24, 6, 'stone', 4).box(0, 30, 26, 4, 'stone', 3);
  table.box(9, 18, 8, 11, 'red', 3).rect(9, 27, 8, 1, GOLD).ball(13, 18, 3.5, 2, 'gold');
  for (const x of [2, 22]) {
    table.rect(x, 13, 2, 6, colour('cream', 5));
    if (!isDone) table.rect(x, 10, 2, 3, (_, row) => (row === 0 ? colour('autumn', 3) : GLOW));
  }
  return table;
}

function lookout(isDone: boolean): Sprite {
  const tower = new Sprite(32, 66);
  const beam = colour('wood', 2);
  for (const y of [30, 47]) tower.line(5, y, 25, y + 16, beam, 2).line(25, y, 5, y + 16, beam, 2);
  for (const x of [3, 26]) tower.box(x, 12, 3, 54, 'wood', 3);
  for (let y = 0; y < 10; y++)
    tower.rect(13 - 1.4 * y, 4 + y, 6 + 2.8 * y, 1, (x) =>
      colour('red', y % 3 === 2 ? 2 : 3 + Number(x < 3 + y)),
    );
  tower.rect(1, 22, 30, 8, (x, y) => colour('wood', x % 4 === 3 || y === 7 ? 2 : 4 - Number(y > 0)));
  for (const x of [12, 19]) tower.rect(x, 28, 1, 38, colour('wood', 5));
  for (let y = 31; y < 64; y += 4) tower.rect(13, y, 6, 1, colour('wood', 4));
  tower.rect(15, 0, 1, 4, beam);
  return isDone ? tower.rect(16, 0, 6, 3, GOLD) : tower;
}

function lantern(isDone: boolean): Sprite {
  const post = new Sprite(14, 24)
    .box(4, 13, 6, 9, 'stone', 3)
    .box(1, 21, 12, 3, 'stone', 3)
    .box(2, 5, 10, 8, 'stone', 3);
  post.box(0, 3, 14, 3, 'moss', 4).box(4, 0, 6, 3, 'moss', 4);
  return post.rect(4, 7, 6, 4, isDone ? colour('water', 5) : DARK);
}

function barrow(isDone: boolean): Sprite {
  const mound = new Sprite(30, 30).ball(15, 27, 15, 11, 'moss', 3);
  for (const x of [3, 9, 15, 21, 27]) mound.ball(x, 28, 3, 2.5, 'stone');
  if (isDone)
    return mound.rect(13, 19, 4, 1, DARK).set(9, 21, colour('rose', 5)).set(20, 22, colour('rose', 5));
  mound.rect(14, 7, 3, 13, (x) => colour('snow', 5 - x)).box(10, 5, 11, 2, 'gold', 4);
  return mound.rect(14, 1, 3, 4, colour('red', 2)).rect(14, 0, 3, 2, GOLD);
}

const PAINTERS = { tablet, cage, vault, altar, lookout, lantern, barrow };

/** What stands at the heart of a set piece, before or after it is done. */
export function paintFixture(fixture: Fixture, isDone: boolean): Sprite {
  if (fixture === 'chest') return paintChest(isDone);
  // An outline would close the gaps between a cage's bars.
  return fixture === 'cage' ? cage(isDone) : PAINTERS[fixture](isDone).outlined();
}

/** A chest that no hand opens. */
export function paintSealedChest(): Sprite {
  const chest = paintChest(false);
  const link = (step: number): number => colour('teal', 4 + (step % 2));
  for (let step = 0; step < 14; step++)
    chest.set(1 + step, 2 + step * 0.6, link(step)).set(14 - step, 2 + step * 0.6, link(step));
  return chest.ball(8, 6, 2.5, 2.5, 'teal', 4);
}
