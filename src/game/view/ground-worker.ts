import { expose } from 'comlink';
import { type Landscape, paintGround } from '../../art/ground/ground.ts';
import { paintSwell } from '../../art/ground/swell.ts';
import type { Bounds } from '../../core/grid.ts';
import type { Scenery } from '../../pack/scenery.ts';

/** The land crosses to the worker once, and is then painted a chunk at a time. */
class GroundPainter {
  constructor(
    private readonly land: Landscape,
    private readonly scenery: Scenery,
  ) {}

  paint(area: number, rect: Bounds): Uint8Array[] {
    const ground = paintGround(this.land, area, this.scenery, rect);
    return [ground, ...paintSwell(this.land.areas[area], rect, ground)].map(({ pixels }) => pixels);
  }
}

export type { GroundPainter };

expose(GroundPainter);
