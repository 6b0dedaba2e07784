import type { Signal } from '@preact/signals';
import type { TargetedKeyboardEvent, VNode } from 'preact';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface TabsProps<Name> {
  label: string;
  names: readonly Name[];
  chosen: Signal<Name>;
}

export function Tabs<Name extends string>({ label, names, chosen }: TabsProps<Name>): VNode {
  const choose = (name: Name): void => {
    chosen.value = name;
  };
  const followArrows = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    if (!Object.hasOwn(STEPS, key)) return;
    const next = (names.indexOf(chosen.value) + STEPS[key] + names.length) % names.length;
    choose(names[next]);
    currentTarget.querySelectorAll('button')[next].focus();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={followArrows}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen.value}
          tabIndex={name === chosen.value ? 0 : -1}
          onClick={() => choose(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
