import { signal } from '@preact/signals';
import { PIXELS_PER_TILE } from '../../art/palette.ts';
import type { Point } from '../../core/maths.ts';
import { STEP_OF_CASE } from '../../play/cases/leads.ts';
import type { CaseCommand } from '../../play/cases/state.ts';
import type { Command } from '../../play/command.ts';
import { isSkippable } from '../../play/cutscene/skipping.ts';
import type { GameEvent } from '../../play/events.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { readyPotion } from '../../play/growth/bag.ts';
import type { GrowthCommand } from '../../play/growth/growth.ts';
import { shopAtHand } from '../../play/growth/shops.ts';
import { followedAmong, type Mark, marksOf, thingsToDo } from '../../play/guidance/following.ts';
import type { Objective } from '../../play/objectives.ts';
import { stepOfQuest } from '../../play/quests/listing.ts';
import { Recording } from '../../play/replay.ts';
import { TICKS_PER_SECOND } from '../../play/state.ts';
import { Stroll } from '../../play/stroll.ts';
import { heroHasControl } from '../../play/surroundings.ts';
import { type Action, isMenu, type Menu } from '../input/actions.ts';
import { Controls } from '../input/controls.ts';
import type { Camera, ViewSource } from '../view/contract.ts';
import { hitStopMs } from './hit-stop.ts';
import { Reader } from './reader.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** After a longer stall the lost time is dropped, so that nobody is beaten in a frame that they never saw. */
const MOST_TICKS_A_FRAME = 6;

/** A tick of a journey is many steps' work, so lost time is not made up. */
const MOST_TICKS_ON_A_JOURNEY = 1.9;

/** Two minutes with nothing worth saving are saved anyway. */
const MOST_UNSAVED_MOVES = 120 * TICKS_PER_SECOND;

/** Someone who is tapping through speech does not mean to walk off when it ends. */
const TICKS_AFTER_SPEECH = 10;

const WORTH_SAVING: readonly GameEvent['type'][] = [
  'performed',
  'repaired',
  'entered',
  'travelled',
  'quest',
  'levelled',
  'case',
  'ended',
];

/** What a skipped scene would otherwise show all at once. */
const PASSING: readonly GameEvent['type'][] = ['bark', 'emote', 'swung', 'hit', 'introduced'];

/** How a session reaches the rest of the page. */
interface SessionHost {
  isHidden(): boolean;
  save(): void;
  heard(events: readonly GameEvent[]): void;
  /** Called after each frame. */
  drawn(camera: Camera): void;
}

/** Runs a game at its fixed tick on what the player presses. */
export class Session implements ViewSource {
  readonly controls = new Controls();
  readonly reader = new Reader();
  readonly menu = signal<Menu | null>(null);
  /** The step of the objective that the player chose to follow. */
  readonly picked = signal<number | null>(null);
  /** The region that the hero is travelling fast to. */
  readonly boundFor = signal<number | null>(null);
  /** Where a tap is taking the hero, in CSS pixels. */
  readonly strollingTo = signal<Point | null>(null);
  /** Whom the hero has just called a liar, until the evidence is picked. */
  readonly challenged = signal<string | null>(null);
  readonly recording: Recording;
  /** Goes up whenever the game may have changed. */
  changes = 0;
  tasks: Objective[] = [];
  marks: Mark[] = [];
  /** Whether ticks have been played since `changes` last went up. */
  private hasUntoldTicks = true;
  /** How many things have been done from inside menus. */
  private readonly managed = signal(0);
  private ordered: Command | null = null;
  private isSaveDue = false;
  private owedMs = 0;
  private camera?: Camera;
  private stroll?: Stroll;
  private spokenAt = Number.NEGATIVE_INFINITY;

  constructor(
    readonly game: Game,
    private readonly host: SessionHost,
  ) {
    this.recording = new Recording(game);
  }

  /** A key or a button has gone down. */
  press(action: Action, holder: string): void {
    if (isMenu(action)) this.toggle(action);
    else if (action === 'follow') this.followNext();
    else this.controls.hold(holder, action);
  }

  /** Walks to what is at a point of the screen, and uses it. */
  pointAt({ x, y }: Point): void {
    const { camera, game } = this;
    if (!camera?.settled || game.state.tick - this.spokenAt < TICKS_AFTER_SPEECH) return;
    const [corner, tile] = [camera.toScreen({ x: 0, y: 0 }), camera.zoom * PIXELS_PER_TILE];
    this.stroll = new Stroll(game, { area: camera.area, x: (x - corner.x) / tile, y: (y - corner.y) / tile });
  }

  /** Leaves any menu that is open as it is. */
  pause(): void {
    if (!this.menu.value) this.toggle('menu');
  }

  /** Opens or closes a menu. The pause action closes whichever is open. */
  toggle(menu: Menu): void {
    const open = this.menu.value;
    if (menu === 'deeds' && open !== menu && !heroHasControl(this.game)) return;
    if (menu === 'board' && open !== menu && !this.game.state.casework.inquiry) return;
    this.challenged.value = null;
    if (menu === 'shop' && open !== menu && !shopAtHand(this.game)) return;
    this.menu.value = open === menu || (open && menu === 'menu') ? null : menu;
    this.controls.releaseAll();
  }

