import type { VNode } from 'preact';
import { type ClueOf, cluesOf, isAbout } from '../../mystery/case.ts';
import { hingeOf } from '../../mystery/casebase.ts';
import { partsIn } from '../../mystery/grounds.ts';
import { toldPlainly } from '../../mystery/history.ts';
import { canAccuse } from '../../play/cases/accusing.ts';
import { canConfront, untoldBy } from '../../play/cases/interview.ts';
import { realmIn } from '../../play/social/society.ts';
import { capitalised } from '../../story/names.ts';
import { Face } from '../menus/face.tsx';
import type { BoardProps } from './page-props.ts';
import { sentimentInWords } from './relations.tsx';

/** A grievance, and the feeling that it turns on. Only a gentle case looks that feeling up for the player. */
function Grievance({
  session,
  ground,
  inquiry,
  clues,
  voice,
}: BoardProps & { ground: ClueOf<'ground'> }): VNode {
  const hinge = hingeOf(voice.content, ground.motive, partsIn(ground, inquiry.file.victim));
  const feeling = cluesOf(clues, 'testimony', 'display').find((each) => isAbout(each, hinge));
  const deed = toldPlainly(realmIn(session.game), ground.event);
  const needed = sentimentInWords(voice, { ...hinge, band: hinge.sign > 0 ? 2 : -2 });
  return (
    <li class="prose">
      <strong>{capitalised(ground.motive)}?</strong> {capitalised(deed)}. It is a motive if {needed}.{' '}
      {inquiry.file.difficulty === 'gentle' && (
        <em>
          {feeling ? `You learned that ${sentimentInWords(voice, feeling)}.` : 'You have yet to learn.'}
        </em>
      )}
    </li>
  );
}

type SuspectsProps = BoardProps & { onAccuse: (suspect: string) => void };

function Suspect({ person, onAccuse, ...props }: SuspectsProps & { person: string }): VNode {
  const { session, inquiry, clues } = props;
  const { name, trade } = realmIn(session.game).person(person);
  const isStruck = inquiry.struck.includes(person);
  const hasMore = (['evening', 'others'] as const).some(
    (topic) => untoldBy(inquiry, person, topic).length > 0,
  );
  const challenge = (): void => {
    session.challenged.value = person;
  };
  return (
    <li class={isStruck ? 'suspect stack struck' : 'suspect stack'}>
      <div class="row">
        <Face game={session.game} person={person} />
        <div>
          <h3>{name}</h3>
          <p class="prose muted">
            {capitalised(trade)}. {hasMore && 'Has more to say.'}
          </p>
        </div>
      </div>
      <ul class="stack">
        {cluesOf(clues, 'ground')
          .filter(({ suspect }) => suspect === person)
          .map((ground) => (
            <Grievance key={ground.id} {...props} ground={ground} />
          ))}
      </ul>
      <div class="row">
        <button
          type="button"
          aria-pressed={isStruck}
          aria-label={`Cross off ${name}`}
          onClick={() => session.sleuth({ does: 'strike', person })}
        >
          Cross off
        </button>
        {canConfront(session.game, inquiry, person) && (
          <button type="button" aria-label={`Confront ${name}`} onClick={challenge}>
            Confront
          </button>
        )}
        <button
          type="button"
          aria-label={`Accuse ${name}`}
          disabled={clues.length === 0 || !canAccuse(session.game, inquiry)}
          onClick={() => onAccuse(person)}
        >
          Accuse
        </button>
      </div>
    </li>
  );
}

export function Suspects(props: SuspectsProps): VNode {
  const { session, inquiry, clues } = props;
  const { complaint, suspects, place } = inquiry.file;
  return (
    <>
      <p class="prose">{complaint}</p>
      {clues.length === 0 && <p class="prose muted">You need a clue before you can accuse anyone.</p>}
      {!canAccuse(session.game, inquiry) && (
        <p class="prose muted">To accuse anyone, go back to {realmIn(session.game).place(place).phrase}.</p>
      )}
      <ul class="columns">
        {suspects.map((person) => (
          <Suspect key={person} {...props} person={person} />
        ))}
      </ul>
    </>
  );
}
