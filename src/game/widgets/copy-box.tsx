import { useSignal } from '@preact/signals';
import type { RenderableProps, VNode } from 'preact';

/** A text to pass on. `children` are further buttons. */
export function CopyBox({ label, text, children }: RenderableProps<{ label: string; text: string }>): VNode {
  const copying = useSignal('Copy');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      copying.value = 'Copied';
    } catch {
      copying.value = 'Copy it by hand';
    }
  };
  return (
    <div class="row copy-box">
      <label class="row">
        <span>{label}</span>
        <input
          class="field prose"
          readOnly
          value={text}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button type="button" aria-live="polite" onClick={copy}>
        {copying.value}
        <span class="unseen">: {label}</span>
      </button>
      {children}
    </div>
  );
}