  /** Closes the menu, and has the hero do what was chosen in it as soon as they can. */
  order(command: Pick<Command, 'choose' | 'refuse' | 'travel'>): void {
    this.ordered = command;
    this.stroll = undefined;
    this.menu.value = null;
  }

  /** Has the hero do something that takes no time, and leaves the menu open. */
  manage(manage: GrowthCommand): void {
    this.playAtOnce({ manage });
  }

  sleuth(sleuth: CaseCommand): void {
    this.playAtOnce({ sleuth });
    if (this.game.state.speech.length > 0 && ['confront', 'accuse'].includes(sleuth.does))
      this.toggle('board');
  }

  /** Too often to save each time. The notes go with the next save, which hiding the page makes too. */
  jot(text: string): void {
    this.recording.play({ sleuth: { does: 'note', text } });
  }

  private playAtOnce(command: Command): void {
    this.host.heard(this.recording.play(command));
    this.hasUntoldTicks = true;
    this.host.save();
    this.managed.value++;
    this.changes++;
  }

  /** A menu that reads the game through this is drawn again after each `manage`. */
  get watchedGame(): Game {
    void this.managed.value;
    return this.game;
  }

  setDifficulty(difficulty: string): void {
    this.recording.play({ difficulty });
    this.changes++;
    this.host.save();
  }

  followNext(): void {
    const open = thingsToDo(this.game);
    const followed = followedAmong(open, this.picked.value);
    if (followed) this.picked.value = open[(open.indexOf(followed) + 1) % open.length].step;
  }

  advance(elapsedMs: number): GameEvent[] {
    this.saveIfDue();
    // Two frames share a tick, so one plays it and the next takes stock of it.
    if (this.hasUntoldTicks) this.takeStock();
    if (this.menu.value || this.host.isHidden() || !this.camera?.settled) return [];
    const { game, reader } = this;
    const events: GameEvent[] = [];
    reader.follow(game.state.speech.at(0) ?? null, elapsedMs);
    const mostTicks = game.state.journey ? MOST_TICKS_ON_A_JOURNEY : MOST_TICKS_A_FRAME;
    this.owedMs = Math.min(this.owedMs + elapsedMs, mostTicks * TICK_MS);
    for (; this.owedMs >= TICK_MS; this.owedMs -= TICK_MS) {
      events.push(...this.tick());
      this.hasUntoldTicks = true;
      reader.follow(game.state.speech.at(0) ?? null, 0);
    }
    this.owedMs -= hitStopMs(events, game.story.hero);
    for (const event of events) this.heed(event);
    const isDue = this.recording.moves.length > MOST_UNSAVED_MOVES;
    if (isDue || events.some(({ type }) => WORTH_SAVING.includes(type))) this.saveAfterFrame();
    this.boundFor.value = game.state.journey?.region ?? null;
    this.host.heard(events);
    return events;
  }

  drawn(camera: Camera): void {
    this.camera = camera;
    const goal = this.stroll?.goal;
    this.strollingTo.value = goal ? camera.toScreen(goal) : null;
    this.host.drawn(camera);
  }

  /** A frame that is worth saving is a busy one already. The save is still made before the next tick. */
  private saveAfterFrame(): void {
    this.isSaveDue = true;
    setTimeout(() => this.saveIfDue());
  }

  private saveIfDue(): void {
    if (this.isSaveDue) this.host.save();
    this.isSaveDue = false;
  }

  private heed(event: GameEvent): void {
    if (event.type === 'quest' && event.news === 'taken') this.picked.value = stepOfQuest(event.quest);
    if (event.type === 'case' && event.news === 'opened') this.picked.value = STEP_OF_CASE;
    if (event.type !== 'challenged') return;
    this.toggle('board');
    this.challenged.value = event.actor;
  }

  private takeStock(): void {
    this.tasks = thingsToDo(this.game);
    this.marks = marksOf(this.tasks, this.picked.value);
    this.hasUntoldTicks = false;
    this.changes++;
  }

  private tick(): GameEvent[] {
    const input = this.controls.take();
    if (!input.pressed.has('skip') || !isSkippable(this.game))
      return this.recording.play(this.commandFor(input));
    return this.recording.play('skip').filter(({ type }) => !PASSING.includes(type));
  }

  private commandFor({ move, pressed, held }: ReturnType<Controls['take']>): Command {
    if (this.reader.speech.value || pressed.size > 0 || move.x !== 0 || move.y !== 0) this.stroll = undefined;
    if (this.reader.speech.value) {
      this.spokenAt = this.game.state.tick;
      return this.reader.commandFor(pressed);
    }
    if (pressed.has('hint')) return { hint: this.picked.value };
    const { ordered, game } = this;
    const potion = pressed.has('drink') && readyPotion(game);
    if (potion) return { manage: { does: 'drink', ware: potion } };
    // A hero in the middle of a swing or a stagger would not hear it.
    if (ordered && heroHasControl(game) && heroOf(game).poseLeft === 0) {
      this.ordered = null;
      return ordered;
    }
    return (
      this.stroll?.next() ?? {
        move,
        attack: pressed.has('attack') || held.has('attack'),
        dodge: pressed.has('dodge'),
        swap: pressed.has('swap'),
        snare: pressed.has('snare'),
        interact: pressed.has('interact'),
      }
    );
  }
}
