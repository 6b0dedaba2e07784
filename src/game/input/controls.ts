import { type Point, sum } from '../../core/maths.ts';
import { type Action, DIRECTIONS } from './actions.ts';

/** What the player is asking for in one tick. */
interface Intent {
  move: Point;
  /** Pressed since the last tick, even if already let go. */
  pressed: ReadonlySet<Action>;
  held: ReadonlySet<Action>;
}

const CENTRED: Point = { x: 0, y: 0 };

/** Gathers presses from every device between one tick and the next. */
export class Controls {
  /** By what holds them, so that letting go of one of two keys for an action leaves it held. */
  private readonly holds = new Map<string, Action>();
  private pressed = new Set<Action>();
  private stick = CENTRED;

  tap(action: Action): void {
    this.pressed.add(action);
  }

  /** A key that repeats is still one press. */
  hold(holder: string, action: Action): void {
    if (this.holds.get(holder) !== action) this.tap(action);
    this.holds.set(holder, action);
  }

  release(holder: string): void {
    this.holds.delete(holder);
  }

  tilt(stick: Point = CENTRED): void {
    this.stick = stick;
  }

  releaseAll(): void {
    this.holds.clear();
    this.pressed.clear();
    this.tilt();
  }

  /** Each press is handed out once. */
  take(): Intent {
    const { pressed, stick } = this;
    this.pressed = new Set();
    const held = new Set(this.holds.values());
    const pushes = [
      stick,
      ...[...new Set([...held, ...pressed])].flatMap((each) => DIRECTIONS.get(each) ?? []),
    ];
    return { move: { x: sum(pushes.map(({ x }) => x)), y: sum(pushes.map(({ y }) => y)) }, pressed, held };
  }
}
