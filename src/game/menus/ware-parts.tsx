import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Effects, MEASURES, type Measure } from '../../pack/growth.ts';
import type { Game } from '../../play/game.ts';
import { isWorn } from '../../play/growth/bag.ts';
import { isGear, wareOf } from '../../play/growth/growth.ts';
import { measureOf } from '../../play/growth/prowess.ts';
import { ItemIcon } from '../widgets/picture.tsx';
import './growth.css';

const NAMES: Record<Measure, string> = {
  blade: 'Blade damage',
  bow: 'Bow damage',
  staff: 'Staff damage',
  health: 'Health',
  harmTaken: 'Harm taken',
  rest: 'Attack delay',
  dodgeRest: 'Dodge delay',
  speed: 'Speed',
  sway: 'Persuasion',
  stealth: 'Stealth',
  traps: 'Snares',
  prices: 'Prices',
  finds: 'Treasure',
  potions: 'Potions',
  learning: 'Experience',
};
const BETTER_LOW: readonly Measure[] = ['harmTaken', 'rest', 'dodgeRest', 'prices'];

/** How `effects` differ from `instead`, each marked as better or worse. */
export function Changes({ effects, instead = {} }: { effects: Effects; instead?: Effects }): VNode {
  return (
    <span class="changes">
      {MEASURES.map((measure) => {
        const percent = Math.round(((effects[measure] ?? 1) / (instead[measure] ?? 1) - 1) * 100);
        if (percent === 0) return null;
        const verdict = percent < 0 === BETTER_LOW.includes(measure) ? 'better' : 'worse';
        return (
          <span key={measure} class={verdict}>
            <span class="verdict-mark" role="img" aria-label={verdict} />
            {NAMES[measure]} {percent > 0 ? `+${percent}` : percent}%
          </span>
        );
      })}
    </span>
  );
}

function Uses({ game, id }: { game: Game; id: string }): VNode {
  const ware = wareOf(game.pack, id);
  if (isGear(ware)) {
    const worn = game.state.growth.worn[ware.slot];
    const rival = worn && !isWorn(game, id) ? wareOf(game.pack, worn) : undefined;
    return (
      <>
        {rival && <span class="muted small">Instead of: {rival.name}</span>}
        <Changes effects={ware.effects} instead={rival?.effects} />
      </>
    );
  }
  const potions = measureOf(game, 'potions');
  return (
    <>
      {ware.heals > 0 && (
        <span class="small">Heals {Math.round(ware.heals * potions * 100)}% of your health</span>
      )}
      {ware.seconds > 0 && <span class="muted small">For {Math.round(ware.seconds * potions)} seconds</span>}
      <Changes effects={ware.effects} />
    </>
  );
}

interface WareRowProps {
  game: Game;
  id: string;
  /** After the name: a slot, or how many. */
  note?: string;
  /** Left out, the row can be read and reached by keyboard, but does nothing. */
  onPress?: () => void;
  /** What pressing it does, or why it does nothing. */
  children: ComponentChildren;
}

export function WareRow({ game, id, note, onPress, children }: WareRowProps): VNode {
  const { name, icon, text } = wareOf(game.pack, id);
  const row = useRef<HTMLButtonElement>(null);
  // The last of a ware takes its row with it, and the keyboard must not be left with nothing.
  useLayoutEffect(() => {
    const button = row.current;
    return () => {
      if (button && button === document.activeElement)
        button.closest('dialog')?.querySelector('button')?.focus();
    };
  }, []);
  return (
    <button ref={row} type="button" class="ware" aria-disabled={!onPress} onClick={onPress}>
      <ItemIcon icon={icon} />
      <span class="ware-words">
        <span class="ware-name">
          {name} <span class="muted small">{note}</span>
        </span>
        <span class="prose muted">{text}</span>
        <Uses game={game} id={id} />
      </span>
      <span class="ware-action">{children}</span>
    </button>
  );
}
