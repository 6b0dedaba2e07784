import { shippedPack } from '../../src/pack/pack.ts';
import { DEFAULT_PRESET, presetModel } from '../../src/pack/player.ts';
import { readStory } from '../../src/story/read.ts';
import { growWorld } from '../../src/world/grow.ts';

/** A world with an island for each place, and two gates in its ruins so that it has a vault. */
export function grandTour(seed, places = Object.keys(shippedPack().land.designer.environments)) {
  const pack = shippedPack();
  const visits = places.map((place) => `talk(pilgrim, guide, ${place})`);
  const text = [
    'title: The Grand Tour',
    ...visits,
    'take(pilgrim, iron key, ruins)',
    'unlock(pilgrim, iron key, ruins)',
    'take(pilgrim, gold key, ruins)',
    'unlock(pilgrim, gold key, ruins)',
    'take(pilgrim, relic, ruins)',
  ].join('\n');
  const story = readStory({ name: 'tour.story', text }, pack.lore);
  const world = growWorld(story, pack, { seed, player: presetModel(pack.player, DEFAULT_PRESET) });
  return { pack, story, world };
}
