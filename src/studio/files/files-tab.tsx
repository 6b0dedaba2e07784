import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { Notice } from '../../game/widgets/notice.tsx';
import { EDITABLE_PATHS, EXTENSIBLE_PATHS, pathFault } from '../../pack/design.ts';
import { additionTo, OPEN_FOLDERS } from '../../pack/files.ts';
import { draft, filesWith, revise, textOf } from '../draft.ts';
import { openFile } from '../navigation.ts';
import { faults } from '../review.ts';
import { Card } from '../widgets/card.tsx';
import { Editor } from '../widgets/editor.tsx';

const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/'));

function open(path: string): void {
  openFile.value = path;
}

function addTo(path: string): void {
  const addition = additionTo(path);
  const blank = path.endsWith('.pddl') ? '(define (domain more)\n)\n' : `# Added to ${path}.\n`;
  revise({ files: filesWith(addition, textOf(addition) || blank) });
  open(addition);
}

function FileList({ paths, shown }: { paths: string[]; shown: string }): VNode {
  const markOf = (path: string): string | false =>
    faults.value.some(({ file }) => file === path)
      ? 'faulty'
      : Object.hasOwn(draft.value.files, path) && 'changed';
  return (
    <nav class="file-list" aria-label="Files">
      {[...new Set(paths.map(folderOf))].map((folder) => (
        <section key={folder}>
          <h3>{folder}</h3>
          {paths
            .filter((path) => folderOf(path) === folder)
            .map((path) => (
              <button
                key={path}
                type="button"
                class="plain prose"
                aria-current={path === shown}
                onClick={() => open(path)}
              >
                {path.slice(folder.length + 1)} <em>{markOf(path)}</em>
              </button>
            ))}
        </section>
      ))}
    </nav>
  );
}

/** A new file starts as a copy, since an empty one would only be a fault. */
function Copier({ path, paths }: { path: string; paths: string[] }): VNode {
  const name = useSignal('');
  const refusal = useSignal('');
  const copy = (event: Event): void => {
    event.preventDefault();
    const copied = `${folderOf(path)}/${name.value.trim().replace(/\.yaml$/, '')}.yaml`;
    refusal.value = paths.includes(copied) ? 'There is a file of that name.' : '';
    if (pathFault(copied)) refusal.value = 'Use only letters, digits and hyphens in the name.';
    if (refusal.value) return;
    revise({ files: filesWith(copied, textOf(path)) });
    open(copied);
  };
  return (
    <form class="row" onSubmit={copy}>
      <Notice>{refusal.value}</Notice>
      <input
        class="field"
        aria-label="The new file's name"
        placeholder="new name"
        value={name}
        onInput={({ currentTarget }) => {
          name.value = currentTarget.value;
        }}
      />
      <button type="submit">Copy as a new file</button>
    </form>
  );
}

export function FilesTab(): VNode {
  const { files } = draft.value;
  const paths = [...new Set([...EDITABLE_PATHS, ...Object.keys(files)])].sort();
  const path = paths.includes(openFile.value) ? openFile.value : paths[0];
  const tools = (
    <>
      {OPEN_FOLDERS.includes(folderOf(path)) && <Copier key={path} path={path} paths={paths} />}
      {EXTENSIBLE_PATHS.includes(path) && (
        <button type="button" onClick={() => addTo(path)}>
          Add to it
        </button>
      )}
      <button
        type="button"
        disabled={!Object.hasOwn(files, path)}
        onClick={() => revise({ files: filesWith(path) })}
      >
        {EDITABLE_PATHS.includes(path) ? 'Restore the original' : 'Remove'}
      </button>
    </>
  );
  return (
    <div class="split narrow-side">
      <aside>
        <FileList paths={paths} shown={path} />
      </aside>
      <div class="filling">
        <Card title={path} tools={tools}>
          <Editor path={path} />
        </Card>
      </div>
    </div>
  );
}
