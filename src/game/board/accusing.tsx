import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Clue, cluesOf } from '../../mystery/case.ts';
import { capitalised } from '../../story/names.ts';
import { Confirmation } from '../widgets/confirmation.tsx';
import { Modal } from '../widgets/modal.tsx';
import { CluePicker, ClueText } from './clue-list.tsx';
import type { BoardProps } from './page-props.ts';

type Props = BoardProps & { person: string; onClose: () => void };

export function Confronting({ person, onClose, ...props }: Props): VNode {
  const { session, clues, voice } = props;
  const ofWhereabouts = cluesOf(clues, 'account', 'undisturbed', 'trail', 'proof');
  const [story] = cluesOf(clues, 'account').filter(({ source }) => source === person);
  const offered = ofWhereabouts.filter((clue) => clue !== story);
  return (
    <Modal
      title={`Confront ${voice.person(person).phrase}`}
      class="journal board"
      closeLabel="Let it go"
      onClose={onClose}
    >
      <div class="stack">
        <ClueText {...props} clue={story} />
        <h3>
          {offered.length > 0
            ? 'Which clue shows that this is false?'
            : 'You have nothing to set against it yet.'}
        </h3>
        <CluePicker
          {...props}
          offered={offered}
          onPick={({ id }) => session.sleuth({ does: 'confront', person, evidence: id })}
        />
      </div>
    </Modal>
  );
}

/** Why, then with what evidence, and then a last chance to think again. */
export function Accusing({ person, onClose, ...props }: Props): VNode {
  const { session, clues, voice } = props;
  const motive = useSignal<string | null>(null);
  const evidence = useSignal<Clue | null>(null);
  const name = voice.person(person).phrase;
  const [why, shown] = [motive.value, evidence.value];
  const pickMotive = (picked: string | null): void => {
    motive.value = picked;
  };
  const pickEvidence = (picked: Clue | null): void => {
    evidence.value = picked;
  };
  if (why && shown) {
    const accuse = (): void =>
      session.sleuth({ does: 'accuse', culprit: person, motive: why, evidence: shown.id });
    return (
      <Confirmation
        question={`Accuse ${name}?`}
        yes="Accuse"
        no="Not yet"
        onYes={accuse}
        onNo={() => pickEvidence(null)}
      >
        <p class="prose">
          You will say before them all that it was {name}, and that the motive was {why}. Right or wrong, they
          will remember.
        </p>
        <ClueText {...props} clue={shown} />
      </Confirmation>
    );
  }
  if (why) {
    return (
      <Modal
        key="evidence"
        title={`What tells against ${name}?`}
        class="journal board"
        closeLabel="Back"
        onClose={() => pickMotive(null)}
      >
        <CluePicker {...props} offered={clues} onPick={pickEvidence} />
      </Modal>
    );
  }
  return (
    <Modal key="motive" title={`Why did ${name} do it?`} class="narrow" closeLabel="Back" onClose={onClose}>
      <div class="stack">
        {[...voice.content.motives.keys()].map((each) => (
          <button key={each} type="button" onClick={() => pickMotive(each)}>
            {capitalised(each)}
          </button>
        ))}
      </div>
    </Modal>
  );
}
