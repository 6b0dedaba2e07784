import { type Signal, signal } from '@preact/signals';
import type { Bounds } from '../../core/grid.ts';
import { distance, type Point } from '../../core/maths.ts';
import type { Lesson } from '../../pack/guidance.ts';
import { apart } from '../../play/actors.ts';
import { hauntsOfCase } from '../../play/cases/leads.ts';
import { isUnderInquiry } from '../../play/cases/state.ts';
import { isUnseen } from '../../play/condition.ts';
import { isSkippable } from '../../play/cutscene/skipping.ts';
import type { GameEvent } from '../../play/events.ts';
import { findActor, type Game, heroOf, isInManor } from '../../play/game.ts';
import { followedAmong, thingsToDo } from '../../play/guidance/following.ts';
import { lessonOf } from '../../play/guidance/lessons.ts';
import { interactionInReach } from '../../play/interaction.ts';
import { carried } from '../../play/journal.ts';
import type { Objective } from '../../play/objectives.ts';
import { isAtHand, options } from '../../play/options.ts';
import type { Turn } from '../../play/state.ts';
import { focusOf, heroHasControl, isBeingWatched } from '../../play/surroundings.ts';
import { isFightOn } from '../../play/ways/foes.ts';
import { snaresToHand } from '../../play/ways/openings.ts';
import { dayAt, hourAt } from '../../story/clock.ts';
import type { Item } from '../../story/story.ts';
import type { Spot } from '../../world/world.ts';
import type { Camera } from '../view/contract.ts';
import { Barks } from './barks.ts';
import { figuresToKeepInView } from './bubbles.ts';
import { type FightStatus, fightStatusOf } from './fight-readout.ts';
import { Pickups, type Progress, progressOf } from './growth-readout.ts';

/** In tiles. */
const TAG_RANGE = 6;
const HAUNT_RANGE = 9;
const HAUNT_DEPTH = 1.6;
const LABEL_HEIGHT = 1.35;
const HINT_DEPTH = 0.45;
const LABEL_SIZE = { x: 3, y: 0.8 };

/** `Ask Major Thrupp why he…` is hinted at as `Ask why`. */
const QUESTION = /^(\S+) (?:.*? )??(why|whether|what)\b.*/;

/** Text that is pinned to the world. The position is in CSS pixels. */
interface Label extends Point {
  text: string;
}

export interface Task extends Pick<Objective, 'step' | 'text' | 'secondsLeft'> {
  isFollowed: boolean;
}

interface Status {
  health: number;
  fullHealth: number;
  coins: number;
  /** In whole hours. */
  hour: number;
  day: number;
  items: Item[];
  tasks: Task[];
  hasCase: boolean;
}

/** What was worked out when the game last changed. Each frame only places it on the screen. */
interface Review {
  changes: number;
  picked: number | null;
  inReach: ReturnType<typeof interactionInReach>;
  waypoint?: Spot;
  deeds?: { spot: Point; text: string };
}

/** Leaves a signal, and so the page, untouched unless the value really differs. */
function update<Value>(target: Signal<Value>, value: Value): void {
  if (JSON.stringify(value) !== JSON.stringify(target.peek())) target.value = value;
}

const wouldOverlap = (one: Point, other: Point): boolean =>
  Math.abs(one.x - other.x) < LABEL_SIZE.x && Math.abs(one.y - other.y) < LABEL_SIZE.y;

const labelAt = ({ x, y }: Point, text: string): Label => ({ text, x: Math.round(x), y: Math.round(y) });

/** Clears the head of whoever stands there, however tall. */
function labelOver({ state }: Game, camera: Camera, spot: Spot, text: string): Label {
  const usual = camera.toScreen({ x: spot.x, y: spot.y - LABEL_HEIGHT });
  const actor = state.actors.find(
    ({ area, x, y, pose }) => area === spot.area && x === spot.x && y === spot.y && pose !== 'down',
  );
  const head = actor ? camera.headOf(actor) : usual;
  return labelAt({ x: head.x, y: Math.min(head.y, usual.y) }, text);
}

