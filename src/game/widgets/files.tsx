import type { ComponentChildren, TargetedEvent, VNode } from 'preact';
import { failAt } from '../../core/diagnostics.ts';
import type { SourceFile } from '../../core/yaml.ts';
import { isPackaged } from '../platform/packaged.ts';

/** Long enough for any browser to have begun the download. */
const KEPT_MS = 60_000;

/** Hands the user a file that is named after a title. */
export function download(content: Blob, title: string, ending: string): void {
  const name = `${title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'Plotlands'}${ending}`;
  if (isPackaged()) {
    import('../platform/native.ts').then(({ shareFile }) => shareFile(content, name));
    return;
  }
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}

export async function readPicked(file: File, mostMegabytes = 1): Promise<SourceFile> {
  if (file.size > mostMegabytes * 1_000_000) {
    const message = `The file is over the limit of ${mostMegabytes} MB, so it was not opened.`;
    failAt({ file: file.name, line: 1, column: 1 }, message);
  }
  return { name: file.name, text: await file.text() };
}

interface FilePickerProps {
  multiple?: boolean;
  onPick: (files: File[]) => void;
  children: ComponentChildren;
}

export function FilePicker({ multiple, onPick, children }: FilePickerProps): VNode {
  const pick = ({ currentTarget: picker }: TargetedEvent<HTMLInputElement>): void => {
    if (picker.files?.length) onPick([...picker.files]);
    // Otherwise the same file, once mended, could not be picked again.
    picker.value = '';
  };
  return (
    <label class="button">
      <input type="file" multiple={multiple} onChange={pick} />
      {children}
    </label>
  );
}
