import { CLEAR, colour, rampOf, shadeOf } from '../palette.ts';
import { Sprite } from '../sprite.ts';
import { GLASS } from './masonry.ts';

/** The share of a plant's height, from the foot, that the wind does not move. */
const ROOTED = 0.3;

/** A plant with its top blown `lean` pixels to the right. Its foot stays at the middle of the bottom edge. */
export function swayed(plant: Sprite, lean: number): Sprite {
  const margin = Math.abs(lean);
  const bent = new Sprite(plant.width + 2 * margin, plant.height);
  for (let y = 0; y < plant.height; y++) {
    const give = Math.max(0, 1 - y / (plant.height * (1 - ROOTED)));
    const shift = Math.sign(lean) * Math.ceil(give * margin);
    const row = plant.pixels.subarray(y * plant.width, (y + 1) * plant.width);
    bent.pixels.set(row, y * bent.width + margin + shift);
  }
  return bent;
}

/** Only the panes of a building, with candles behind them. */
export const litPanes = (building: Sprite): Sprite =>
  building.recoloured((paint) =>
    rampOf(paint) === GLASS ? colour('gold', shadeOf(paint) > 2 ? 5 : 4) : CLEAR,
  );
