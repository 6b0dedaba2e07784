import { PIXELS_PER_TILE } from '../../art/palette.ts';
import { paintProp } from '../../art/scenery/props.ts';
import type { Sprite } from '../../art/sprite.ts';
import { hashPoint } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import { type Formula, propPicture } from '../../pack/scenery.ts';
import type { Game } from '../../play/game.ts';
import type { Prop } from '../../world/world.ts';
import { regionAt } from '../../world/world.ts';
import { drawBlaze, drawGroundFires } from './fires.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { eased } from './lens.ts';
import { conditionAt } from './places.ts';
import { inPixels, squaresOver, widened } from './space.ts';

const PLOT = 64;
/** How far outside the view, in pixels, the foot of something that shows in it can be. */
const REACH = { beside: 128, below: 224 };
/** Anything lower than this cannot hide a person. */
const TALL = 30;
const SEE_THROUGH = 0.3;
const FADING_MS = 110;
const TREES: readonly (Formula | undefined)[] = ['tree', 'willow', 'pine', 'dead-tree', 'palm'];
const SHARE_OF_TREES_BURNING = 0.22;
const FEWEST_IN_A_TOWN = 4;

const plotKey = ({ x, y }: Point): string => `${x} ${y}`;

const isBuilding = ({ pack }: Game, { kind }: Prop): boolean =>
  pack.land.props.get(kind)?.tags.includes('building') ?? false;

/** The row just inside a prop's foot, since the foot itself is on the edge of the next tile. */
const tileOf = ({ x, y }: Prop): Point => ({ x, y: y - 1 / PIXELS_PER_TILE });

function hidesSomeone({ keptInSight }: Frame, sprite: Sprite, foot: Point): boolean {
  const [left, top] = [foot.x - (sprite.width >> 1), foot.y - sprite.height];
  return (
    sprite.height >= TALL &&
    keptInSight.some((part) => part.foot < foot.y && sprite.get(part.x - left, part.y - top))
  );
}

/** The scenery of one area. */
export class Props {
  private readonly plots = new Map<string, Prop[]>();
  /** How many buildings each region has in this area. */
  private readonly buildings = new Map<number, number>();
  private readonly faded = new Map<Prop, number>();

  constructor(game: Game, area: number) {
    for (const prop of game.world.areas[area].props) {
      const { x, y } = inPixels(prop);
      const key = plotKey({ x: Math.floor(x / PLOT), y: Math.floor(y / PLOT) });
      const plot = this.plots.get(key) ?? [];
      plot.push(prop);
      this.plots.set(key, plot);
      if (!isBuilding(game, prop)) continue;
      const region = regionAt(game.world, { ...tileOf(prop), area });
      this.buildings.set(region, (this.buildings.get(region) ?? 0) + 1);
    }
  }

  draw(frame: Frame): void {
    for (const plot of squaresOver(widened(frame.view, REACH.beside, REACH.below), PLOT)) {
      for (const prop of this.plots.get(plotKey(plot)) ?? []) this.drawProp(frame, prop);
    }
    drawGroundFires(frame, (tile) => this.isBuiltUp(frame, tile));
  }

  private isBuiltUp({ game, area }: Frame, tile: Point): boolean {
    return (this.buildings.get(regionAt(game.world, { ...tile, area })) ?? 0) >= FEWEST_IN_A_TOWN;
  }

  private drawProp(frame: Frame, prop: Prop): void {
    const { game, area, easel, pictures, lamps, now } = frame;
    const { scenery } = game.pack;
    const { variants, flat, light, formula } = propPicture(scenery, prop.kind);
    const foot = inPixels(prop);
    const around = conditionAt(game, area, tileOf(prop));
    const condition = around !== 'whole' && isBuilding(game, prop) ? around : 'whole';
    const variant = prop.variant % variants;
    const picture = pictures.get(`prop ${prop.kind} ${variant} ${condition}`, () =>
      paintProp(scenery, prop.kind, variant, condition),
    );

    if (flat) easel.stand(picture, foot, Layer.flat + foot.y);
    else
      easel.stand(
        picture,
        foot,
        foot.y,
        this.opacityOf(prop, hidesSomeone(frame, picture.art, foot), frame.elapsedMs),
      );

    const isTreeAlight =
      around === 'burning' &&
      TREES.includes(formula) &&
      hashPoint(foot.x, foot.y) < SHARE_OF_TREES_BURNING &&
      !this.isBuiltUp(frame, tileOf(prop));
    if (condition !== 'whole' || isTreeAlight) drawBlaze(frame, picture.art, foot, around);
    if (light && condition === 'whole') {
      const strength = 0.94 + 0.06 * Math.sin(now / 170 + foot.x);
      lamps.push({
        x: foot.x,
        y: foot.y - light.height,
        radius: light.radius,
        colour: light.colour,
        strength,
      });
    }
  }

  private opacityOf(prop: Prop, isInTheWay: boolean, elapsedMs: number): number {
    const before = this.faded.get(prop) ?? 1;
    if (before === 1 && !isInTheWay) return 1;
    const opacity = before + ((isInTheWay ? SEE_THROUGH : 1) - before) * eased(elapsedMs, FADING_MS);
    if (opacity > 0.99 && !isInTheWay) this.faded.delete(prop);
    else this.faded.set(prop, opacity);
    return opacity;
  }
}
