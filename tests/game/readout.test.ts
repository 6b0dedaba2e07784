import { expect, test } from 'vitest';
import { Readout } from '../../src/game/play/readout.ts';
import { growWorld, readStory, startGame } from '../../src/index.ts';

test.each([
  ['over a tall head', -90, -90],
  ['no lower than over a person', -5, -22],
])('a name goes %s', (_where, headY, nameY) => {
  const story = readStory('talk(Ada, dragon, meadow)');
  const game = startGame(story, growWorld(story, { seed: '1' }));
  const dragon = game.state.actors.find(({ id }) => id === 'dragon');
  game.state.speech[0].speaker = 'dragon';
  const readout = new Readout(game);
  readout.refresh({
    area: dragon.area,
    settled: true,
    toScreen: ({ x, y }) => ({ x: (x - dragon.x) * 16, y: (y - dragon.y) * 16 }),
    headOf: () => ({ x: 0, y: headY }),
  });
  expect(readout.tags.value).toMatchObject([{ x: 0, y: nameY }]);
});
