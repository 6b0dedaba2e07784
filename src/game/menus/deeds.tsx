import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Option } from '../../play/options.ts';
import { Confirmation } from '../widgets/confirmation.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { Modal } from '../widgets/modal.tsx';
import { ItemIcon, Portrait } from '../widgets/picture.tsx';
import { deedGroups } from './deed-groups.ts';
import type { MenuProps } from './menu-props.ts';

const BREAKS = 'smash';

/** What the hero is free to do here and now. */
export function Deeds({ session, onClose }: MenuProps): VNode {
  const doubted = useSignal<Option | null>(null);
  // After second thoughts the focus goes back to where it was, and not to some other deed.
  const lastDoubted = useSignal<string | null>(null);
  const doubt = (option: Option | null): void => {
    doubted.value = option;
    if (option) lastDoubted.value = option.id;
  };
  const perform = ({ id }: Option): void => session.order({ choose: id });
  const groups = deedGroups(session.game);
  if (doubted.value) {
    const option = doubted.value;
    return (
      <Confirmation
        question={`${option.label}?`}
        yes="Break it"
        no="Keep it"
        onYes={() => perform(option)}
        onNo={() => doubt(null)}
      >
        <p class="prose">
          You cannot take this back. If the tale has need of it, the tale will have to change.
        </p>
      </Confirmation>
    );
  }
  return (
    <Modal title="Deeds" class="narrow deeds-menu" onClose={onClose}>
      {groups.length === 0 && (
        <p class="prose muted">
          Your hands are empty. Stand by someone who has a thing worth stealing, or find something to give,
          throw away or break.
        </p>
      )}
      {groups.map(({ title, person, deeds }) => (
        <section key={person?.id ?? title} class="stack">
          <h3 class="row">
            {person && <Portrait look={person.look} />} {title}
          </h3>
          {deeds.map((deed) => (
            <button
              key={deed.id}
              type="button"
              data-first={deed.id === (lastDoubted.value ?? groups[0].deeds[0].id) ? '' : undefined}
              onClick={() => (deed.verb === BREAKS ? doubt(deed) : perform(deed))}
            >
              <span class="deed-icon">
                {deed.item ? (
                  <ItemIcon icon={deed.item.icon} />
                ) : (
                  <Glyph name={deed.about === undefined ? 'deeds' : 'interact'} />
                )}
              </span>
              {deed.label}
            </button>
          ))}
        </section>
      ))}
    </Modal>
  );
}
