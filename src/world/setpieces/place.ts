import { centreOf } from '../../core/grid.ts';
import { lerp } from '../../core/maths.ts';
import { Random } from '../../core/random.ts';
import type { PlayerModel } from '../../player/model.ts';
import { appeal } from '../../story/styles.ts';
import type { Prefab } from '../prefab.ts';
import type { Country } from '../tiling/country.ts';
import type { Plot } from '../tiling/layout.ts';
import type { Premises } from '../tiling/outdoors.ts';
import type { World } from '../world.ts';
import { devisePuzzle } from './devise.ts';
import { inTurn, type SetPiece } from './piece.ts';
import { joinRoom, partsOf, raisePiece } from './raise.ts';
import { roadsIn, roomsFor, surveyRooms, type Wish } from './room.ts';

/** Even a kind that offers the player nothing has this much weight. */
const LEAST_APPEAL = 0.02;
/** Beside a road, the place is left empty if this many kinds in turn do not fit. */
const WAYSIDE_TRIES = 2;
const ROOMS_TRIED = 4;

/** Deals set pieces out to the bridges of a country, once their roads are down. */
export class PiecePlacer {
  readonly pieces: SetPiece[] = [];

  constructor(
    private readonly country: Country,
    private readonly player: PlayerModel,
    private readonly earlier?: World,
  ) {}

  furnish(premises: Premises, hub: number): void {
    const { plot } = premises;
    if (plot.region.kind !== 'bridge') return;
    if (this.earlier && plot.index < this.earlier.graph.regions.length) {
      for (const piece of this.earlier.setPieces)
        if (piece.region === plot.index) this.restore(premises, hub, piece);
      return;
    }
    const { seed, land } = this.country;
    const random = new Random(seed, 'set pieces', plot.region.id);
    const wayside = lerp(...land.setPieces.wayside, this.player.preferences.exploration);
    const count = plot.centrepiece ? 1 : Math.floor(wayside + random.next());
    for (let slot = 0; slot < count; slot++) {
      const wish = this.wishFor(plot, hub, plot.centrepiece !== null);
      const kinds = this.kindsFor(plot, random).slice(0, wish.isNeeded ? undefined : WAYSIDE_TRIES);
      kinds.some((kind) =>
        this.settle(premises, hub, wish, { id: `${plot.region.id} ${slot}`, kind, turn: this.countOf(kind) }),
      );
    }
  }

  private countOf(kind: string): number {
    return this.pieces.filter((piece) => piece.kind === kind).length;
  }

  /** The kinds that suit a plot: the least used first, and among those by chance and the player's styles. */
  private kindsFor({ region }: Plot, random: Random): string[] {
    const { kinds } = this.country.land.setPieces;
    const { preferences, styles } = this.player;
    const weightOf = (name: string): number => {
      const liking = appeal(kinds[name].styles, styles);
      return LEAST_APPEAL + liking * liking;
    };
    const left = Object.keys(kinds).filter(
      (name) =>
        kinds[name].combat <= preferences.combat &&
        (kinds[name].environments?.includes(region.environment) ?? true),
    );
    const drawn: string[] = [];
    while (left.length > 0) drawn.push(...left.splice(left.indexOf(random.weighted(left, weightOf)), 1));
    return drawn.sort((one, other) => this.countOf(one) - this.countOf(other));
  }

  private wishFor(plot: Plot, hub: number, isNeeded: boolean): Wish {
    const lures = plot.centrepiece ? [centreOf(this.country.sheet, hub)] : roadsIn(this.country, plot);
    const near = this.pieces.filter(
      ({ region }) => region === plot.index || plot.linked.some(({ index }) => index === region),
    );
    return { plot, lures, isNeeded, others: near.map(({ spot }) => spot) };
  }

  /** An old piece stays where it was, unless the new land's roads have taken its room. */
  private restore(premises: Premises, hub: number, piece: SetPiece): void {
    const { plot } = premises;
    const isFree = Number.isFinite(surveyRooms(this.country, plot)(piece.bounds));
    if (isFree && joinRoom(this.country.sheet, piece.bounds, hub)) this.raise(premises, piece);
    else this.settle(premises, hub, this.wishFor(plot, hub, true), piece);
  }

  private planOf(piece: Pick<SetPiece, 'kind' | 'turn'>): Prefab {
    const { prefabs, setPieces } = this.country.land;
    return prefabs.get(inTurn(this.country.seed, setPieces.kinds[piece.kind].plans, piece)) as Prefab;
  }

  private settle(
    premises: Premises,
    hub: number,
    wish: Wish,
    dealt: Pick<SetPiece, 'id' | 'kind' | 'turn'>,
  ): boolean {
    const { seed, sheet, land } = this.country;
    const { id, kind, turn } = dealt;
    const plan = this.planOf(dealt);
    const rooms = roomsFor(this.country, wish, plan.width, plan.height).slice(0, ROOMS_TRIED);
    const bounds = rooms.find((room) => joinRoom(sheet, room, hub));
    if (!bounds) return false;
    const parts = partsOf(plan, bounds.left, bounds.top);
    const puzzle = devisePuzzle(land.setPieces.kinds[kind], parts, new Random(seed, 'puzzle', id));
    if (!puzzle) throw new Error(`No puzzle for the set piece "${kind}" is long enough. Lower its "least".`);
    const name = inTurn(seed, land.setPieces.kinds[kind].names, dealt);
    const { index: region, centrepiece } = premises.plot;
    this.raise(premises, {
      id,
      kind,
      name,
      turn,
      region,
      isRemote: centrepiece !== null,
      bounds,
      spot: parts.heart[0],
      parts,
      puzzle,
    });
    return true;
  }

  private raise({ stamping }: Premises, piece: SetPiece): void {
    const random = new Random(this.country.seed, 'set piece props', piece.id);
    raisePiece(this.country, piece, this.planOf(piece), { ...stamping, random });
    this.pieces.push(piece);
  }
}