/** What the page shows of a game, in signals that change only when the page must. */
export class Readout {
  readonly status = signal<Status | null>(null);
  readonly fight = signal<FightStatus | null>(null);
  readonly region = signal<number | null>(null);
  /** The kind of scene that is being watched, if one is. */
  readonly staging = signal<'scene' | 'cutaway' | null>(null);
  readonly lesson = signal<Lesson | undefined>(undefined);
  readonly isSkippable = signal(false);
  /** Whoever has just been met in the scene. */
  readonly introduced = signal<string | null>(null);
  readonly isOver = signal(false);
  readonly tags = signal<Label[]>([]);
  /** The names of the places that a case's clues speak of. */
  readonly haunts = signal<Label[]>([]);
  readonly snares = signal(0);
  readonly prompt = signal<Label | null>(null);
  /** What else could be done to the person at hand. */
  readonly deedHint = signal<Label | null>(null);
  readonly remarks = signal<(Label & { actor: string })[]>([]);
  /** Where those stand whom the remarks must not hide. */
  readonly keptInView = signal<Bounds[]>([]);
  /** The last time that the story changed course while this was watching. */
  readonly turn = signal<(Pick<Turn, 'tier'> & { count: number }) | null>(null);
  /** Where the way to the followed objective leads, in CSS pixels. */
  readonly waypoint = signal<Point | null>(null);

  readonly progress = signal<Progress | null>(null);
  readonly pickups = new Pickups();

  private readonly barks = new Barks();
  private review: Review | undefined;

  constructor(private readonly game: Game) {}

  hear(events: readonly GameEvent[]): void {
    const { tick, turns } = this.game.state;
    this.pickups.hear(this.game, events);
    for (const event of events) {
      if (event.type === 'bark') this.barks.add(event.actor, event.text, tick);
      if (event.type === 'introduced') this.introduced.value = event.actor;
      if (event.type === 'repaired') this.turn.value = { tier: event.tier, count: turns.length };
    }
  }

  /** `picked` is the step of the task that the player chose to follow, and `changes` counts the game's. */
  refresh(camera: Camera, picked: number | null = null, changes = 0, tasks = thingsToDo(this.game)): void {
    const { game } = this;
    if (this.review?.changes !== changes || this.review.picked !== picked)
      this.review = this.reviewed(picked, changes, tasks);
    const { inReach, waypoint, deeds }: Partial<Review> = camera.settled ? this.review : {};
    if (camera.settled) this.region.value = game.state.region;
    update(this.prompt, inReach ? labelOver(game, camera, inReach.spot, inReach.label) : null);
    update(this.waypoint, waypoint ? camera.toScreen(waypoint) : null);
    update(this.deedHint, deeds ? labelAt(camera.toScreen(deeds.spot), deeds.text) : null);
    update(this.remarks, camera.settled && game.state.speech.length === 0 ? this.remarksInView(camera) : []);
    update(this.keptInView, this.remarks.peek().length > 0 ? figuresToKeepInView(game, camera) : []);
    update(this.haunts, camera.settled ? this.hauntsNear(camera) : []);
    update(this.tags, camera.settled ? this.nameTags(camera, inReach?.spot) : []);
  }

