import { PIXELS_PER_TILE } from '../../art/palette.ts';
import { paintProp } from '../../art/scenery/props.ts';
import { litPanes, swayed } from '../../art/scenery/stirring.ts';
import type { Sprite } from '../../art/sprite.ts';
import type { Bounds } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import { type Formula, propPicture } from '../../pack/scenery.ts';
import type { Game } from '../../play/game.ts';
import type { Condition } from '../../play/surroundings.ts';
import { type Area, type Prop, regionAt } from '../../world/world.ts';
import type { Air } from './air.ts';
import { drawBlaze, drawGroundFires, drawKeptFire } from './fires.ts';
import type { Frame } from './frame.ts';
import { Layer } from './layers.ts';
import { eased } from './lens.ts';
import type { Picture } from './pictures.ts';
import { conditionAt } from './places.ts';
import { inPixels, squaresOver, widened } from './space.ts';
import { drawChimneySmoke, drawFallingLeaf, leanAt } from './stirring.ts';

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
/** Pixels beyond its picture that a prop's smoke and leaves reach. */
const SPILL = 48;
const PAINTING_MS = 10;

const plotKey = ({ x, y }: Point): string => `${x} ${y}`;

const isBuilding = ({ pack }: Game, { kind }: Prop): boolean =>
  pack.land.props.get(kind)?.tags.includes('building') ?? false;

/** The row just inside a prop's foot, since the foot itself is on the edge of the next tile. */
const tileOf = ({ x, y }: Prop): Point => ({ x, y: y - 1 / PIXELS_PER_TILE });

/** Whether a prop, or its smoke or leaves, could show. */
const isNearlyIn = (view: Bounds, { width, height }: Sprite, { x, y }: Point): boolean =>
  x + width / 2 + SPILL > view.left &&
  x - width / 2 - SPILL < view.left + view.width &&
  y + SPILL > view.top &&
  y - height - SPILL < view.top + view.height;

function hidesSomeone({ keptInSight }: Frame, sprite: Sprite, foot: Point): boolean {
  const [left, top] = [foot.x - (sprite.width >> 1), foot.y - sprite.height];
  return (
    sprite.height >= TALL &&
    keptInSight.some((part) => part.foot < foot.y && sprite.get(part.x - left, part.y - top))
  );
}

interface Gazetteer {
  plots: Map<string, Prop[]>;
  /** How many buildings each region has in this area. */
  buildings: Map<number, number>;
}

// Kept, since the outdoors has many thousands of props and is come back to through every door.
const gazetteers = new WeakMap<Area, Gazetteer>();

function gazetteerOf(game: Game, area: number): Gazetteer {
  const map = game.world.areas[area];
  const known = gazetteers.get(map);
  if (known) return known;
  const { plots, buildings }: Gazetteer = { plots: new Map(), buildings: new Map() };
  for (const prop of map.props) {
    const { x, y } = inPixels(prop);
    const key = plotKey({ x: Math.floor(x / PLOT), y: Math.floor(y / PLOT) });
    plots.get(key)?.push(prop) ?? plots.set(key, [prop]);
    if (!isBuilding(game, prop)) continue;
    const region = regionAt(game.world, { ...tileOf(prop), area });
    buildings.set(region, (buildings.get(region) ?? 0) + 1);
  }
  gazetteers.set(map, { plots, buildings });
  return { plots, buildings };
}

/** The scenery of one area. */
export class Props {
  private readonly gazetteer: Gazetteer;
  private readonly faded = new Map<Prop, number>();
  private isPrepared = false;

  constructor(
    private readonly game: Game,
    private readonly area: number,
  ) {
    this.gazetteer = gazetteerOf(game, area);
  }

  /** Spreads the painting of a first view over frames, and says when it is done. */
  prepare(view: Bounds, pictures: Frame['pictures']): boolean {
    const deadline = performance.now() + PAINTING_MS;
    this.isPrepared ||= this.near(view).every((prop) => {
      this.pictureOf(pictures, prop, this.conditionOf(prop), 0);
      return performance.now() < deadline;
    });
    return this.isPrepared;
  }

  draw(frame: Frame, air: Air): void {
    for (const prop of this.near(frame.view)) this.drawProp(frame, prop, air);
    drawGroundFires(frame, (tile) => this.isBuiltUp(tile));
  }

  private near(view: Bounds): Prop[] {
    const near: Prop[] = [];
    for (const plot of squaresOver(widened(view, REACH.beside, REACH.below), PLOT))
      near.push(...(this.gazetteer.plots.get(plotKey(plot)) ?? []));
    return near;
  }

  private isBuiltUp(tile: Point): boolean {
    const region = regionAt(this.game.world, { ...tile, area: this.area });
    return (this.gazetteer.buildings.get(region) ?? 0) >= FEWEST_IN_A_TOWN;
  }

  private conditionOf(prop: Prop): Condition {
    return isBuilding(this.game, prop) ? conditionAt(this.game, this.area, tileOf(prop)) : 'whole';
  }

  private pictureOf(
    pictures: Frame['pictures'],
    prop: Prop,
    condition: Condition,
    now: number,
  ): Picture<Sprite> {
    const { scenery } = this.game.pack;
    const { variants, frameMs } = propPicture(scenery, prop.kind);
    const turns = frameMs && condition === 'whole' ? Math.floor(now / frameMs) : 0;
    const variant = (prop.variant + turns) % variants;
    return pictures.get(`prop ${prop.kind} ${variant} ${condition}`, () =>
      paintProp(scenery, prop.kind, variant, condition),
    );
  }

  private drawProp(frame: Frame, prop: Prop, air: Air): void {
    const { game, area, view, easel, pictures, lamps, now } = frame;
    const { flat, light, formula, sways, sheds, flame } = propPicture(game.pack.scenery, prop.kind);
    const foot = inPixels(prop);
    const condition = this.conditionOf(prop);
    const still = this.pictureOf(pictures, prop, condition, now);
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
    if (!isNearlyIn(view, still.art, foot)) return;

    const isLivedIn = condition === 'whole' && isBuilding(game, prop);
    const lean = sways ? leanAt(foot, now, air.wind) : 0;
    const picture = lean > 0 ? pictures.get(`${still.key} ${lean}`, () => swayed(still.art, lean)) : still;
    const opacity = flat ? 1 : this.opacityOf(prop, hidesSomeone(frame, still.art, foot), frame.elapsedMs);
    easel.stand(picture, foot, flat ? Layer.flat + foot.y : foot.y, opacity);

    // Windows light one house at a time.
    if (isLivedIn && light && air.night > 0.1 + hashPoint(foot.x, foot.y) * 0.6) {
      const panes = pictures.get(`${still.key} lit`, () => litPanes(still.art));
      for (const depth of [foot.y, Layer.light]) easel.stand(panes, foot, depth, opacity);
    }
    if (isLivedIn) drawChimneySmoke(frame, still.art, foot);
    if (sheds > 0) drawFallingLeaf(frame, still.art, foot, sheds * (0.4 + air.wind));
    if (flame !== undefined) drawKeptFire(frame, foot, flame);
    const isTreeAlight =
      TREES.includes(formula) &&
      hashPoint(foot.x, foot.y) < SHARE_OF_TREES_BURNING &&
      conditionAt(game, area, tileOf(prop)) === 'burning' &&
      !this.isBuiltUp(tileOf(prop));
    if (condition !== 'whole' || isTreeAlight)
      drawBlaze(frame, still.art, foot, isTreeAlight ? 'burning' : condition);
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
