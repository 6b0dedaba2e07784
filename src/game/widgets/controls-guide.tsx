import { Fragment, type VNode } from 'preact';
import { type Action, BINDINGS, DIRECTIONS, keyName } from '../input/actions.ts';
import { usingTouch } from '../input/device.ts';
import { Glyph } from './glyph.tsx';

const USES = [
  ['attack', 'Attack anyone'],
  ['dodge', 'Dodge'],
  ['swap', 'Blade, bow, staff'],
  ['snare', 'Set a snare'],
  ['interact', 'Talk, take, open'],
  ['deeds', 'Steal, give, break'],
  ['follow', 'Switch objective'],
  ['hint', 'Hint'],
  ['shop', 'Trade'],
  ['drink', 'Drink a potion'],
  ['inventory', 'Inventory'],
  ['map', 'Map'],
  ['journal', 'Journal'],
  ['menu', 'Pause'],
] as const;

export function Key({ action }: { action: Action }): VNode {
  return <kbd>{keyName(BINDINGS[action][0])}</kbd>;
}

export function WalkingKeys(): VNode {
  return <kbd>{[...DIRECTIONS.keys()].map((action) => keyName(BINDINGS[action][0])).join('')}</kbd>;
}

/** The controls of whichever device the player is using. */
export function ControlsGuide(): VNode {
  const touch = usingTouch.value;
  return (
    <dl class="controls">
      <dt>Walk</dt>
      {touch ? (
        <dd>Drag anywhere</dd>
      ) : (
        <dd>
          <WalkingKeys /> <kbd>Arrows</kbd>
        </dd>
      )}
      {USES.map(([action, use]) => (
        <Fragment key={action}>
          <dt>{use}</dt>
          <dd>
            {touch ? (
              <Glyph name={action} alt={`The ${action} button`} />
            ) : (
              [...new Set(BINDINGS[action].map(keyName))].map((name) => <kbd key={name}>{name}</kbd>)
            )}
          </dd>
        </Fragment>
      ))}
      <dt>Reply</dt>
      <dd>
        {touch ? (
          'Tap your answer'
        ) : (
          <>
            <kbd>1-4</kbd> <kbd>Arrows</kbd>
          </>
        )}
      </dd>
    </dl>
  );
}
