import type { VNode } from 'preact';
import { Notice } from '../../game/widgets/notice.tsx';
import { goTo } from '../navigation.ts';

/** Stands in for a form whose file cannot be read. */
export function Unreadable({ path }: { path: string }): VNode {
  return (
    <div class="stack">
      <Notice>This form cannot be shown until the text of {path} is mended.</Notice>
      <button type="button" onClick={() => goTo({ file: path, line: 1, column: 1 })}>
        Open the text
      </button>
    </div>
  );
}
