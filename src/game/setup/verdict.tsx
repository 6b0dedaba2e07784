import type { VNode } from 'preact';
import { type Diagnostic, formatDiagnostic } from '../../core/diagnostics.ts';
import { counted } from '../../core/text.ts';
import type { SourceFile } from '../../core/yaml.ts';
import type { Reading } from './reading.ts';

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

/** Whether the player's own files can be played, and each message with the line that it is about. */
export function Verdict({ reading, sources }: { reading: Reading; sources: readonly SourceFile[] }): VNode {
  const { story, diagnostics } = reading;
  const lines = new Map(sources.map(({ name, text }) => [name, text.split(LINE_BREAK)]));
  const lineOf = ({ file, line }: Diagnostic): string | undefined => lines.get(file)?.[line - 1];
  return (
    <>
      {story && (
        <p class="ready">
          “{story.title}” is ready: {counted(story.plan.steps.length, 'event')}
          {diagnostics.length > 0 && `, ${counted(diagnostics.length, 'warning')}`}.
        </p>
      )}
      <ul class="stack">
        {diagnostics.map((diagnostic) => (
          <li key={formatDiagnostic(diagnostic)} class={story ? 'notice warning' : 'notice'}>
            <p class="prose">{formatDiagnostic(diagnostic)}</p>
            <code data-line={diagnostic.line}>{lineOf(diagnostic)}</code>
          </li>
        ))}
      </ul>
    </>
  );
}
