import { taleFor } from '../../director/tale/write.ts';
import { type Design, packOf, storyOf } from '../../pack/design.ts';
import type { Pack } from '../../pack/pack.ts';
import type { Game } from '../../play/game.ts';
import { startGame } from '../../play/start.ts';
import type { Story } from '../../story/story.ts';
import type { WorldGraph } from '../../world/graph.ts';
import { type Growth, growWorld, worldOf } from '../../world/grow.ts';
import type { World } from '../../world/world.ts';

export type Texts = Pick<Design, 'story' | 'files'>;

/** What all the worlds of a design have in common. */
export type Makings = Texts & Pick<Design, 'locks'>;

export type Visitor = Pick<Design, 'seed' | 'player'>;

/** All that one world is made from. */
export type Commission = Makings & Visitor;

interface Undertaking {
  pack: Pack;
  story: Story;
  growth: Growth;
}

export function undertake(commission: Commission): Undertaking {
  const { seed, player, locks } = commission;
  const pack = packOf(commission);
  const story = storyOf(commission);
  if (story) return { pack, story, growth: { seed, player, locks } };
  return { pack, story: taleFor(pack, { seed, player }), growth: { seed, player } };
}

/** Given the `graph` that the commission comes to, it is spared the evolution. */
export function worldFor(commission: Commission, graph?: WorldGraph): Undertaking & { world: World } {
  const { pack, story, growth } = undertake(commission);
  const world = graph ? worldOf(graph, story, pack, growth) : growWorld(story, pack, growth);
  return { pack, story, growth, world };
}

export const gameFor = (commission: Commission): Game =>
  startGame({ ...worldFor(commission), player: commission.player });
