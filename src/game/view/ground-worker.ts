import { expose } from 'comlink';
import { type Landscape, paintGround } from '../../art/ground/ground.ts';
import type { Bounds } from '../../core/grid.ts';
import type { Scenery } from '../../pack/scenery.ts';

/** The land crosses to the worker once, and is then painted a chunk at a time. */
class GroundPainter {
  constructor(
    private readonly land: Landscape,
    private readonly scenery: Scenery,
  ) {}

  paint(area: number, rect: Bounds): Uint8Array {
    return paintGround(this.land, area, this.scenery, rect).pixels;
  }
}

export type { GroundPainter };

expose(GroundPainter);
