import type { VNode } from 'preact';
import './difficulty.css';

interface DifficultyProps {
  rules: { difficulties: Record<string, { name: string; about: string }> };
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
