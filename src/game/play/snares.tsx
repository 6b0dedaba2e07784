import type { VNode } from 'preact';
import type { Controls } from '../input/controls.ts';
import { usingTouch } from '../input/device.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import type { Readout } from './readout.ts';
import './snares.css';

/** Shown while there is a foe to lure. By touch, the button says it instead. */
export function SnaresInHand({ readout }: { readout: Readout }): VNode | null {
  const snares = readout.snares.value;
  if (snares === 0 || usingTouch.value) return null;
  return (
    <p class="row arm">
      <Glyph name="snare" />
      <span>Set a snare ({snares})</span>
      <Key action="snare" />
    </p>
  );
}

export function SnarePad({ controls, readout }: { controls: Controls; readout: Readout }): VNode | null {
  const snares = readout.snares.value;
  if (snares === 0) return null;
  return (
    <button
      type="button"
      class="pad snare"
      aria-label={`Set a snare, ${snares} left`}
      onPointerDown={() => controls.tap('snare')}
    >
      <Glyph name="snare" />
    </button>
  );
}
