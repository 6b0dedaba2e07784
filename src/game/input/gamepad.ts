import { magnitude, type Point } from '../../core/maths.ts';
import type { Session } from '../play/session.ts';
import { type Action, DIRECTIONS } from './actions.ts';
import { BUTTON_FOR, BUTTONS, type Button, WAY_OF } from './buttons.ts';
import { device } from './device.ts';
import { goBack, moveFocus, pressFocused, scrollMenu, topDialog, turnTab, zoomMap } from './menu-moves.ts';

const DEAD_ZONE = 0.22;
/** A stick that is pushed this far counts as the cross. */
const FLICK = 0.6;
const FIRST_REPEAT_MS = 380;
const REPEAT_MS = 110;

interface Reading {
  down: Set<Button>;
  left: Point;
  right: Point;
}

let session: Session | null = null;

/** Plays a session from the gamepad until `signal` aborts. */
export function listenToGamepad(played: Session, signal: AbortSignal): void {
  session = played;
  signal.addEventListener('abort', () => {
    if (session === played) session = null;
  });
}

/** All pads count as one, so whichever is picked up works. */
function read(pads: Gamepad[]): Reading {
  const stick = (axis: number): Point =>
    pads
      .map(({ axes }) => ({ x: axes[axis] ?? 0, y: axes[axis + 1] ?? 0 }))
      .find(({ x, y }) => magnitude(x, y) > DEAD_ZONE) ?? { x: 0, y: 0 };
  const down = BUTTONS.filter((_, index) => pads.some(({ buttons }) => buttons[index]?.pressed));
  return { down: new Set(down), left: stick(0), right: stick(2) };
}

function wayIn({ down, left }: Reading): Action | undefined {
  const flicked = [...DIRECTIONS].find(([, { x, y }]) => x * left.x + y * left.y > FLICK)?.[0];
  return [...down].map((button) => WAY_OF[button]).find(Boolean) ?? flicked;
}

/** Turns a held direction into steps, as a held key does. */
function repeater(): (way: Action | undefined, now: number) => Action | undefined {
  let held: { way?: Action; dueAt: number } = { dueAt: 0 };
  return (way, now) => {
    if (way === held.way && now < held.dueAt) return undefined;
    held = { way, dueAt: now + (way === held.way ? REPEAT_MS : FIRST_REPEAT_MS) };
    return way;
  };
}

const IN_MENUS: Partial<Record<Button, () => void>> = {
  A: pressFocused,
  B: goBack,
  Start: () => topDialog() && goBack(),
  Select: () => topDialog() && goBack(),
  LB: () => turnTab(-1),
  RB: () => turnTab(1),
  LT: () => zoomMap('-'),
  RT: () => zoomMap('+'),
};

function play(played: Session, { down, left }: Reading, pressed: Button[], step?: Action): void {
  const isReading = played.reader.speech.value !== null;
  if (isReading && step) played.controls.tap(step);
  // A key or a thumb may be steering instead.
  if (device.value === 'gamepad') played.controls.tilt(isReading ? undefined : left);
  for (const [action, button] of Object.entries(BUTTON_FOR) as [Action, Button][]) {
    const holder = `gamepad ${action}`;
    if (!down.has(button)) played.controls.release(holder);
    if (pressed.includes(button) && !(isReading && WAY_OF[button])) played.press(action, holder);
  }
}

/** A browser shows a pad only after a press on it, and has no events for its buttons. */
export function watchGamepads(): void {
  const stepFor = repeater();
  let before = new Set<Button>();
  let request = 0;
  const poll = (now: number): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    if (pads.length > 0) request = requestAnimationFrame(poll);
    const reading = read(pads);
    const pressed = [...reading.down].filter((button) => !before.has(button));
    before = reading.down;
    const step = stepFor(wayIn(reading), now);
    if (pressed.length > 0 || step) device.value = 'gamepad';
    if (session && !topDialog()) {
      play(session, reading, pressed, step);
      return;
    }
    const way = step && DIRECTIONS.get(step);
    if (way) moveFocus(way);
    scrollMenu(reading.right);
    for (const button of pressed) IN_MENUS[button]?.();
  };
  addEventListener('gamepadconnected', () => {
    cancelAnimationFrame(request);
    request = requestAnimationFrame(poll);
  });
  addEventListener('gamepaddisconnected', () => device.value === 'gamepad' && session?.pause());
}
