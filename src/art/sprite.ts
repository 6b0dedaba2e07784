import type { Ramp } from '../core/ramps.ts';
import { CLEAR, type Colour, colour, shaded } from './palette.ts';

/** One colour, or a colour for each pixel by its column and row within the shape. */
export type Fill = Colour | ((column: number, row: number) => Colour);

/** One colour, or a colour for each pixel: `across` and `down` run from -1 to 1 over the ellipse. */
export type RoundFill = Colour | ((across: number, down: number, x: number, y: number) => Colour);

/** A picture in palette colours. Painting with CLEAR, or outside the picture, does nothing. */
export class Sprite {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array<ArrayBuffer>;

  constructor(width: number, height: number) {
    this.width = Math.ceil(width);
    this.height = Math.ceil(height);
    this.pixels = new Uint8Array(this.width * this.height);
  }

  /** A sprite drawn in letters, where a dot is clear. */
  static fromRows(rows: readonly string[], key: Readonly<Record<string, Colour>>): Sprite {
    return new Sprite(Math.max(...rows.map((row) => row.length)), rows.length).rows(rows, key);
  }

  private covers(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  get(x: number, y: number): Colour {
    return this.covers(x, y) ? this.pixels[Math.floor(y) * this.width + Math.floor(x)] : CLEAR;
  }

  set(x: number, y: number, paint: Colour): this {
    if (paint && this.covers(x, y)) this.pixels[Math.floor(y) * this.width + Math.floor(x)] = paint;
    return this;
  }

  /** Lightens or darkens what is already there. */
  shade(x: number, y: number, steps: number): this {
    return this.set(x, y, shaded(this.get(x, y), steps));
  }

  shadeRect(x: number, y: number, width: number, height: number, steps: number): this {
    return this.rect(x, y, width, height, (column, row) => shaded(this.get(x + column, y + row), steps));
  }

  rect(x: number, y: number, width: number, height: number, fill: Fill): this {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        this.set(x + column, y + row, typeof fill === 'number' ? fill : fill(column, row));
      }
    }
    return this;
  }

  /** A rectangle lit from the top left. */
  box(x: number, y: number, width: number, height: number, ramp: Ramp, shade: number): this {
    return this.rect(x, y, width, height, (column, row) => {
      if (row === height - 1 || column === width - 1) return colour(ramp, shade - 1);
      return colour(ramp, row === 0 || column === 0 ? shade + 1 : shade);
    });
  }

  ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, fill: RoundFill): this {
    for (let y = Math.floor(centreY - radiusY); y <= centreY + radiusY; y++) {
      for (let x = Math.floor(centreX - radiusX); x <= centreX + radiusX; x++) {
        const across = (x + 0.5 - centreX) / radiusX;
        const down = (y + 0.5 - centreY) / radiusY;
        if (across * across + down * down > 1) continue;
        this.set(x, y, typeof fill === 'number' ? fill : fill(across, down, x, y));
      }
    }
    return this;
  }

  /** An ellipse lit from the top left. */
  ball(centreX: number, centreY: number, radiusX: number, radiusY: number, ramp: Ramp, shade = 3): this {
    return this.ellipse(centreX, centreY, radiusX, radiusY, (across, down) => {
      const fromLight = Math.hypot(across + 0.3, down + 0.4);
      if (fromLight < 0.45) return colour(ramp, shade + 1);
      return colour(ramp, fromLight < 1.05 ? shade : shade - 1);
    });
  }

  line(fromX: number, fromY: number, toX: number, toY: number, fill: Fill, thickness = 1): this {
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1);
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(fromX + ((toX - fromX) * step) / steps);
      const y = Math.round(fromY + ((toY - fromY) * step) / steps);
      this.rect(x, y, thickness, 1, fill);
    }
    return this;
  }

  rows(rows: readonly string[], key: Readonly<Record<string, Colour>>, x = 0, y = 0): this {
    for (const [row, letters] of rows.entries()) {
      this.rect(x, y + row, letters.length, 1, (column) => key[letters[column]] ?? CLEAR);
    }
    return this;
  }

  stamp(other: Sprite, x: number, y: number): this {
    return this.rect(x, y, other.width, other.height, (column, row) => other.get(column, row));
  }

  /** Like `stamp`, but only at whole pixels, and quick enough for the thousands of props on a map. */
  overlay(other: Sprite, left: number, top: number): this {
    const lastColumn = Math.min(other.width, this.width - left);
    const lastRow = Math.min(other.height, this.height - top);
    for (let row = Math.max(0, -top); row < lastRow; row++) {
      for (let column = Math.max(0, -left); column < lastColumn; column++) {
        const paint = other.pixels[row * other.width + column];
        if (paint) this.pixels[(top + row) * this.width + left + column] = paint;
      }
    }
    return this;
  }

  /** A copy with each painted pixel replaced. */
  recoloured(replace: (paint: Colour, x: number, y: number) => Colour): Sprite {
    return new Sprite(this.width, this.height).rect(0, 0, this.width, this.height, (x, y) => {
      const paint = this.get(x, y);
      return paint && replace(paint, x, y);
    });
  }

  flipped(): Sprite {
    const { width, height } = this;
    return new Sprite(width, height).rect(0, 0, width, height, (x, y) => this.get(width - 1 - x, y));
  }

  /** A copy one pixel larger all round, edged in `edge` or else in the darkest shade of its neighbour. */
  outlined(edge?: Colour): Sprite {
    const framed = new Sprite(this.width + 2, this.height + 2);
    return framed.rect(0, 0, framed.width, framed.height, (column, row) => {
      const x = column - 1;
      const y = row - 1;
      const beside = this.get(x, y - 1) || this.get(x, y + 1) || this.get(x - 1, y) || this.get(x + 1, y);
      return this.get(x, y) || (beside && (edge ?? shaded(beside, -5)));
    });
  }
}
