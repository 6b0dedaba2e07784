import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { linkTo } from '../../game/route.ts';
import { CopyBox } from '../../game/widgets/copy-box.tsx';
import { download, FilePicker, readPicked } from '../../game/widgets/files.tsx';
import { Modal } from '../../game/widgets/modal.tsx';
import { Notice } from '../../game/widgets/notice.tsx';
import { messageOf } from '../../game/widgets/words.ts';
import { designJson, designYaml, openDesign } from '../../pack/design.ts';
import { type Destination, designHash, MOST_DESIGN_BYTES } from '../../pack/design-link.ts';
import { draft, revise, STARTER } from '../draft.ts';
import { commission, faults, isReviewing } from '../review.ts';
import type { Commission } from '../work/commission.ts';
import { painter } from '../work/crew.ts';
import type { ExportFormat } from '../work/pictures.ts';
import { Task } from '../work/task.ts';
import { saveAsFile } from './arrivals.tsx';

/** Past this, some mail and chat programs cut a link short. */
const LONG_LINK = 8000;

const EXPORTS: Record<ExportFormat, { label: string; ending: string }> = {
  png: { label: 'Map as PNG', ending: '.png' },
  json: { label: 'World as JSON', ending: '.json' },
  tiled: { label: 'Map for Tiled', ending: '.zip' },
};

const exporting = new Task<{ world: Commission; format: ExportFormat }, undefined>(
  async ({ world, format }, { until }) => {
    const file = await painter.run(until, (jobs) => jobs.exportWorld(world, format));
    download(file, `${draft.peek().title} ${world.seed}`, EXPORTS[format].ending);
  },
);

function Link({ label, destination }: { label: string; destination: Destination }): VNode {
  const design = draft.value;
  const link = useMemo(() => linkTo(designHash(design, destination)), [design, destination]);
  return (
    <div class="stack">
      <CopyBox label={label} text={link}>
        <a class="button" href={link} target="_blank" rel="noreferrer">
          Open
        </a>
      </CopyBox>
      {destination === 'play' && link.length > LONG_LINK && (
        <p class="note">
          This link is {link.length.toLocaleString('en')} characters long, and some programs cut long links
          short. The file is safer.
        </p>
      )}
    </div>
  );
}

function Links(): VNode {
  const design = draft.value;
  if ([designJson(design), designYaml(design)].some((text) => new Blob([text]).size > MOST_DESIGN_BYTES))
    return (
      <Notice>
        This design is over the limit of 1 MB, so nobody could open its link or its file. Shorten it.
      </Notice>
    );
  return (
    <>
      {faults.value.length > 0 && <Notice>Players get a link once the design's faults are mended.</Notice>}
      {faults.value.length === 0 && !isReviewing.value && (
        <Link label="Link for players" destination="play" />
      )}
      <Link label="Link for designers" destination="studio" />
    </>
  );
}

export function Share({ onClose }: { onClose: () => void }): VNode {
  const refusal = useSignal<string | null>(null);
  const world = commission.value;
  const open = async ([file]: File[]): Promise<void> => {
    try {
      revise(openDesign(await readPicked(file)));
      onClose();
    } catch (error) {
      refusal.value = messageOf(error);
    }
  };
  const startAfresh = (): void => {
    revise(STARTER);
    onClose();
  };
  return (
    <Modal title="Keep and share" class="share" onClose={onClose}>
      <div class="stack">
        <h3>A link</h3>
        <p class="note">
          It holds the whole design as it is now, and nothing is uploaded. After a change, send a new one.
        </p>
        <Links />
        <h3>A design pack</h3>
        <p class="note">
          One file for the game, the studio and <code>plotlands --pack</code>. Undo brings back a design that
          was replaced.
        </p>
        <div class="row wrapping">
          <button type="button" onClick={() => saveAsFile(draft.value)}>
            Save as a file
          </button>
          <FilePicker onPick={open}>Open a file</FilePicker>
          <button type="button" onClick={startAfresh}>
            Start afresh
          </button>
        </div>
        <Notice>{refusal.value}</Notice>
        <h3>The world of seed {draft.value.seed}</h3>
        <div class="row wrapping">
          {(Object.keys(EXPORTS) as ExportFormat[]).map((format) => (
            <button
              key={format}
              type="button"
              disabled={!world || exporting.progress.value !== null}
              onClick={() => world && exporting.start({ world, format })}
            >
              {EXPORTS[format].label}
            </button>
          ))}
          <span class="note" role="status">
            {exporting.progress.value !== null && 'Painting…'}
          </span>
        </div>
        <Notice>{exporting.failure.value}</Notice>
      </div>
    </Modal>
  );
}
