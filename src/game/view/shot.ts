import type { Bounds } from '../../core/grid.ts';
import type { Point } from '../../core/maths.ts';
import { isUnseen } from '../../play/condition.ts';
import type { GameEvent } from '../../play/events.ts';
import { findActor, type Game } from '../../play/game.ts';
import { type Actor, ticksInChapter } from '../../play/state.ts';
import { focusOf, isBeingWatched } from '../../play/surroundings.ts';
import { Actors } from './actors.ts';
import { Atmosphere } from './atmosphere.ts';
import type { Fit } from './fit.ts';
import { Flourishes } from './flourishes.ts';
import type { Frame } from './frame.ts';
import { framingOf } from './framing.ts';
import { Lens } from './lens.ts';
import { drawMissiles } from './missiles.ts';
import { Motion } from './motion.ts';
import { SetPieces } from './pieces/set-pieces.ts';
import { Props } from './props.ts';
import { Ripples } from './ripples.ts';
import { drawShopSigns } from './shop-signs.ts';
import { drawTelegraphs } from './telegraphs.ts';
import { drawChests, drawGates, drawItems, drawMarkers } from './things.ts';
import { drawWays } from './ways.ts';
import { Wildlife } from './wildlife.ts';

const presentIn = (game: Game): Set<string> =>
  new Set(
    game.state.actors
      .filter(({ role, id }) => (role === 'hero' || role === 'cast') && !isUnseen(game, id))
      .map(({ id }) => id),
  );

/** An unbroken stretch of the camera's watch, from one cut to the next. All of it is in one area. */
export class Shot {
  private readonly motion = new Motion();
  private readonly setPieces = new SetPieces();
  private readonly ripples = new Ripples();
  private readonly wildlife = new Wildlife();
  private readonly atmosphere: Atmosphere;
  private readonly lens: Lens;
  private readonly props: Props;
  private readonly actors: Actors;
  private readonly flourishes: Flourishes;
  private present: Set<string>;
  private isPrepared = false;

  constructor(
    private readonly game: Game,
    private readonly mayShake: boolean,
  ) {
    this.lens = new Lens(focusOf(game));
    if (mayShake && ticksInChapter(game.state) === 0) this.lens.establish();
    this.atmosphere = new Atmosphere(!mayShake);
    this.props = new Props(game, this.area);
    this.actors = new Actors(game, this.motion);
    this.flourishes = new Flourishes(this.actors);
    this.present = presentIn(game);
  }

  get area(): number {
    return this.lens.area;
  }

  /** Whether the focus has jumped to where this shot cannot follow. */
  get isOver(): boolean {
    return !this.lens.canPanTo(focusOf(this.game));
  }

  viewFor({ width, height }: Fit): Bounds {
    return this.lens.frame(this.game.world.areas[this.area], width, height);
  }

  /** In pixels. */
  headOf(actor: Actor): Point {
    return this.actors.pointOn(actor, 1);
  }

  advance(events: readonly GameEvent[], now: number, elapsedMs: number): void {
    const { tick, actors, speech } = this.game.state;
    for (const event of events) this.react(event, now);
    this.motion.update(tick, actors, elapsedMs);
    this.markComingsAndGoings(now);
    const framing = framingOf(this.game, (actor) => this.motion.shownAt(actor));
    this.lens.follow(framing, isBeingWatched(this.game) || speech.length > 0, elapsedMs);
  }

  /** Orders the pictures that the first frame will need, and says whether they have all come. */
  prepare(frame: Pick<Frame, 'view' | 'pictures' | 'now'>): boolean {
    this.isPrepared ||= [this.actors.prepare(frame, this.area), this.props.prepare(frame)].every(Boolean);
    return this.isPrepared;
  }

  /** Scenery comes after whatever it must not hide, and light after whatever glows. */
  draw(frame: Frame): void {
    const air = this.atmosphere.feel(frame);
    this.ripples.draw(frame);
    drawChests(frame);
    drawGates(frame);
    this.setPieces.draw(frame);
    drawItems(frame);
    this.actors.draw(frame);
    this.props.draw(frame, air);
    this.wildlife.draw(frame, air);
    drawWays(frame, this.actors);
    drawTelegraphs(frame, this.actors);
    drawMissiles(frame);
    this.flourishes.draw(frame);
    drawShopSigns(frame, this.actors);
    drawMarkers(frame, this.actors);
    this.atmosphere.draw(frame, air);
  }

  /** Newcomers and the swallowed do not walk on and off. */
  private markComingsAndGoings(now: number): void {
    const present = presentIn(this.game);
    for (const actor of this.game.state.actors) {
      if (present.has(actor.id) !== this.present.has(actor.id)) this.flourishes.startPuff(actor, now);
    }
    this.present = present;
  }

  private react(event: GameEvent, now: number): void {
    const actor =
      'actor' in event ? (findActor(this.game, event.actor) ?? this.motion.lastSeen(event.actor)) : undefined;
    this.flourishes.start(event, actor, now);
    if (event.type === 'hit' && actor) this.actors.flash(actor, now);
    const isHardBlow = event.type === 'hit' && (event.heavy || actor?.role === 'hero');
    if (this.mayShake && (isHardBlow || event.type === 'phase' || event.type === 'dazed')) this.lens.shake();
    if (event.type === 'set-piece') this.setPieces.note(event, now);
  }
}
