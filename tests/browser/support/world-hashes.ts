import { shippedPack } from '../../../src/pack/pack.ts';
import { shippedFiles } from '../../../src/pack/shipped.ts';
import { readStory } from '../../../src/story/read.ts';
import { growWorld } from '../../../src/world/grow.ts';
import { hashWorld } from '../../world/hash.ts';

/** Runs in Node and, bundled, in the browser. The seeds take the presets in turn. */
export function worldHashes(seeds) {
  const pack = shippedPack();
  const story = readStory(shippedFiles['stories/salt-crown.story'], pack.lore);
  const { presets } = pack.player;
  return seeds.map((seed, index) =>
    hashWorld(growWorld(story, pack, { seed, player: presets[index % presets.length].model })),
  );
}
