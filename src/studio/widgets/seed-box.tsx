import type { VNode } from 'preact';
import { randomSeed } from '../../game/setup/seed.ts';
import { Glyph } from '../../game/widgets/glyph.tsx';
import { LONGEST_NAME } from '../../pack/design.ts';
import { draft, revise } from '../draft.ts';

export function SeedBox(): VNode {
  return (
    <div class="row seed-box">
      <label for="seed">Seed</label>
      <input
        id="seed"
        class="field"
        value={draft.value.seed}
        maxLength={LONGEST_NAME}
        spellcheck={false}
        autocomplete="off"
        onInput={({ currentTarget }) => revise({ seed: currentTarget.value }, 'seed')}
      />
      <button type="button" aria-label="Another seed" onClick={() => revise({ seed: randomSeed() })}>
        <Glyph name="dice" />
      </button>
    </div>
  );
}
