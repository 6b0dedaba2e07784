import type { VNode } from 'preact';
import type { Clue } from '../../mystery/case.ts';
import { sourceName, textOf } from '../../mystery/casebook.ts';
import { realmIn } from '../../play/social/society.ts';
import type { BoardProps } from './page-props.ts';

export function ClueText({ session, clues, voice, clue }: BoardProps & { clue: Clue }): VNode {
  return (
    <span class="prose clue">
      <strong>
        {clues.indexOf(clue) + 1}. {sourceName(voice.content, realmIn(session.game), clue)}:
      </strong>{' '}
      {textOf(clue)}
    </span>
  );
}

export function ClueList(props: BoardProps): VNode {
  const { clues, inquiry } = props;
  return (
    <>
      <p class="prose muted">
        You have found {clues.length} of {inquiry.file.clues.length}.
      </p>
      {clues.map((clue) => (
        <p key={clue.id} tabIndex={-1} data-row>
          <ClueText {...props} clue={clue} />
        </p>
      ))}
    </>
  );
}

/** Clues as buttons, for one to be picked as evidence. */
export function CluePicker({
  offered,
  onPick,
  ...props
}: BoardProps & { offered: Clue[]; onPick: (clue: Clue) => void }): VNode {
  return (
    <ul class="stack evidence">
      {offered.map((clue) => (
        <li key={clue.id}>
          <button type="button" onClick={() => onPick(clue)}>
            <ClueText {...props} clue={clue} />
          </button>
        </li>
      ))}
    </ul>
  );
}
