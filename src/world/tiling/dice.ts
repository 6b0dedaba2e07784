import { hashPoint } from '../../core/hash.ts';
import { Random } from '../../core/random.ts';

/** A stream for each tile, so that a change to one tile leaves the scenery of all the others as it was. */
export class TileDice extends Random {
  private readonly salt = Math.floor(super.next() * 0x1000_0000);
  private x = 0;
  private y = 0;
  private draws = 0;

  moveTo(x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.draws = 0;
  }

  override next(): number {
    return hashPoint(this.x, this.y, this.salt + this.draws++);
  }
}