  private reviewed(picked: number | null, changes: number, tasks: Objective[]): Review {
    const { game } = this;
    const { state } = game;
    const { health, fullHealth } = heroOf(game);
    const followed = followedAmong(tasks, picked);
    const items = carried(game);
    update(this.status, {
      health,
      fullHealth,
      coins: state.coins,
      hour: Math.floor(hourAt(state.tick)),
      day: dayAt(state.tick),
      items,
      hasCase: state.casework.inquiry !== null,
      tasks: tasks.map(({ step, text, secondsLeft }) => ({
        step,
        text,
        secondsLeft,
        isFollowed: step === followed?.step,
      })),
    });
    // A scene that ends on a line keeps its bars until the line has been read.
    if (isBeingWatched(game)) this.staging.value = state.scene?.cutaway ? 'cutaway' : 'scene';
    else if (state.scene || state.speech.length === 0) this.staging.value = null;
    this.lesson.value = lessonOf(game);
    this.isSkippable.value = isSkippable(game);
    if (!state.scene) this.introduced.value = null;
    update(this.progress, progressOf(game));
    this.snares.value = snaresToHand(game);
    update(this.fight, fightStatusOf(game));
    this.isOver.value = state.ending !== null;
    if (!heroHasControl(game) || state.speech.length > 0) return { changes, picked, inReach: null };
    const inReach = interactionInReach(game);
    const deeds = isFightOn(game) ? undefined : this.hintAtDeeds();
    const isSaidTwice = deeds && inReach?.label.startsWith(deeds.text);
    return { changes, picked, inReach, waypoint: followed?.waypoint, deeds: isSaidTwice ? undefined : deeds };
  }

  /** Under the feet of the hero or the other person, whoever is lower, so that it hides neither. */
  private hintAtDeeds(): Review['deeds'] {
    const { game } = this;
    const near = game.state.actors.filter(
      (actor) => (actor.role === 'cast' || actor.role === 'local') && isAtHand(game, actor),
    );
    if (near.length === 0) return;
    const deeds = options(game).filter(({ names }) => near.some(({ id }) => id === names[0]));
    if (deeds.length === 0) return;
    const [{ spot }] = deeds;
    const below = { x: spot.x, y: Math.max(spot.y, heroOf(game).y) + HINT_DEPTH };
    const verbs = new Set(
      deeds.map(({ label, about }) =>
        about === undefined ? label.split(' ')[0] : label.replace(QUESTION, '$1 $2'),
      ),
    );
    return { text: [...verbs].join(' · '), spot: below };
  }

  private remarksInView(camera: Camera): (Label & { actor: string })[] {
    const { game } = this;
    return this.barks.at(game.state.tick).flatMap(({ actor: id, text }) => {
      const actor = findActor(game, id);
      const isSeen = actor?.area === camera.area && actor.pose !== 'down' && !isUnseen(game, id);
      return isSeen ? { ...labelOver(game, camera, actor, text), actor: id } : [];
    });
  }

  private hauntsNear(camera: Camera): Label[] {
    const hero = heroOf(this.game);
    return hauntsOfCase(this.game)
      .filter(({ spot }) => apart(spot, hero) < HAUNT_RANGE)
      .map(({ name, spot }) => labelAt(camera.toScreen({ x: spot.x, y: spot.y + HAUNT_DEPTH }), name));
  }

  /** In a crowd, the prompt comes first and then whoever is nearest. While someone speaks, only they are named. */
  private nameTags(camera: Camera, prompted?: Spot): Label[] {
    const { actors, speech, casework } = this.game.state;
    // In a crowded fight they would hide the hero.
    if (speech.length === 0 && isFightOn(this.game)) return [];
    const focus = focusOf(this.game);
    const nearby = actors
      .filter(
        ({ id, role }) =>
          role === 'cast' || (role === 'local' && (isInManor(this.game) || isUnderInquiry(casework, id))),
      )
      .filter(({ area, pose }) => area === camera.area && pose !== 'down')
      .filter(({ id }) => !isUnseen(this.game, id))
      .filter((actor) =>
        speech.length > 0 ? actor.id === speech[0].speaker : distance(actor, focus) < TAG_RANGE,
      )
      .sort((one, other) => distance(one, focus) - distance(other, focus));
    const taken = prompted ? [prompted] : [];
    return nearby.flatMap((actor) => {
      if (taken.some((spot) => wouldOverlap(spot, actor))) return [];
      taken.push(actor);
      return labelOver(this.game, camera, actor, actor.name);
    });
  }
}
