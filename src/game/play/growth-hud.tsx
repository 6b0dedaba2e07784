import type { VNode } from 'preact';
import { usingTouch } from '../input/device.ts';
import { Key } from '../widgets/controls-guide.tsx';
import { keepFocus } from '../widgets/focus.ts';
import { Glyph } from '../widgets/glyph.tsx';
import { Bar } from '../widgets/meter.tsx';
import { ItemIcon } from '../widgets/picture.tsx';
import type { Readout } from './readout.ts';
import type { Session } from './session.ts';
import './growth-hud.css';

interface GrowthProps {
  session: Session;
  readout: Readout;
}

/** The level, the way to the next, and potions: a row or two of the vitals. */
export function LevelRows({ readout }: Pick<GrowthProps, 'readout'>): VNode | null {
  if (!readout.progress.value) return null;
  const { level, share, potion, draughts } = readout.progress.value;
  return (
    <>
      <p class="row level">
        <span>Level {level}</span>
        <Bar share={share} />
        {potion && !usingTouch.value && (
          <span class="row">
            <Key action="drink" />
            <ItemIcon icon={potion.icon} alt={potion.text} />
            {potion.count}
          </span>
        )}
      </p>
      {draughts.length > 0 && (
        <p class="row level">
          {draughts.map(({ icon, text, secondsLeft }) => (
            <span key={text} class="row">
              <ItemIcon icon={icon} alt={text} /> {secondsLeft}s
            </span>
          ))}
        </p>
      )}
    </>
  );
}

export function PerkCall({ session, readout }: GrowthProps): VNode | null {
  if (!readout.progress.value?.isPerkWaiting) return null;
  return (
    <button type="button" class="call" onMouseDown={keepFocus} onClick={() => session.toggle('inventory')}>
      {usingTouch.value ? <Glyph name="goal" /> : <Key action="inventory" />} Choose a perk
    </button>
  );
}

export function PotionPad({ session, readout }: GrowthProps): VNode | null {
  const potion = readout.progress.value?.potion;
  if (!potion) return null;
  return (
    <button
      type="button"
      class="pad potion"
      aria-label={`Drink: ${potion.text}, ${potion.count} left`}
      onPointerDown={() => session.controls.tap('drink')}
    >
      <ItemIcon icon={potion.icon} />
      <span class="potion-count">{potion.count}</span>
    </button>
  );
}

/** What was just found, and the way into the shop at hand. */
export function Tidings({ session, readout }: GrowthProps): VNode {
  const keeper = readout.progress.value?.keeper;
  return (
    <div class="tidings">
      <div aria-live="polite">
        {readout.pickups.notices.value.map(({ id, icon, text }) => (
          <p key={id} class="row">
            <ItemIcon icon={icon} /> {text}
          </p>
        ))}
      </div>
      {keeper && (
        <button type="button" class="call" onMouseDown={keepFocus} onClick={() => session.toggle('shop')}>
          {usingTouch.value ? <Glyph name="shop" /> : <Key action="shop" />} Trade with {keeper}
        </button>
      )}
    </div>
  );
}
