import { useSignal } from '@preact/signals';
import type { RenderableProps, TargetedPointerEvent, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { distance, heading, type Point } from '../../core/maths.ts';
import { Glyph } from '../widgets/glyph.tsx';
import type { Controls } from './controls.ts';
import './touch.css';

/** In CSS pixels. */
const STICK_REACH = 44;
const DEAD_ZONE = 9;
const FULL_SPEED_AT = 26;

interface Grip {
  finger: number;
  base: Point;
  knob: Point;
  /** Whether the finger has left the spot where it came down. */
  hasDragged?: boolean;
}

const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });

function along(from: Point, to: Point, length: number): Point {
  const { x, y } = heading(from, to);
  return { x: x * length, y: y * length };
}

/** A stick that appears under the finger, and follows it when it strays. Any touch also moves speech on. */
function Stick({ controls, onTouch, onTap }: TouchProps): VNode {
  const grip = useSignal<Grip | null>(null);

  const take = (event: TargetedPointerEvent<HTMLElement>): void => {
    onTouch();
    if (grip.value) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    grip.value = { finger: event.pointerId, base: pointOf(event), knob: { x: 0, y: 0 } };
  };
  const drag = (event: PointerEvent): void => {
    if (grip.value?.finger !== event.pointerId) return;
    const { base } = grip.value;
    const finger = pointOf(event);
    const push = Math.min(distance(base, finger), STICK_REACH);
    const hasDragged = grip.value.hasDragged || push >= DEAD_ZONE;
    const knob = along(base, finger, push);
    grip.value = {
      finger: event.pointerId,
      base: { x: finger.x - knob.x, y: finger.y - knob.y },
      knob,
      hasDragged,
    };
    controls.tilt(along(base, finger, push < DEAD_ZONE ? 0 : push / FULL_SPEED_AT));
  };
  const letGo = (event: PointerEvent): void => {
    if (grip.value?.finger !== event.pointerId) return;
    if (event.type === 'pointerup' && !grip.value.hasDragged) onTap(pointOf(event));
    grip.value = null;
    controls.tilt();
  };

  const { base, knob } = grip.value ?? {};
  return (
    <div
      class="stick-zone"
      onPointerDown={take}
      onPointerMove={drag}
      onPointerUp={letGo}
      onPointerCancel={letGo}
    >
      <div class={base ? 'stick held' : 'stick'} style={base && { left: `${base.x}px`, top: `${base.y}px` }}>
        <div class="stick-knob" style={knob && { translate: `${knob.x}px ${knob.y}px` }} />
      </div>
    </div>
  );
}

interface PadProps {
  controls: Controls;
  action: 'attack' | 'dodge' | 'swap' | 'interact';
  label: string;
  glyph?: Parameters<typeof Glyph>[0]['name'];
  /** It is shown faint, but a press is still heard. */
  isResting?: boolean;
}

export function Pad({ controls, action, label, glyph = action, isResting }: PadProps): VNode {
  const release = (): void => controls.release(action);
  return (
    <button
      type="button"
      class={`pad ${action} ${isResting ? 'resting' : ''}`}
      aria-label={label}
      onPointerDown={() => controls.hold(action, action)}
      // A screen reader sends a click with no touch before it.
      onClick={({ detail }) => detail === 0 && controls.tap(action)}
      onPointerUp={release}
      onPointerLeave={release}
    >
      <Glyph name={glyph} />
    </button>
  );
}

interface TouchProps {
  controls: Controls;
  onTouch: () => void;
  onTap: (point: Point) => void;
}

/** `children` are further buttons. */
export function TouchControls({ controls, children, ...hearing }: RenderableProps<TouchProps>): VNode {
  useEffect(
    () => () => {
      controls.tilt();
      controls.release('attack');
    },
    [controls],
  );
  return (
    <div class="touch">
      <Stick controls={controls} {...hearing} />
      {children}
      <Pad controls={controls} action="interact" label="Interact" />
    </div>
  );
}
