import { PIXELS_PER_TILE } from '../palette.ts';
import { Sprite } from '../sprite.ts';

/** Tiled's number for a cell with no tile. */
export const NO_TILE = 0;

export const COLUMNS = 64;

/** The tiles that a map uses, gathered as they are first needed. */
export class Tileset {
  private readonly tiles: Sprite[] = [];

  /** The number of a new tile cut from a picture, or `NO_TILE` if the picture is clear there. */
  cut(picture: Sprite, left = 0, top = 0): number {
    const tile = new Sprite(PIXELS_PER_TILE, PIXELS_PER_TILE).overlay(picture, -left, -top);
    return tile.pixels.some(Boolean) ? this.tiles.push(tile) : NO_TILE;
  }

  image(): Sprite {
    const image = new Sprite(
      COLUMNS * PIXELS_PER_TILE,
      Math.ceil(this.tiles.length / COLUMNS) * PIXELS_PER_TILE,
    );
    for (const [index, tile] of this.tiles.entries()) {
      image.overlay(tile, (index % COLUMNS) * PIXELS_PER_TILE, Math.floor(index / COLUMNS) * PIXELS_PER_TILE);
    }
    return image;
  }
}
