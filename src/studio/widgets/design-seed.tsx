import type { VNode } from 'preact';
import { randomSeed } from '../../game/setup/seed.ts';
import { SeedBox } from '../../game/widgets/seed-box.tsx';
import { LONGEST_NAME } from '../../pack/design.ts';
import { draft, revise } from '../draft.ts';

export function DesignSeed(): VNode {
  return (
    <SeedBox
      seed={draft.value.seed}
      longest={LONGEST_NAME}
      onType={(seed) => revise({ seed }, 'seed')}
      onRoll={() => revise({ seed: randomSeed() })}
    />
  );
}
