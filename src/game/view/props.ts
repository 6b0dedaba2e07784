import { litPanes, swayed } from '../../art/scenery/stirring.ts';
import type { Sprite } from '../../art/sprite.ts';
import type { Bounds } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import type { Point } from '../../core/maths.ts';
import { type Formula, type PropPicture, propPicture } from '../../pack/scenery.ts';
import type { Game } from '../../play/game.ts';
import { type Condition, conditionOf } from '../../play/surroundings.ts';
import { type Prop, regionAt } from '../../world/world.ts';
import type { Air } from './air.ts';
import { drawBlaze, drawGroundFires, drawKeptFire } from './fires.ts';
import type { Frame } from './frame.ts';
import { type Gazetteer, gazetteerOf, isBuilding, PLOT, propsOver, tileOf } from './gazetteer.ts';
import { Layer } from './layers.ts';
import { eased } from './lens.ts';
import type { Picture } from './pictures.ts';
import { conditionAt } from './places.ts';
import { inPixels, widened } from './space.ts';
import { drawChimneySmoke, drawFallingLeaf, leanAt } from './stirring.ts';

/** How far outside the view, in pixels, the foot of something that shows in it can be. */
const REACH = { beside: 128, below: 224 };
/** Pixels further out at which its picture is ordered. */
const AHEAD = 64;
/** Anything lower than this cannot hide a person. */
const TALL = 30;
const SEE_THROUGH = 0.3;
const FADING_MS = 110;
const TREES: readonly (Formula | undefined)[] = ['tree', 'willow', 'pine', 'dead-tree', 'palm'];
const SHARE_OF_TREES_BURNING = 0.22;
const FEWEST_IN_A_TOWN = 4;
/** Pixels beyond its picture that a prop's smoke and leaves reach. */
const SPILL = 48;

/** Whether a prop, or its smoke or leaves, could show. */
const isNearlyIn = (view: Bounds, { width, height }: Sprite, { x, y }: Point): boolean =>
  x + width / 2 + SPILL > view.left &&
  x - width / 2 - SPILL < view.left + view.width &&
  y + SPILL > view.top &&
  y - height - SPILL < view.top + view.height;

function hidesSomeone({ keptInSight }: Frame, sprite: Sprite, foot: Point): boolean {
  if (sprite.height < TALL) return false;
  const left = foot.x - (sprite.width >> 1);
  const top = foot.y - sprite.height;
  return keptInSight.some(
    (part) => part.foot < foot.y && part.y >= top && sprite.get(part.x - left, part.y - top),
  );
}

/** A prop near the camera, with what need not be worked out for each frame. */
interface Placed {
  prop: Prop;
  foot: Point;
  look: PropPicture;
  isBuilding: boolean;
  shown: { variant: number; condition: Condition; still: Picture<Sprite> } | null;
  /** Its pictures in the wind, by how far it leans. */
  leaning: Picture[];
}

/** The scenery of one area. */
export class Props {
  private readonly gazetteer: Gazetteer;
  private readonly faded = new Map<Prop, number>();
  private placed = new Map<Prop, Placed>();
  private gatheredFor = '';
  private isAnywhereBurning = false;

  constructor(
    private readonly game: Game,
    private readonly area: number,
  ) {
    this.gazetteer = gazetteerOf(game, area);
  }

  /** Orders the pictures of a first view, and says whether they have all come. */
  prepare({ view, pictures, now }: Pick<Frame, 'view' | 'pictures' | 'now'>): boolean {
    return [...this.near(view)]
      .map((placed) => this.stillOf(pictures, placed, this.conditionOf(placed), now))
      .every(Boolean);
  }

  draw(frame: Frame, air: Air): void {
    const { game } = this;
    this.isAnywhereBurning = game.world.graph.regions.some(
      (_, region) => conditionOf(game, region) === 'burning',
    );
    for (const placed of this.near(frame.view)) this.drawProp(frame, placed, air);
    drawGroundFires(frame, (tile) => this.isBuiltUp(tile));
  }

  /** They are gathered again only when the view moves to another plot. */
  private near(view: Bounds): Iterable<Placed> {
    const [left, top] = [view.left, view.top].map((edge) => Math.round(edge / PLOT) * PLOT);
    const key = `${left} ${top} ${view.width} ${view.height}`;
    if (key !== this.gatheredFor) {
      const reach = widened({ ...view, left, top }, REACH.beside + AHEAD, REACH.below + AHEAD);
      const props = propsOver(this.gazetteer, reach);
      this.placed = new Map(props.map((prop) => [prop, this.placed.get(prop) ?? this.place(prop)]));
      this.gatheredFor = key;
    }
    return this.placed.values();
  }

  private place(prop: Prop): Placed {
    const look = propPicture(this.game.pack.scenery, prop.kind);
    return {
      prop,
      foot: inPixels(prop),
      look,
      isBuilding: isBuilding(this.game, prop),
      shown: null,
      leaning: [],
    };
  }

  private isBuiltUp(tile: Point): boolean {
    const region = regionAt(this.game.world, { ...tile, area: this.area });
    return (this.gazetteer.buildings.get(region) ?? 0) >= FEWEST_IN_A_TOWN;
  }

  private conditionOf({ prop, isBuilding }: Placed): Condition {
    return isBuilding ? conditionAt(this.game, this.area, tileOf(prop)) : 'whole';
  }

  /** A prop keeps its last picture until the next is painted, and has none until the first is. */
  private stillOf(
    pictures: Frame['pictures'],
    placed: Placed,
    condition: Condition,
    now: number,
  ): Picture<Sprite> | undefined {
    const { prop, look, shown } = placed;
    const turns = look.frameMs && condition === 'whole' ? Math.floor(now / look.frameMs) : 0;
    const variant = (prop.variant + turns) % look.variants;
    if (shown?.variant !== variant || shown.condition !== condition) {
      const key = `prop ${prop.kind} ${variant} ${condition}`;
      const still = pictures.order(key, (limner) => limner.prop(prop.kind, variant, condition));
      if (still) Object.assign(placed, { shown: { variant, condition, still }, leaning: [] });
    }
    return placed.shown?.still;
  }

  private pictureOf({ pictures, now }: Frame, placed: Placed, still: Picture<Sprite>, wind: number): Picture {
    const lean = placed.look.sways ? leanAt(placed.foot, now, wind) : 0;
    const picture =
      placed.leaning[lean] ??
      (lean > 0 ? pictures.get(`${still.key} ${lean}`, () => swayed(still.art, lean)) : still);
    placed.leaning[lean] = pictures.renew(picture);
    return placed.leaning[lean];
  }

  private drawProp(frame: Frame, placed: Placed, air: Air): void {
    const { game, area, view, easel, pictures, lamps, now } = frame;
    const { prop, foot } = placed;
    const { flat, light, formula, sheds, flame } = placed.look;
    if (!light && placed.shown && !isNearlyIn(view, placed.shown.still.art, foot)) return;
    const condition = this.conditionOf(placed);
    const still = this.stillOf(pictures, placed, condition, now);
    if (!still) return;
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

    const isLivedIn = condition === 'whole' && placed.isBuilding;
    const picture = this.pictureOf(frame, placed, still, air.wind);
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
      this.isAnywhereBurning &&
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
