import type { TargetedEvent, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../core/maths.ts';
import { Notice } from '../../game/widgets/notice.tsx';

export interface Range {
  least?: number;
  most?: number;
  step?: number;
}

interface NumberProps extends Range {
  label: string;
  value: number;
  onChange: (value: number) => void;
}

/** It takes what was typed once the typing is over, and keeps it within the range. */
export function NumberBox({ label, value, least = 0, most = 1, step = 0.01, onChange }: NumberProps): VNode {
  const box = useRef<HTMLInputElement>(null);
  // Set by hand, so that a redraw in the middle of typing does not put the old number back.
  useLayoutEffect(() => {
    if (box.current) box.current.valueAsNumber = value;
  }, [value]);
  const take = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    const typed = Number.isInteger(step) ? Math.round(input.valueAsNumber) : input.valueAsNumber;
    input.valueAsNumber = Number.isNaN(typed) ? value : clamp(typed, least, most);
    if (input.valueAsNumber !== value) onChange(input.valueAsNumber);
  };
  return (
    <input
      ref={box}
      class="field number"
      type="number"
      aria-label={label}
      min={least}
      max={most}
      step={step}
      onChange={take}
    />
  );
}

/** `ends` say what the two ends mean. */
export function Slider(props: NumberProps & { hint?: string; ends?: readonly [string, string] }): VNode {
  const { label, value, least = 0, most = 1, step = 0.01, hint, ends, onChange } = props;
  const id = useId();
  return (
    <div class="slider" title={hint}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={least}
        max={most}
        step={step}
        value={value}
        aria-description={hint}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      <NumberBox {...props} label={`${label}, as a number`} value={Number(value.toFixed(3))} />
      {ends && (
        <p class="ends note">
          <span>{ends[0]}</span>
          <span>{ends[1]}</span>
        </p>
      )}
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  fault?: string;
  onChange: (text: string) => void;
}

/** A line of prose that grows with its text, with any fault beneath it. */
export function TextBox({ label, value, fault, onChange }: TextProps): VNode {
  const id = useId();
  return (
    <div class="text-box">
      <label for={id} class="note">
        {label}
      </label>
      <textarea
        id={id}
        class="field prose"
        rows={1}
        value={value}
        aria-invalid={fault !== undefined}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Notice>{fault}</Notice>
    </div>
  );
}

interface MenuProps {
  label: string;
  /** The words for each choice, by its value. */
  choices: Iterable<readonly [string, string]>;
  /** Without one, the menu is a list of things to do, and shows its label. */
  value?: string;
  onChoose: (value: string) => void;
}

export function Menu({ label, choices, value, onChoose }: MenuProps): VNode {
  const choose = ({ currentTarget: menu }: TargetedEvent<HTMLSelectElement>): void => {
    onChoose(menu.value);
    if (value === undefined) menu.value = '';
  };
  return (
    <select class="field menu" aria-label={label} value={value ?? ''} onChange={choose}>
      {value === undefined && (
        <option value="" hidden>
          {label}
        </option>
      )}
      {[...choices].map(([each, words]) => (
        <option key={each} value={each}>
          {words}
        </option>
      ))}
    </select>
  );
}
