import { type Signal, signal } from '@preact/signals';
import { distance, type Point } from '../../core/maths.ts';
import { type Game, heroOf } from '../../play/game.ts';
import { interactionInReach } from '../../play/interaction.ts';
import { carried } from '../../play/journal.ts';
import { objectives } from '../../play/objectives.ts';
import { focusOf, heroHasControl } from '../../play/surroundings.ts';
import type { Item } from '../../story/story.ts';
import type { Spot } from '../../world/world.ts';
import type { Camera } from '../view/contract.ts';

/** In tiles. */
const TAG_RANGE = 6;
const LABEL_HEIGHT = 1.35;
const LABEL_SIZE = { x: 3, y: 0.8 };

/** Text that is pinned to the world. The position is in CSS pixels. */
interface Label extends Point {
  text: string;
}

interface Status {
  health: number;
  fullHealth: number;
  coins: number;
  items: Item[];
  tasks: string[];
}

/** Leaves a signal, and so the page, untouched unless the value really differs. */
function update<Value>(target: Signal<Value>, value: Value): void {
  if (JSON.stringify(value) !== JSON.stringify(target.peek())) target.value = value;
}

const wouldOverlap = (one: Point, other: Point): boolean =>
  Math.abs(one.x - other.x) < LABEL_SIZE.x && Math.abs(one.y - other.y) < LABEL_SIZE.y;

/** Clears the head of whoever stands there, however tall. */
function labelOver({ state }: Game, camera: Camera, spot: Spot, text: string): Label {
  const usual = camera.toScreen({ x: spot.x, y: spot.y - LABEL_HEIGHT });
  const actor = state.actors.find(
    ({ area, x, y, pose }) => area === spot.area && x === spot.x && y === spot.y && pose !== 'down',
  );
  const head = actor ? camera.headOf(actor) : usual;
  return { text, x: Math.round(head.x), y: Math.round(Math.min(head.y, usual.y)) };
}

/** What the page shows of a game, in signals that change only when the page must. */
export class Readout {
  readonly status = signal<Status | null>(null);
  readonly region = signal<number | null>(null);
  readonly cutaway = signal(false);
  readonly isOver = signal(false);
  readonly tags = signal<Label[]>([]);
  readonly prompt = signal<Label | null>(null);
  /** Where the way to the current objective leads, in CSS pixels. */
  readonly waypoint = signal<Point | null>(null);

  constructor(private readonly game: Game) {}

  refresh(camera: Camera): void {
    const { game } = this;
    const { state } = game;
    const { health, fullHealth } = heroOf(game);
    const tasks = objectives(game);
    const items = carried(game);
    update(this.status, {
      health,
      fullHealth,
      coins: state.coins,
      items,
      tasks: tasks.map(({ text }) => text),
    });
    this.cutaway.value = state.scene?.cutaway ?? false;
    this.isOver.value = state.ending !== null;
    if (camera.settled) this.region.value = state.region;

    const isFree = camera.settled && heroHasControl(game) && state.speech.length === 0;
    const inReach = isFree ? interactionInReach(game) : null;
    update(this.prompt, inReach && labelOver(game, camera, inReach.spot, inReach.label));
    update(this.waypoint, isFree && tasks.length > 0 ? camera.toScreen(tasks[0].waypoint) : null);
    update(this.tags, camera.settled ? this.nameTags(camera, inReach?.spot) : []);
  }

  /** In a crowd, the prompt comes first and then whoever is nearest. While someone speaks, only they are named. */
  private nameTags(camera: Camera, prompted?: Spot): Label[] {
    const { actors, speech } = this.game.state;
    const focus = focusOf(this.game);
    const nearby = actors
      .filter(({ role, area, pose }) => role === 'cast' && area === camera.area && pose !== 'down')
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
