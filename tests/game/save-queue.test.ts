import { EventEmitter, once } from 'node:events';
import { expect, it } from 'vitest';
import { SaveQueue } from '../../src/game/saves/save-queue.ts';

const aMoment = () => new Promise((resolve) => setTimeout(resolve));

it('never overlaps writes, and stores the newest text last', async () => {
  const log = [];
  const disk = new EventEmitter();
  const queue = new SaveQueue(async (text) => {
    log.push(`begin ${text}`);
    if (text === 'first') await once(disk, 'done');
    log.push(`end ${text}`);
  });

  queue.write('first');
  await aMoment();
  queue.write('overtaken');
  const written = queue.write('last');
  await aMoment();
  expect(log).toEqual(['begin first']);

  disk.emit('done');
  await written;
  expect(log).toEqual(['begin first', 'end first', 'begin last', 'end last']);
});
