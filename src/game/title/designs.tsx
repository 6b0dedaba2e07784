import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { readDesign } from '../../pack/design.ts';
import { designHash } from '../../pack/design-link.ts';
import { linked } from '../design.ts';
import { STUDIO_ROUTE, TITLE_ROUTE } from '../route.ts';
import { FilePicker, readPicked } from '../widgets/files.tsx';
import { Modal } from '../widgets/modal.tsx';
import { Notice } from '../widgets/notice.tsx';
import { messageOf } from '../widgets/words.ts';

/** Which design new games are made from, and how to play another. */
export function Designs({ onClose }: { onClose: () => void }): VNode {
  const refusal = useSignal<string | null>(null);
  const { design } = linked.value;
  const open = async ([file]: File[]): Promise<void> => {
    try {
      // As a link, it outlasts a reload.
      location.hash = designHash(readDesign(await readPicked(file)), 'play');
      onClose();
    } catch (error) {
      refusal.value = messageOf(error);
    }
  };
  return (
    <Modal title="Designs" class="narrow" onClose={onClose}>
      <div class="stack">
        <p class="prose">
          {design
            ? `New games follow the design “${design.title}”.`
            : 'A design brings its own story, questions and rules. Open its link, or its file here.'}
        </p>
        <FilePicker onPick={open}>Open a design pack</FilePicker>
        <Notice>{refusal.value}</Notice>
        {design && (
          <>
            <a class="button" href={TITLE_ROUTE} onClick={onClose}>
              Play the plain game
            </a>
            <a class="button" href={location.hash.replace('#/play', STUDIO_ROUTE)}>
              Open it in the studio
            </a>
          </>
        )}
      </div>
    </Modal>
  );
}
