import { paintSign } from '../../art/effects/signs.ts';
import { openShops } from '../../play/growth/shops.ts';
import { giversAbout } from '../../play/quests/listing.ts';
import { heroHasControl } from '../../play/surroundings.ts';
import type { Actors } from './actors.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';

/** In pixels. */
const CLEARANCE = 3;
const BESIDE_A_FAVOUR = 12;

/** A purse over each shopkeeper, or over the door that they have gone in by. */
export function drawShopSigns({ game, area, easel, pictures }: Frame, actors: Actors): void {
  if (!heroHasControl(game) || game.state.scene) return;
  const givers = giversAbout(game);
  for (const { keeper } of openShops(game)) {
    if (keeper.area !== area) continue;
    const { x, y } = actors.pointOn(keeper, 1);
    easel.stand(
      pictures.get('purse', () => paintSign('purse')),
      { x: x + (givers.includes(keeper) ? BESIDE_A_FAVOUR : 0), y: y - CLEARANCE },
      Layer.signs,
    );
  }
}
