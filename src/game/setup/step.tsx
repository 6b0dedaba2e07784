import type { ComponentChildren, VNode } from 'preact';
import { Sheet } from '../widgets/sheet.tsx';

const STEPS = ['Tale', 'Teller', 'Hero'] as const;

export type StepName = (typeof STEPS)[number];

export interface StepProps {
  onBack: () => void;
  onNext: () => void;
}

interface FrameProps {
  name: StepName;
  title: string;
  onBack: () => void;
  /** The buttons that lead on. */
  onward: ComponentChildren;
  children: ComponentChildren;
}

/** The frame that the steps of a new game share. */
export function Step({ name, title, onBack, onward, children }: FrameProps): VNode {
  const progress = (
    <ol class="steps row">
      {STEPS.map((step) => (
        <li key={step} aria-current={step === name && 'step'}>
          <span>{step}</span>
        </li>
      ))}
    </ol>
  );
  const footer = (
    <>
      <button type="button" onClick={onBack}>
        Back
      </button>
      <div class="row">{onward}</div>
    </>
  );
  return (
    <Sheet title={title} class="setup" aside={progress} footer={footer}>
      {children}
    </Sheet>
  );
}
