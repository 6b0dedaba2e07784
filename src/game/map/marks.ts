import { swatch } from '../../art/palette.ts';
import { Sprite } from '../../art/sprite.ts';
import { heartOf } from '../../play/atlas.ts';
import { isShut } from '../../play/footing.ts';
import type { Game } from '../../play/game.ts';
import { openShops } from '../../play/growth/shops.ts';
import { followedAmong, thingsToDo } from '../../play/guidance/following.ts';
import { giversAbout } from '../../play/quests/listing.ts';
import { setPiecesOf } from '../../play/setpieces/listing.ts';
import { markedChests } from '../../play/talk/favours.ts';
import { capitalised } from '../../story/names.ts';
import { regionAt, type Spot } from '../../world/world.ts';

interface Mark {
  spot: Spot;
  text: string;
}

interface MarkKind {
  /** What the key calls it. */
  name: string;
  sprite: Sprite;
  /** `picked` is the step of the objective that the player chose to follow. */
  find(game: Game, picked: number | null): Mark[];
}

const KEY = {
  w: swatch('cream5'),
  y: swatch('gold4'),
  g: swatch('gold3'),
  b: swatch('gold2'),
  r: swatch('red3'),
  m: swatch('red2'),
  a: swatch('blue4'),
  n: swatch('blue3'),
  s: swatch('stone4'),
  k: swatch('ink2'),
};

const drawn = (rows: string): Sprite => Sprite.fromRows(rows.split(' '), KEY).outlined(swatch('wood0'));

function isKnown({ world, state }: Game, spot: Spot): boolean {
  const region = regionAt(world, spot);
  return state.visited.includes(region) || state.atlas.revealed.includes(region);
}

function hearts(game: Game, regions: readonly number[], kind: 'island' | 'bridge'): Mark[] {
  const { world } = game;
  return regions.flatMap((region) => {
    const spot = heartOf(world, region);
    return spot && world.graph.regions[region].kind === kind
      ? { spot, text: capitalised(world.regionNames[region]) }
      : [];
  });
}

function tasks(game: Game, picked: number | null, isFollowed: boolean): Mark[] {
  const open = thingsToDo(game);
  const followed = followedAmong(open, picked);
  return open.filter((task) => (task === followed) === isFollowed);
}

/** Everything that the map marks, from the lowest to the topmost. The key lists those that are there. */
export const MARK_KINDS: readonly MarkKind[] = [
  {
    name: 'Place',
    sprite: drawn('wrrrr. wrrrrr wrmmm. w..... w..... w.....'),
    find: (game) => hearts(game, game.state.atlas.found, 'island'),
  },
  {
    name: 'Landmark',
    sprite: drawn('...a... ..awn.. aawwann .aaann. .an.nn. .n...n.'),
    find: (game) => hearts(game, game.state.atlas.revealed, 'bridge'),
  },
  {
    name: 'Left to do',
    sprite: drawn('y...y .y.y. ..w.. .y.y. y...y'),
    find: (game) =>
      setPiecesOf(game)
        .filter(({ found, done }) => found && !done)
        .map(({ spot, name }) => ({ spot, text: name })),
  },
  {
    name: 'Shut gate',
    sprite: drawn('.sss. .s.s. wssss sskss sskss sssss'),
    find: (game) =>
      game.world.gates
        .filter((gate) => isShut(game, gate) && isKnown(game, gate.front))
        .map(({ front }) => ({ spot: front, text: 'A shut gate' })),
  },
  {
    name: 'Shop',
    sprite: drawn('rwrwrwr rwrwrwr m.m.m.m b.....b bgggggb bbbbbbb'),
    find: (game) =>
      openShops(game)
        .filter(({ keeper }) => isKnown(game, keeper))
        .map(({ keeper, kind }) => ({ spot: keeper, text: capitalised(kind.name) })),
  },
  {
    name: 'Chest',
    sprite: drawn('.mrrrm. mrrrrrm yyykyyy mrryrrm mmmmmmm'),
    find: (game) => markedChests(game).map((spot) => ({ spot, text: 'A chest that you were told of' })),
  },
  {
    name: 'Favour',
    sprite: drawn('.yyy. yy.yg ...yg ..yg. ..... ..yg.'),
    find: (game) =>
      giversAbout(game)
        .filter((giver) => isKnown(game, giver))
        .map((giver) => ({ spot: giver, text: `${capitalised(giver.name)} has a favour to ask` })),
  },
  {
    name: 'Other task',
    sprite: drawn('...w... ..wkw.. .wkkkw. wkkkkkw .wkkkw. ..wkw.. ...w...'),
    find: (game, picked) => tasks(game, picked, false),
  },
  {
    name: 'Objective',
    sprite: drawn(
      '....y.... ...ywg... ..ywygg.. .ywyyggb. ywyyyggbb .yygggbb. ..gggbb.. ...gbb... ....b....',
    ),
    find: (game, picked) => tasks(game, picked, true),
  },
];
