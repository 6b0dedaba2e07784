import type { VNode } from 'preact';
import { capitalised } from '../../story/names.ts';
import type { Controls } from '../input/controls.ts';
import { usingTouch } from '../input/device.ts';
import { Pad } from '../input/touch.tsx';
import { Key } from '../widgets/controls-guide.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { Bar } from '../widgets/meter.tsx';
import type { Readout } from './readout.ts';
import './fight.css';

const NEXT_ARM = { blade: 'bow', bow: 'staff', staff: 'blade' } as const;
const GLYPH_OF = { blade: 'attack', bow: 'bow', staff: 'staff' } as const;

/** By touch, the attack button shows the arm instead. */
export function ArmInHand({ readout }: { readout: Readout }): VNode | null {
  const status = readout.fight.value;
  if (!status || usingTouch.value) return null;
  return (
    <p class="row arm">
      <Glyph name={GLYPH_OF[status.arm]} />
      <span role="status">{capitalised(status.arm)}</span>
      <Key action="swap" />
    </p>
  );
}

export function BossBar({ readout }: { readout: Readout }): VNode | null {
  const boss = readout.fight.value?.boss;
  if (!boss) return null;
  return (
    <section class="boss" aria-label="Boss">
      <p class="row">
        <span class="boss-name">{capitalised(boss.name)}</span>
        <span role="status">
          Phase {boss.phase + 1} of {boss.turns.length + 1}
        </span>
      </p>
      <div class="boss-health">
        <Bar share={boss.share} />
        {boss.turns.map((share) => (
          <span key={share} class="boss-turn" style={{ left: `${share * 100}%` }} />
        ))}
      </div>
    </section>
  );
}

export function FightPads({ controls, readout }: { controls: Controls; readout: Readout }): VNode {
  const { arm = 'blade', canDodge = true } = readout.fight.value ?? {};
  const next = NEXT_ARM[arm];
  return (
    <>
      <Pad controls={controls} action="attack" label="Attack" glyph={GLYPH_OF[arm]} />
      <Pad controls={controls} action="dodge" label="Dodge" isResting={!canDodge} />
      <Pad controls={controls} action="swap" label={`Change to the ${next}`} />
    </>
  );
}
