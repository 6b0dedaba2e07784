import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { counted } from '../../core/text.ts';
import { isInManor } from '../../play/game.ts';
import { thingsToDo } from '../../play/guidance/following.ts';
import { carried } from '../../play/journal.ts';
import type { Objective } from '../../play/objectives.ts';
import { capitalised } from '../../story/names.ts';
import { Cases } from '../board/cases.tsx';
import { Confirmation } from '../widgets/confirmation.tsx';
import { Glyph } from '../widgets/glyph.tsx';
import { ItemIcon } from '../widgets/picture.tsx';
import { Book } from './book.tsx';
import { Chronicle } from './chronicle.tsx';
import { Discoveries } from './discoveries.tsx';
import { Favours } from './favours.tsx';
import type { MenuProps } from './menu-props.ts';
import { ToDo } from './to-do.tsx';

export function Journal({ session, onClose }: MenuProps): VNode {
  const { game } = session;
  const doubted = useSignal<Objective | null>(null);
  const doubt = (task: Objective | null): void => {
    doubted.value = task;
  };
  if (doubted.value) {
    const { step, text } = doubted.value;
    return (
      <Confirmation
        question="Turn this down?"
        yes="Turn it down"
        no="Keep it"
        onYes={() => session.order({ refuse: step })}
        onNo={() => doubt(null)}
      >
        <p class="row">
          <Glyph name="goal" /> {text}
        </p>
        <p class="prose">
          The story will change. Someone else may take this on, or it may never be done, and you will not be
          asked again.
        </p>
      </Confirmation>
    );
  }
  const open = thingsToDo(game).length;
  return (
    <Book session={session} onClose={onClose}>
      <div class="columns">
        <div class="stack">
          <h3>To do</h3>
          {open === 0 && <p class="prose muted">Watch, for now.</p>}
          {open > 1 && <p class="prose muted">In any order. Pick one for the marker to follow.</p>}
          <ToDo session={session} onRefuse={doubt} />
          <Cases session={session} />
          <Favours game={game} />
          <Discoveries game={game} />
          <h3>Carried</h3>
          <ul class="stack">
            {carried(game).map(({ id, name, icon }) => (
              <li key={id} class="row">
                <ItemIcon icon={icon} /> {capitalised(name)}
              </li>
            ))}
            <li class="row">
              <Glyph name="coin" /> {counted(game.state.coins, 'coin')}
            </li>
          </ul>
        </div>
        {!isInManor(game) && <Chronicle game={game} />}
      </div>
    </Book>
  );
}
