import { Fragment, type VNode } from 'preact';
import { type Action, DIRECTIONS } from '../input/actions.ts';
import { BUTTON_FOR } from '../input/buttons.ts';
import { device } from '../input/device.ts';
import { bindings, keyName } from '../input/keys.ts';
import { Glyph } from './glyph.tsx';

export const USES = [
  ['attack', 'Attack anyone'],
  ['dodge', 'Dodge'],
  ['swap', 'Blade, bow, staff'],
  ['snare', 'Set a snare'],
  ['interact', 'Talk, take, open'],
  ['deeds', 'Steal, give, break'],
  ['follow', 'Switch objective'],
  ['hint', 'Hint'],
  ['skip', 'Skip a scene'],
  ['shop', 'Trade'],
  ['drink', 'Drink a potion'],
  ['inventory', 'Inventory'],
  ['map', 'Map'],
  ['journal', 'Journal'],
  ['board', 'Case board'],
  ['menu', 'Pause'],
] as const;

const namesFor = (action: Action): string[] =>
  device.value === 'gamepad'
    ? [BUTTON_FOR[action] ?? []].flat()
    : [...new Set(bindings.value[action].map(keyName))];

/** The key or the gamepad's button for an action. */
export function Key({ action }: { action: Action }): VNode | null {
  const [name] = namesFor(action);
  return name ? <kbd>{name}</kbd> : null;
}

export function WalkingKeys(): VNode {
  if (device.value !== 'keys') return <kbd>{device.value === 'touch' ? 'Drag or tap' : 'Left stick'}</kbd>;
  const names = [...DIRECTIONS.keys()].map((action) => namesFor(action)[0]);
  return <kbd>{names.join(names.every(({ length }) => length === 1) ? '' : ' ')}</kbd>;
}

const REPLYING = { keys: '1-4, or arrows', touch: 'Tap your answer', gamepad: 'Stick, then A' };

function Control({ action }: { action: (typeof USES)[number][0] }): VNode {
  if (device.value !== 'touch')
    return (
      <>
        {namesFor(action).map((name) => (
          <kbd key={name}>{name}</kbd>
        ))}
      </>
    );
  return action === 'skip' ? <kbd>Skip</kbd> : <Glyph name={action} alt={`The ${action} button`} />;
}

const OF_A_DETECTIVE: readonly Action[] = ['interact', 'deeds', 'hint', 'skip', 'journal', 'board', 'menu'];

/** The controls of whichever device the player is using. */
export function ControlsGuide({ isInManor = false }: { isInManor?: boolean }): VNode {
  const uses = USES.filter(([action]) => !isInManor || OF_A_DETECTIVE.includes(action));
  return (
    <dl class="controls">
      <dt>Walk</dt>
      <dd>
        <WalkingKeys />
      </dd>
      {uses.map(([action, use]) => (
        <Fragment key={action}>
          <dt>{use}</dt>
          <dd>
            <Control action={action} />
          </dd>
        </Fragment>
      ))}
      <dt>Reply</dt>
      <dd>{REPLYING[device.value]}</dd>
    </dl>
  );
}
