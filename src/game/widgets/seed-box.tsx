import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import { Glyph } from './glyph.tsx';

interface SeedBoxProps {
  seed: string;
  longest?: number;
  onType: (seed: string) => void;
  onRoll: () => void;
}

export function SeedBox({ seed, longest, onType, onRoll }: SeedBoxProps): VNode {
  const id = useId();
  return (
    <div class="row seed">
      <label for={id}>Seed</label>
      <input
        id={id}
        class="field"
        value={seed}
        maxLength={longest}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        onInput={({ currentTarget }) => onType(currentTarget.value)}
      />
      <button type="button" class="roll" aria-label="Another seed" onClick={onRoll}>
        <Glyph name="dice" />
      </button>
    </div>
  );
}
