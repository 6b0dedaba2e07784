import type { VNode } from 'preact';
import { capitalised } from '../../story/names.ts';
import { device } from '../input/device.ts';
import { Modal } from '../widgets/modal.tsx';
import { Notice } from '../widgets/notice.tsx';
import { isStill } from './comfort.ts';
import { KeyForm } from './key-form.tsx';
import { areSettingsKept, changeSettings, settings, TEXT_SIZES } from './settings.ts';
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
      <label>
        Text size
        <input
          type="range"
          min={TEXT_SIZES.least}
          max={TEXT_SIZES.most}
          step={0.1}
          value={current.textSize}
          // Not while it is dragged, or it would move from under the finger.
          onChange={(event) => changeSettings({ textSize: event.currentTarget.valueAsNumber })}
        />
      </label>
      <Switch
        label="Plain font"
        isOn={current.plainFont}
        onChange={(plainFont) => changeSettings({ plainFont })}
      />
      <Switch
        label="Reduce motion"
        isOn={isStill.value}
        onChange={(stillness) => changeSettings({ stillness })}
      />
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
      {device.value === 'keys' && <KeyForm />}
      {!areSettingsKept.value && (
        <Notice>
          This browser's storage is full or blocked, so these settings will last only for this visit.
        </Notice>
      )}
    </div>
  );
}

export function Settings({ onClose }: { onClose: () => void }): VNode {
  return (
    <Modal title="Settings" class="narrow" onClose={onClose}>
      <SettingsForm />
    </Modal>
  );
}
