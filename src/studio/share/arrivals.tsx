import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useUpdatesHeldOff } from '../../game/platform/offline.ts';
import { replaceRoute, route, STUDIO_ROUTE } from '../../game/route.ts';
import { Confirmation } from '../../game/widgets/confirmation.tsx';
import { download } from '../../game/widgets/files.tsx';
import { messageOf } from '../../game/widgets/words.ts';
import { type Design, designJson, designYaml, openDesign } from '../../pack/design.ts';
import { codeIn, sourceInCode } from '../../pack/design-link.ts';
import { isUnsaved, unopened } from '../autosave.ts';
import { draft, revise, STARTER } from '../draft.ts';

/** A linked design that waits for leave to replace the designer's own. */
const offered = signal<Design | null>(null);
const refusal = signal<string | null>(null);

export const saveAsFile = (design: Design): void =>
  download(new Blob([designYaml(design)], { type: 'application/yaml' }), design.title, '.plotlands.yaml');

function receive(code: string): void {
  // A reload must not bring the link's design back over later work.
  replaceRoute(STUDIO_ROUTE);
  try {
    const design = openDesign(sourceInCode(code));
    const hasNothingToLose = [STARTER, design].map(designJson).includes(designJson(draft.peek()));
    if (hasNothingToLose) revise(design);
    else offered.value = design;
    refusal.value = null;
  } catch (error) {
    refusal.value = `This link cannot be opened. ${messageOf(error).replace(/^link:\d+:\d+: /gm, '')}`;
  }
}

function Offer({ design }: { design: Design }): VNode {
  const decline = (): void => {
    offered.value = null;
  };
  const accept = (): void => {
    revise(design);
    decline();
  };
  return (
    <Confirmation
      question="Open this design?"
      yes="Replace mine"
      no="Keep mine"
      onYes={accept}
      onNo={decline}
    >
      <p class="prose">
        The link holds “{design.title}”. It would take the place of “{draft.value.title}”, which you are
        working on.
      </p>
      <button type="button" onClick={() => saveAsFile(draft.value)}>
        Save mine as a file first
      </button>
    </Confirmation>
  );
}

function Unopened({ text }: { text: string }): VNode {
  const letGo = (): void => {
    download(new Blob([text], { type: 'application/json' }), 'Earlier design', '.plotlands.json');
    unopened.value = null;
  };
  return (
    <p class="notice prose bar" role="alert">
      The design that this browser kept cannot be opened, perhaps because a newer version wrote it. Nothing is
      saved over it.
      <button type="button" onClick={letGo}>
        Download it and go on
      </button>
    </p>
  );
}

/** What comes into the studio by a link or from storage, and what goes wrong with either. */
export function Arrivals(): VNode {
  useUpdatesHeldOff(isUnsaved.value);
  const code = codeIn(route.value);
  useLayoutEffect(() => {
    if (code !== undefined) receive(code);
  }, [code]);
  const dismiss = (): void => {
    refusal.value = null;
  };
  return (
    <div>
      {offered.value && <Offer design={offered.value} />}
      {refusal.value && (
        <p class="notice prose bar" role="alert">
          The link was not opened. {refusal.value}
          <button type="button" onClick={dismiss}>
            Close
          </button>
        </p>
      )}
      {unopened.value !== null && <Unopened text={unopened.value} />}
      {unopened.value === null && isUnsaved.value && (
        <p class="notice prose bar" role="alert">
          This browser's storage is full or blocked, so your changes last only as long as this page.
          <button type="button" onClick={() => saveAsFile(draft.value)}>
            Save as a file
          </button>
        </p>
      )}
    </div>
  );
}
