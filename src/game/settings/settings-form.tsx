import type { VNode } from 'preact';
import { capitalised } from '../widgets/words.ts';
import { areSettingsKept, changeSettings, settings } from './settings.ts';
import './settings.css';

const VOLUMES = ['music', 'effects', 'voices'] as const;

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

function Switch({ label, isOn, onChange }: SwitchProps): VNode {
  return (
    <label>
      {label}
      <input type="checkbox" checked={isOn} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

export function SettingsForm(): VNode {
  const current = settings.value;
  return (
    <div class="settings">
      {VOLUMES.map((volume) => (
        <label key={volume}>
          {capitalised(volume)}
          <input
            type="range"
            max={1}
            step={0.05}
            value={current[volume]}
            onInput={(event) => changeSettings({ [volume]: event.currentTarget.valueAsNumber })}
          />
        </label>
      ))}
      {'speechSynthesis' in window && (
        <Switch
          label="Speak lines aloud"
          isOn={current.speech === 'spoken'}
          onChange={(isOn) => changeSettings({ speech: isOn ? 'spoken' : 'blips' })}
        />
      )}
      <Switch
        label="Lessons in the next new game"
        isOn={current.lessons}
        onChange={(lessons) => changeSettings({ lessons })}
      />
      {!areSettingsKept.value && (
        <p class="notice prose" role="alert">
          This browser's storage is full or blocked, so these settings will last only for this visit.
        </p>
      )}
    </div>
  );
}
