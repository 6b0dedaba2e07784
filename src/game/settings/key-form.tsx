import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Action } from '../input/actions.ts';
import { bindings, canBind, keyName, rebind } from '../input/keys.ts';
import { USES } from '../widgets/controls-guide.tsx';
import { changeSettings, settings } from './settings.ts';

const BINDABLE: readonly (readonly [Action, string])[] = [
  ...(['up', 'left', 'down', 'right'] as const).map((way) => [way, `Walk ${way}`] as const),
  ...USES.filter(([action]) => action !== 'menu'),
];

export function KeyForm(): VNode {
  const asking = useSignal<Action | null>(null);
  const ask = (action: Action | null) => (): void => {
    asking.value = action;
  };
  const take = (event: KeyboardEvent): void => {
    if (!asking.value || event.code === 'Tab' || event.repeat) return;
    // The key must not also close the menu, or press the button again.
    event.preventDefault();
    event.stopPropagation();
    if (canBind(event.code)) rebind(asking.value, event.code);
    asking.value = null;
  };
  return (
    <details class="key-form">
      <summary class="button" data-stop>
        Change the keys
      </summary>
      <div class="stack">
        {BINDABLE.map(([action, use]) => (
          <button key={action} type="button" onClick={ask(action)} onBlur={ask(null)} onKeyDown={take}>
            {use}{' '}
            <kbd aria-live="polite">
              {asking.value === action ? 'Press a key' : keyName(bindings.value[action][0])}
            </kbd>
          </button>
        ))}
        <button
          type="button"
          disabled={Object.keys(settings.value.keys).length === 0}
          onClick={() => changeSettings({ keys: {} })}
        >
          Back to the usual keys
        </button>
      </div>
    </details>
  );
}
