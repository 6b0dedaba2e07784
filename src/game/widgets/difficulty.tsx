import type { VNode } from 'preact';
import type { CombatRules } from '../../pack/combat.ts';
import './difficulty.css';

interface DifficultyProps {
  rules: CombatRules;
  chosen: string;
  onChoose: (difficulty: string) => void;
}

export function DifficultyChoice({ rules: { difficulties }, chosen, onChoose }: DifficultyProps): VNode {
  return (
    <fieldset class="difficulty">
      <legend class="muted">Difficulty</legend>
      <div class="row">
        {Object.entries(difficulties).map(([id, { name }]) => (
          <button key={id} type="button" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
            {name}
          </button>
        ))}
      </div>
      <p class="muted" role="status">
        {difficulties[chosen].about}
      </p>
    </fieldset>
  );
}
